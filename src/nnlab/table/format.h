// How a table is laid out in its text: the separator, the titles, the header and the first row.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "nnlab/table/cells.h"

namespace nnlab {

struct Format {
  Separator separator = Separator::kComma;
  DecimalMark decimal_mark = DecimalMark::kPoint;
  size_t title_lines = 0;
  bool has_header = false;
  std::vector<std::string> names;  // For each column; empty where the header gives none.
  size_t used_width = 0;           // Up to the last column with a name or an early value.
  TextPlace first_row;
  std::vector<std::string> warnings;
};

// Settles whatever the choices leave automatic. A row that holds all of `known_names` is taken for
// the header. Throws an InputError if the text holds no table.
Format FormatOf(std::string_view text, const FormatChoices& choices,
                std::span<const std::string> known_names = {});

// What is left of a column's name without its letter case, spaces and underscores.
std::string NameKey(std::string_view name);

}  // namespace nnlab
