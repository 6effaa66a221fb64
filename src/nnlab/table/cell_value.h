// What a cell holds: a number, nothing, or a word.
#pragma once

#include <cmath>
#include <string_view>

#include "nnlab/setup/table_choices.h"

namespace nnlab {

// Empty, or one of the marks for a missing value, such as NA, ? and nan.
bool IsMissing(std::string_view cell);

// Reads numbers as spreadsheets show them too: 1,234.5, 1 234,5, $12, 45%, (7) and −3.
double ReadLongNumber(std::string_view cell, DecimalMark mark);

// NaN unless the cell is a number that a float can hold.
inline double ReadNumber(std::string_view cell, DecimalMark mark) {
  if (cell.size() == 1 && cell[0] >= '0' && cell[0] <= '9') return cell[0] - '0';
  return ReadLongNumber(cell, mark);
}

inline bool IsNumber(std::string_view cell, DecimalMark mark) {
  return !std::isnan(ReadNumber(cell, mark));
}

}  // namespace nnlab
