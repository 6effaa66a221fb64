#include "nnlab/table/cell_value.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <limits>
#include <string>

#include "nnlab/setup/text.h"

namespace nnlab {
namespace {

constexpr double kNotANumber = std::numeric_limits<double>::quiet_NaN();
constexpr double kLargestCell = 1e37;  // The difference of two such numbers fits a float.

double ReadPlain(std::string_view cell, char point) {
  double number = 0;
  const char* const end = cell.data() + cell.size();
  const auto read = fast_float::from_chars_advanced(
      cell.data(), end, number, fast_float::parse_options(fast_float::general, point));
  const bool whole = read.ec == std::errc() && read.ptr == end;
  return whole && std::abs(number) <= kLargestCell ? number + 0.0 : kNotANumber;
}

bool TakePrefix(std::string_view& text, std::initializer_list<std::string_view> prefixes) {
  for (const std::string_view prefix : prefixes) {
    if (!text.starts_with(prefix)) continue;
    text.remove_prefix(prefix.size());
    return true;
  }
  return false;
}

bool TakeSuffix(std::string_view& text, std::initializer_list<std::string_view> suffixes) {
  for (const std::string_view suffix : suffixes) {
    if (!text.ends_with(suffix)) continue;
    text.remove_suffix(suffix.size());
    return true;
  }
  return false;
}

size_t LeadingDigits(std::string_view text) {
  return std::min(text.find_first_not_of("0123456789"), text.size());
}

// Digits in groups of three, such as 12,345,678.9.
double ReadGrouped(std::string_view text, char point) {
  const size_t lead = LeadingDigits(text);
  if (lead == 0 || lead > 3 || text[0] == '0') return ReadPlain(text, point);
  std::string digits(text.substr(0, lead));
  text.remove_prefix(lead);
  while (TakePrefix(text, {point == '.' ? "," : ".", " ", "\u00a0", "\u202f", "'", "’"})) {
    if (LeadingDigits(text) != 3) return kNotANumber;
    digits += text.substr(0, 3);
    text.remove_prefix(3);
  }
  return ReadPlain(digits.append(text), point);
}

double ReadDressed(std::string_view cell, char point) {
  const std::initializer_list<std::string_view> currencies = {"$", "€", "£", "¥"};
  const std::initializer_list<std::string_view> spaces = {" ", "\u00a0", "\u202f"};
  bool negative = cell.starts_with('(') && cell.ends_with(')');  // As accountants write it.
  if (negative) cell = cell.substr(1, cell.size() - 2);
  negative = negative || TakePrefix(cell, {"-", "−"});
  if (!negative) TakePrefix(cell, {"+"});
  if (TakePrefix(cell, currencies)) TakePrefix(cell, spaces);
  negative = negative || TakePrefix(cell, {"-", "−"});
  const bool percent = TakeSuffix(cell, {"%"});
  if (percent || TakeSuffix(cell, currencies)) TakeSuffix(cell, spaces);
  if (cell.starts_with('-')) return kNotANumber;
  return ReadGrouped(cell, point) * (negative ? -1 : 1) / (percent ? 100 : 1) + 0.0;
}

}  // namespace

bool IsMissing(std::string_view cell) {
  if (cell.empty()) return true;
  if (cell.size() > 4 || std::string_view("nN?#<\\").find(cell[0]) == std::string_view::npos) {
    return false;
  }
  // "Na" is sodium.
  const std::string lower = Lower(cell);
  return cell == "NA" || cell == "na" || cell == "?" || cell == "\\N" || lower == "nan" ||
         lower == "n/a" || lower == "#n/a" || lower == "<na>" || lower == "null";
}

double ReadLongNumber(std::string_view cell, DecimalMark mark) {
  if (cell.empty() || (cell[0] >= 'A' && cell[0] <= 'z') || cell.size() > 400) return kNotANumber;
  const char point = mark == DecimalMark::kComma ? ',' : '.';
  const double plain = ReadPlain(cell, point);
  return std::isnan(plain) ? ReadDressed(cell, point) : plain;
}

}  // namespace nnlab
