#include "nnlab/report/csv.h"

#include <cmath>
#include <utility>

#include "nnlab/setup/text.h"

namespace nnlab {

void CsvWriter::StartCell() {
  if (std::exchange(in_row_, true)) csv_ += ',';
}

CsvWriter& CsvWriter::Text(std::string_view text) {
  StartCell();
  std::string cell(text);
  if (Trim(text).find_first_of("=+-@") == 0 && !ParseNumber(text)) cell.insert(0, "'");
  // Some spreadsheets split at semicolons or tabs.
  if (cell.find_first_of(",;\t\"\r\n") != std::string::npos) {
    ReplaceAll(cell, "\"", "\"\"");
    cell = '"' + cell + '"';
  }
  csv_ += cell;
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
