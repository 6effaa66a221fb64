// Splits a table's text into rows of cells, as RFC 4180 says and as people depart from it.
#pragma once

#include <array>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "nnlab/setup/table_choices.h"

namespace nnlab {

// A place in the text, at the start of a line.
struct TextPlace {
  size_t offset = 0;
  size_t line = 1;
};

char CharacterOf(Separator separator);

class CellReader {
 public:
  CellReader(std::string_view text, Separator separator, TextPlace start = {});

  // Moves to the next row that holds anything. Throws an InputError for a quote that never closes.
  bool Next();

  // Without their quotes and surrounding space. Valid until the next row.
  std::vector<std::string_view>& cells() { return cells_; }
  TextPlace start() const { return start_; }
  TextPlace end() const { return {static_cast<size_t>(at_ - text_.data()), line_}; }

 private:
  void ReadRow();
  bool ReadQuoted();
  bool EndsCell(const char* at) const {
    return at == end_ || ends_cell_[static_cast<uint8_t>(*at)];
  }
  const char* CellEnd(const char* at) const;
  const char* AfterPadding(const char* at) const;

  std::string_view text_;
  const char* at_;
  const char* end_;
  size_t line_;
  char separator_;
  std::array<bool, 256> ends_cell_ = {};
  TextPlace start_;
  std::vector<std::string_view> cells_;
  std::deque<std::string> unescaped_;
};

// The text after some lines.
TextPlace AfterLines(std::string_view text, size_t count);

// The line, from 1, that holds a byte.
size_t LineAt(std::string_view text, size_t offset);

}  // namespace nnlab
