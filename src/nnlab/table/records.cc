#include "nnlab/table/records.h"

#include <algorithm>

#include "nnlab/setup/error.h"
#include "nnlab/setup/text.h"
#include "nnlab/table/cell_value.h"

namespace nnlab {

std::string Sighting::Lines() const {
  return count > 1 ? fmt::format("line {} and {} more", line, count - 1)
                   : fmt::format("line {}", line);
}

Records::Records(std::string_view text, const Format& format)
    : format_(format),
      reader_(text, format.separator, format.first_row),
      content_end_(text.find_last_not_of(" \t\r\n,;|")) {}

bool Records::Next() {
  while (reader_.Next()) {
    if (IsNote()) {
      notes_.Add(line());
    } else if (IsHeader()) {
      headers_.Add(line());
    } else if (IsTotal()) {
      totals_.Add(line());
    } else {
      if (reader_.cells().size() != format_.names.size()) FitToColumns();
      return true;
    }
  }
  return false;
}

// A comment, or text that stands alone in its row.
bool Records::IsNote() {
  const std::vector<std::string_view>& cells = reader_.cells();
  const bool fits = cells.size() == format_.names.size();
  if (cells[0].starts_with("```") || (!fits && cells[0].starts_with('#'))) return true;
  return format_.used_width > (fits ? 2 : 1) &&
         std::all_of(cells.begin() + 1, cells.end(), [](auto cell) { return cell.empty(); }) &&
         !IsNumber(cells[0], format_.decimal_mark);
}

// Files that were joined end to end repeat their header.
bool Records::IsHeader() {
  const std::vector<std::string_view>& cells = reader_.cells();
  const auto names = static_cast<ptrdiff_t>(format_.used_width);
  return format_.has_header && cells.size() >= format_.used_width &&
         std::equal(cells.begin(), cells.begin() + names, format_.names.begin());
}

bool Records::IsTotal() {
  if (reader_.end().offset <= content_end_) return false;
  const std::string first = NameKey(reader_.cells()[0]);
  return first == "total" || first == "total:" || first == "totals" || first == "grandtotal" ||
         first == "sum";
}

void Records::FitToColumns() {
  std::vector<std::string_view>& cells = reader_.cells();
  while (cells.size() > format_.names.size() && cells.back().empty()) cells.pop_back();
  const bool spaces = format_.separator == Separator::kSpaces;
  if (cells.size() > format_.names.size() || (spaces && cells.size() < format_.used_width)) {
    throw InputError("Line {} has {} cells, and the table has {} columns. {}", line(), cells.size(),
                     format_.used_width,
                     cells.size() < format_.used_width
                         ? "Where spaces separate the cells, write NA for a missing one."
                         : "Put quotes around a cell that holds the separator, or set separator.");
  }
  if (cells.size() < format_.used_width) short_rows_.Add(line());
  cells.resize(format_.names.size());
}

std::vector<std::string> Records::Warnings() const {
  std::vector<std::string> warnings;
  const auto report = [&](const Sighting& sighting, std::string_view what) {
    if (sighting.count > 0) warnings.push_back(fmt::format("{} ({}).", what, sighting.Lines()));
  };
  report(notes_, "A row that holds only a note is skipped");
  report(headers_, "A row that repeats the header is skipped");
  report(totals_, "The last row is a total, and is skipped");
  report(short_rows_, "A row has too few cells, so its last ones are taken as missing");
  return warnings;
}

}  // namespace nnlab
