#include "nnlab/table/format.h"

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "nnlab/setup/error.h"
#include "nnlab/setup/text.h"
#include "nnlab/table/cell_value.h"
#include "nnlab/table/dialect.h"

namespace nnlab {
namespace {

size_t FilledWidth(const std::vector<std::string>& cells) {
  size_t width = cells.size();
  while (width > 0 && cells[width - 1].empty()) --width;
  return width;
}

// Judges the first rows by how they differ from the columns below them.
class TableTop {
 public:
  TableTop(const std::vector<SampledRow>& rows, DecimalMark mark)
      : rows_(rows), mark_(mark), width_(UsualCellCount(rows)), numeric_(width_) {
    for (size_t column = 0; column < width_; ++column) {
      size_t numbers = 0;
      size_t words = 0;
      for (const SampledRow& row : rows) {
        if (row.cells.size() != width_ || IsMissing(row.cells[column])) continue;
        ++(IsNumber(row.cells[column], mark) ? numbers : words);
      }
      numeric_[column] = numbers > 0 && numbers >= words;
      used_columns_ += numbers + words > 0 ? 1 : 0;
    }
    numeric_columns_ = std::count(numeric_.begin(), numeric_.end(), true);
  }

  size_t width() const { return width_; }

  // Of the rows of words above the first row of numbers, the fullest.
  std::optional<size_t> NamingRow() const {
    std::optional<size_t> best;
    size_t most = 0;
    for (size_t row = 0; row < rows_.size() && numeric_columns_ > 0; ++row) {
      const Look look = LookAt(row);
      if (look.words == 0 && 2 * look.numbers > numeric_columns_ && IsFull(look)) break;
      if (look.words <= look.numbers || !IsFull(look)) continue;
      const std::set<std::string> distinct(rows_[row].cells.begin(), rows_[row].cells.end());
      const size_t names = distinct.size() - distinct.count("") - look.bracketed;
      if (best && names < most) continue;
      best = row;
      most = names;
    }
    return best;
  }

  size_t FirstUntitledRow() const {
    for (size_t row = 0; row < rows_.size(); ++row) {
      const Look look = LookAt(row);
      if (IsFull(look) || (look.numbers > look.words && look.filled > 1)) return row;
    }
    return 0;
  }

  // A header whose names are numbers, or that stands above words.
  bool StandsOut(size_t row) const { return CountsColumns(row) || NeverRecurs(row); }

  bool HoldsUnits(size_t row) const {
    const Look look = LookAt(row);
    return row + 1 < rows_.size() && look.numbers == 0 && 2 * look.words > numeric_columns_;
  }

 private:
  struct Look {
    size_t filled = 0;
    size_t bracketed = 0;
    size_t numbers = 0;  // These two count within the columns of numbers.
    size_t words = 0;
  };

  Look LookAt(size_t row) const {
    Look look;
    const std::vector<std::string>& cells = rows_[row].cells;
    for (size_t column = 0; column < cells.size(); ++column) {
      const std::string& cell = cells[column];
      look.filled += cell.empty() ? 0 : 1;
      look.bracketed += column < 2 && (cell.starts_with('(') || cell.starts_with('[')) ? 1 : 0;
      if (column >= width_ || !numeric_[column] || IsMissing(cell)) continue;
      ++(IsNumber(cell, mark_) ? look.numbers : look.words);
    }
    return look;
  }

  bool IsFull(const Look& look) const { return 2 * look.filled > used_columns_; }

  // 0,1,2,3, as pandas names columns that have no names.
  bool CountsColumns(size_t row) const {
    const std::vector<std::string>& cells = rows_[row].cells;
    const size_t first = cells[0].empty() ? 1 : 0;
    size_t column = first;
    while (column < cells.size() && cells[column] == std::to_string(column - first)) ++column;
    return column - first >= 4 && column + 1 >= cells.size();
  }

  // Whether the row's words are new to the columns in which every other word recurs.
  bool NeverRecurs(size_t row) const {
    size_t novel = 0;
    size_t familiar = 0;
    for (size_t column = 0; column < std::min(width_, rows_[row].cells.size()); ++column) {
      const std::string name = NameKey(rows_[row].cells[column]);
      if (numeric_[column] || IsMissing(name)) continue;
      std::map<std::string, size_t> counts;
      for (size_t below = row + 1; below < rows_.size(); ++below) {
        if (column < rows_[below].cells.size()) ++counts[NameKey(rows_[below].cells[column])];
      }
      const bool repeats = std::all_of(counts.begin(), counts.end(),
                                       [](const auto& entry) { return entry.second > 2; });
      familiar += counts.count(name);
      novel +=
          !counts.contains(name) && (numeric_columns_ == 0 || (repeats && !counts.empty())) ? 1 : 0;
    }
    return novel > 0 && familiar == 0;
  }

  const std::vector<SampledRow>& rows_;
  DecimalMark mark_;
  size_t width_;
  std::vector<bool> numeric_;
  size_t numeric_columns_ = 0;
  size_t used_columns_ = 0;
};

std::optional<size_t> RowWithNames(const std::vector<SampledRow>& rows,
                                   std::span<const std::string> names) {
  for (size_t row = 0; row < rows.size() && !names.empty(); ++row) {
    std::set<std::string> keys;
    for (const std::string& cell : rows[row].cells) keys.insert(NameKey(cell));
    const auto held = [&](const std::string& name) { return keys.contains(NameKey(name)); };
    if (std::all_of(names.begin(), names.end(), held)) return row;
  }
  return std::nullopt;
}

// R leaves the column of row names out of the header.
bool StartsWithRowNames(std::span<const SampledRow> rows) {
  std::set<std::string> names;
  for (const SampledRow& row : rows) names.insert(row.cells[0]);
  return names.size() == rows.size();
}

void TakeNames(const SampledRow& header, std::span<const SampledRow> below, Format& format) {
  std::vector<std::string>& names = format.names = header.cells;
  const bool spaces = format.separator == Separator::kSpaces;
  // NumPy writes its header as a comment.
  if (spaces && names[0] == "#" && names.size() > format.used_width) names.erase(names.begin());
  if (names[0].starts_with("# ")) names[0].erase(0, 2);
  if (names.size() + 1 == format.used_width && StartsWithRowNames(below) &&
      IsNumber(below[0].cells[0], format.decimal_mark) == (below[0].cells[0] == "1")) {
    names.insert(names.begin(), "");
  }
  if (spaces && !below.empty() && names.size() != format.used_width) {
    throw InputError(
        "The header on line {} has {} names, and the rows have {} cells. Where spaces separate the "
        "cells, put quotes around a name or a value that holds a space.",
        header.start.line, names.size(), format.used_width);
  }
}

}  // namespace

std::string NameKey(std::string_view name) {
  std::string key = Lower(name);
  std::erase_if(key, [](char byte) { return byte == ' ' || byte == '_' || byte == '.'; });
  return key;
}

Format FormatOf(std::string_view text, const FormatChoices& choices,
                std::span<const std::string> known_names) {
  const TextPlace start = AfterLines(text, choices.title_lines.value_or(0));
  Format format = {.separator = choices.separator, .decimal_mark = choices.decimal_mark};
  if (format.separator == Separator::kAuto) format.separator = GuessSeparator(text, start);
  if (format.decimal_mark == DecimalMark::kAuto) {
    format.decimal_mark = GuessDecimalMark(text, format.separator, start, format.warnings);
  }
  if (!CellReader(text, format.separator, start).Next()) throw InputError("The table is empty.");

  const std::vector<SampledRow> rows = FirstRows(text, format.separator, start);
  const TableTop top(rows, format.decimal_mark);
  std::optional<size_t> naming = RowWithNames(rows, known_names);
  if (!naming) naming = top.NamingRow();
  size_t row = choices.title_lines ? 0 : naming.value_or(top.FirstUntitledRow());
  format.title_lines = choices.title_lines.value_or(rows[row].start.line - 1);
  format.has_header = choices.header == Header::kAuto ? naming || top.StandsOut(row)
                                                      : choices.header == Header::kYes;
  const SampledRow& head = rows[row];
  format.first_row = format.has_header ? head.end : head.start;
  row += format.has_header ? 1 : 0;
  if (format.has_header && row < rows.size() && top.HoldsUnits(row)) {
    format.warnings.push_back(fmt::format(
        "Line {} has words where the rows have numbers. It is taken for units, and skipped.",
        rows[row].start.line));
    format.first_row = rows[row++].end;
  }

  const std::span<const SampledRow> below(rows.data() + row, rows.size() - row);
  for (const SampledRow& each : below) {
    format.used_width = std::max(format.used_width, std::min(FilledWidth(each.cells), top.width()));
  }
  if (format.has_header) TakeNames(head, below, format);
  format.used_width = std::max(format.used_width, FilledWidth(format.names));
  format.names.resize(std::max(top.width(), format.used_width));
  return format;
}

}  // namespace nnlab
