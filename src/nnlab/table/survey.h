// How a table is read under some choices: its format, its label and the use of each column.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "nnlab/setup/setup.h"
#include "nnlab/table/column.h"

namespace nnlab {

struct Survey {
  Format format;
  size_t rows = 0;
  std::vector<Column> columns;
  size_t label = 0;
  std::vector<std::string> warnings;

  Problem LikelyProblem() const;

  // Three columns x, y and label, where the labels are -1 and 1.
  bool IsTfMeterFile() const;

  // Why the table cannot be trained on as it is read, and what to try. Empty if it can.
  std::string Obstacle(Problem problem) const;
};

// Throws an InputError if the text holds no table, or the choices name a column that it lacks.
Survey SurveyOf(std::string_view text, const FormatChoices& format, const ColumnChoices& choices);

// The columns' names as a survey gives them.
std::vector<std::string> ColumnNames(const Format& format);

// By its name, or else by what is left of it as a NameKey, if only one column has that.
std::optional<size_t> FindName(std::string_view name, std::span<const std::string> names);

}  // namespace nnlab
