#include "nnlab/table/census.h"

#include <algorithm>

#include "nnlab/setup/limits.h"
#include "nnlab/table/cell_value.h"

namespace nnlab {
namespace {

constexpr size_t kFirstNumbers = 256;

bool IsWhole(double number) {
  return std::abs(number) > 0x1p62 || static_cast<double>(static_cast<int64_t>(number)) == number;
}

void CountCell(std::string_view cell, DecimalMark mark, size_t line, ColumnCensus& column) {
  const double number = ReadNumber(cell, mark);
  if (!std::isnan(number)) {
    if (column.numbers++ < kFirstNumbers) column.first_numbers.push_back(number);
    column.lowest = std::min(column.lowest, number);
    column.highest = std::max(column.highest, number);
    column.whole = column.whole && IsWhole(number);
    if (column.tallies_numbers) column.tally.Add(cell, line);
  } else if (IsMissing(cell)) {
    column.missing.Add(line);
  } else {
    if (column.words.count == 0) column.first_word = cell;
    column.words.Add(line);
    column.tally.Add(cell, line);
  }
}

}  // namespace

void Tally::Add(std::string_view text, size_t line) {
  if (overflowed()) return;
  auto found = texts.find(text);
  if (found == texts.end()) found = texts.emplace(text, Sighting()).first;
  found->second.Add(line);
}

size_t ColumnCensus::DistinctFirstNumbers() const {
  std::vector<double> sorted = first_numbers;
  std::sort(sorted.begin(), sorted.end());
  return std::unique(sorted.begin(), sorted.end()) - sorted.begin();
}

Census TakeCensus(std::string_view text, const Format& format, const std::vector<bool>& tallied) {
  Census census;
  census.columns.resize(format.names.size());
  for (size_t index = 0; index < census.columns.size(); ++index) {
    census.columns[index].tallies_numbers = tallied[index];
    census.columns[index].tally.most = tallied[index] ? limits::kInputs : limits::kClasses;
  }
  Records records(text, format);
  for (; records.Next(); ++census.rows) {
    ColumnCensus* column = census.columns.data();
    const size_t line = records.line();
    for (const std::string_view cell : records.cells()) {
      CountCell(cell, format.decimal_mark, line, *column++);
    }
  }
  census.warnings = records.Warnings();
  return census;
}

}  // namespace nnlab
