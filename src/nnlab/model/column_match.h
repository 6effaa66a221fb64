// Finds a model's columns in a table that it has not seen.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "nnlab/model/model.h"

namespace nnlab {

// A few rows say little about their own header, so the model's names and categories help.
Format FormatForModel(const Model& model, std::string_view text, FormatChoices choices);

struct ColumnMatch {
  std::vector<InputColumn> columns;  // The model's, with their places in the new table.
  std::optional<size_t> label;
};

ColumnMatch MatchColumns(const Signature& signature, const Format& format,
                         std::vector<std::string>& warnings);

bool IsLetterString(std::string_view text, size_t length);

}  // namespace nnlab
