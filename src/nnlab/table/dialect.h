// Works out a table's separator and decimal mark from its first rows.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "nnlab/table/cells.h"

namespace nnlab {

struct SampledRow {
  TextPlace start;
  TextPlace end;
  std::vector<std::string> cells;
};

// Enough rows to judge a table by. They stop short of a row that cannot be read.
std::vector<SampledRow> FirstRows(std::string_view text, Separator separator, TextPlace start);

// The most common number of cells, leaving aside rows of one cell unless they are nearly all.
size_t UsualCellCount(const std::vector<SampledRow>& rows);

Separator GuessSeparator(std::string_view text, TextPlace start);

// Adds a warning where both marks would do, and give different numbers.
DecimalMark GuessDecimalMark(std::string_view text, Separator separator, TextPlace start,
                             std::vector<std::string>& warnings);

}  // namespace nnlab
