#include "nnlab/report/csv.h"

#include <fmt/compile.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "nnlab/setup/text.h"

namespace nnlab {

void CsvWriter::StartCell() {
  if (std::exchange(in_row_, true)) csv_ += ',';
}

CsvWriter& CsvWriter::Text(std::string_view text) {
  StartCell();
  const bool formula = Trim(text).find_first_of("=+-@") == 0 && !ParseNumber(text);
  // Some spreadsheets split at semicolons or tabs.
  const bool quoted = std::any_of(text.begin(), text.end(), [](char byte) {
    return byte == ',' || byte == ';' || byte == '"' || byte == '\t' || byte == '\r' ||
           byte == '\n';
  });
  if (quoted) csv_ += '"';
  if (formula) csv_ += '\'';
  for (const char byte : text) {
    if (byte == '"') csv_ += '"';
    csv_ += byte;
  }
  if (quoted) csv_ += '"';
  return *this;
}

CsvWriter& CsvWriter::Float(float number) {
  StartCell();
  if (std::isfinite(number)) fmt::format_to(std::back_inserter(csv_), FMT_COMPILE("{}"), number);
  return *this;
}

CsvWriter& CsvWriter::Number(double number) {
  StartCell();
  if (std::isfinite(number)) csv_ += FormatNumber(number);
  return *this;
}

void CsvWriter::EndRow() {
  csv_ += '\n';
  in_row_ = false;
}

}  // namespace nnlab
