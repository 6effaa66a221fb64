// The rows of a table that hold data, each with a cell for every column.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "nnlab/table/format.h"

namespace nnlab {

// How often something occurs, and the first line that it is on.
struct Sighting {
  size_t count = 0;
  size_t line = 0;

  void Add(size_t on_line, size_t times = 1) {
    if (count == 0 || on_line < line) line = on_line;
    count += times;
  }
  std::string Lines() const;  // "line 7", or "line 7 and 2 more"
};

class Records {
 public:
  Records(std::string_view text, const Format& format);

  // Throws an InputError for a row whose cells cannot be matched with the columns.
  bool Next();

  std::span<const std::string_view> cells() { return reader_.cells(); }
  size_t line() const { return reader_.start().line; }

  // About the rows so far that were skipped, or were short.
  std::vector<std::string> Warnings() const;

 private:
  bool IsNote();
  bool IsHeader();
  bool IsTotal();
  void FitToColumns();

  const Format& format_;
  CellReader reader_;
  size_t content_end_;
  Sighting notes_, headers_, totals_, short_rows_;
};

}  // namespace nnlab
