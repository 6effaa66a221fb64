// What a cell holds: a number, nothing, or a word.
#pragma once

#include <cmath>
#include <cstdint>
#include <string_view>

#include "nnlab/setup/table_choices.h"

namespace nnlab {

// Empty, or one of the marks for a missing value, such as NA, ? and nan.
bool IsMissing(std::string_view cell);

// Reads numbers as spreadsheets show them too: 1,234.5, 1 234,5, $12, 45%, (7) and −3.
double ReadLongNumber(std::string_view cell, DecimalMark mark);

// NaN unless the cell is a number that a float can hold. Most cells are a few digits. Up to 15 of
// them and a power of ten are exact as doubles, so their quotient is correctly rounded.
inline double ReadNumber(std::string_view cell, DecimalMark mark) {
  static constexpr double kPowers[] = {1,   1e1, 1e2,  1e3,  1e4,  1e5,  1e6, 1e7,
                                       1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14};
  if (cell.empty() || cell.size() > std::size(kPowers)) return ReadLongNumber(cell, mark);
  const char* const end = cell.data() + cell.size();
  const char* const first = cell.data() + (cell[0] == '-' ? 1 : 0);
  int64_t digits = 0;
  const auto after_digits = [&](const char* at) {
    for (; at != end && *at >= '0' && *at <= '9'; ++at) digits = 10 * digits + (*at - '0');
    return at;
  };
  const auto value = [&] { return static_cast<double>(first == cell.data() ? digits : -digits); };
  const char* const point = after_digits(first);
  if (point == first) return ReadLongNumber(cell, mark);
  if (point == end) return value();
  if (*point != (mark == DecimalMark::kComma ? ',' : '.') || after_digits(point + 1) != end) {
    return ReadLongNumber(cell, mark);
  }
  return value() / kPowers[end - point - 1];
}

inline bool IsNumber(std::string_view cell, DecimalMark mark) {
  return !std::isnan(ReadNumber(cell, mark));
}

}  // namespace nnlab
