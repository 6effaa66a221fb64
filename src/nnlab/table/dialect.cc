#include "nnlab/table/dialect.h"

#include <algorithm>
#include <map>

#include "nnlab/setup/error.h"
#include "nnlab/setup/text.h"
#include "nnlab/table/cell_value.h"

namespace nnlab {
namespace {

constexpr size_t kSampledRows = 200;
constexpr size_t kSampledCells = 100'000;

// A right separator gives rows of one length, leaves no other separator inside the cells, and
// brings out numbers.
double FitOf(const std::vector<SampledRow>& rows) {
  const size_t width = UsualCellCount(rows);
  if (width < 2) return 0;
  double sum = 0;
  for (const SampledRow& row : rows) {
    if (row.cells.size() != width) continue;
    for (const std::string& cell : row.cells) {
      const bool number =
          IsNumber(cell, DecimalMark::kPoint) || IsNumber(cell, DecimalMark::kComma);
      sum += number ? 1.5 : cell.find_first_of(",;\t|") == std::string::npos ? 1.25 : 0.25;
    }
  }
  return sum / static_cast<double>(width * rows.size());
}

struct MarkVotes {
  size_t point = 0;
  size_t comma = 0;
  std::string doubtful;  // A cell such as 1,234, which is a number either way.
  size_t doubtful_line = 0;

  void Count(std::string_view cell, size_t line) {
    if (cell.find_first_of(".,") == std::string_view::npos) return;
    const bool as_point = IsNumber(cell, DecimalMark::kPoint);
    const bool as_comma = IsNumber(cell, DecimalMark::kComma);
    if (as_point != as_comma) ++(as_point ? point : comma);
    if (as_point && as_comma && doubtful.empty()) {
      doubtful = cell;
      doubtful_line = line;
    }
  }
};

}  // namespace

std::vector<SampledRow> FirstRows(std::string_view text, Separator separator, TextPlace start) {
  std::vector<SampledRow> rows;
  CellReader reader(text, separator, start);
  try {
    for (size_t cells = 0; rows.size() < kSampledRows && cells < kSampledCells && reader.Next();) {
      rows.push_back(
          {reader.start(), reader.end(), {reader.cells().begin(), reader.cells().end()}});
      cells += reader.cells().size();
    }
  } catch (const InputError&) {
    // The separator may be the wrong one. If not, reading the whole table reports the error.
  }
  return rows;
}

size_t UsualCellCount(const std::vector<SampledRow>& rows) {
  std::map<size_t, size_t> counts;
  for (const SampledRow& row : rows) ++counts[row.cells.size()];
  size_t usual = 1;
  size_t most = (counts[1] + 3) / 4;
  for (const auto& [cells, count] : counts) {
    if (cells == 1 || count < most) continue;
    usual = cells;
    most = count;
  }
  return usual;
}

Separator GuessSeparator(std::string_view text, TextPlace start) {
  using enum Separator;
  Separator best = kComma;
  double best_fit = 0;
  for (const Separator separator : {kTab, kSemicolon, kBar, kComma, kSpaces}) {
    // Runs of spaces also split at tabs, and would close up the gaps of a tab-separated table.
    const double handicap = separator == kSpaces && best == kTab ? 0.85 : 1;
    const double fit = FitOf(FirstRows(text, separator, start)) * handicap;
    if (fit <= best_fit) continue;
    best = separator;
    best_fit = fit;
  }
  return best;
}

DecimalMark GuessDecimalMark(std::string_view text, Separator separator, TextPlace start,
                             std::vector<std::string>& warnings) {
  // Where commas separate, only a quoted cell can hold one.
  const bool may_hold_commas =
      text.find(separator == Separator::kComma ? '"' : ',', start.offset) != std::string_view::npos;
  if (!may_hold_commas) return DecimalMark::kPoint;
  MarkVotes votes;
  CellReader reader(text, separator, start);
  for (size_t row = 0; (row < kSampledRows || votes.point == votes.comma) && reader.Next(); ++row) {
    for (const std::string_view cell : reader.cells()) votes.Count(cell, reader.start().line);
  }
  if (votes.point != votes.comma || votes.doubtful.empty()) {
    return votes.comma > votes.point ? DecimalMark::kComma : DecimalMark::kPoint;
  }
  const bool comma =
      separator != Separator::kComma && votes.doubtful.find(',') != std::string::npos;
  const DecimalMark mark = comma ? DecimalMark::kComma : DecimalMark::kPoint;
  const DecimalMark other = comma ? DecimalMark::kPoint : DecimalMark::kComma;
  warnings.push_back(fmt::format(
      "{} on line {} is read as {}. If it means {}, set decimal={}.", Quote(votes.doubtful),
      votes.doubtful_line, FormatNumber(ReadNumber(votes.doubtful, mark)),
      FormatNumber(ReadNumber(votes.doubtful, other)), comma ? "point" : "comma"));
  return mark;
}

}  // namespace nnlab
