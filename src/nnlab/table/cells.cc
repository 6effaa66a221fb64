#include "nnlab/table/cells.h"

#include <algorithm>
#include <cstring>

#include "nnlab/setup/error.h"
#include "nnlab/setup/limits.h"
#include "nnlab/setup/text.h"

namespace nnlab {
namespace {

// Printable ASCII, which no kind of padding starts or ends with.
bool IsInk(char byte) { return static_cast<int8_t>(byte) > ' '; }

// Takes away control characters, spaces, no-break spaces, zero-width spaces and byte-order marks.
std::string_view Unpadded(std::string_view cell) {
  for (size_t before = 0; before != cell.size();) {
    before = cell.size();
    while (!cell.empty() && static_cast<uint8_t>(cell.front()) <= ' ') cell.remove_prefix(1);
    while (!cell.empty() && static_cast<uint8_t>(cell.back()) <= ' ') cell.remove_suffix(1);
    for (const std::string_view space : {"\u00a0", "\u200b", "\ufeff"}) {
      if (cell.starts_with(space)) cell.remove_prefix(space.size());
      if (cell.ends_with(space)) cell.remove_suffix(space.size());
    }
  }
  return cell;
}

}  // namespace

char CharacterOf(Separator separator) { return ",,;\t| "[static_cast<size_t>(separator)]; }

CellReader::CellReader(std::string_view text, Separator separator, TextPlace start)
    : text_(text),
      at_(text.data() + start.offset),
      end_(text.data() + text.size()),
      line_(start.line),
      separator_(CharacterOf(separator)) {
  for (const uint8_t byte : {separator_, '\r', '\n'}) ends_cell_[byte] = true;
  if (separator == Separator::kSpaces) ends_cell_['\t'] = true;
}

bool CellReader::Next() {
  while (at_ != end_) {
    ReadRow();
    if (std::any_of(cells_.begin(), cells_.end(), [](auto cell) { return !cell.empty(); })) {
      return true;
    }
  }
  return false;
}

const char* CellReader::AfterPadding(const char* at) const {
  while (at != end_ && (*at == ' ' || (*at == '\t' && separator_ != '\t'))) ++at;
  return at;
}

// A loop over bytes would mispredict at the end of every cell. This marks, in eight bytes at once,
// the first that is the separator or a control character (Mycroft's test for a zero byte).
inline const char* CellReader::CellEnd(const char* at) const {
  constexpr uint64_t kOnes = 0x0101010101010101;
  if (end_ - at >= 8) {
    uint64_t word = 0;
    std::memcpy(&word, at, sizeof(word));
    const uint64_t others = word ^ (kOnes * static_cast<uint8_t>(separator_));
    const uint64_t marks =
        (((others - kOnes) & ~others) | ((word - kOnes * ' ') & ~word)) & (kOnes << 7);
    at += marks == 0 ? 8 : __builtin_ctzll(marks) / 8;
  }
  while (!EndsCell(at)) ++at;
  return at;
}

void CellReader::ReadRow() {
  start_ = end();
  cells_.clear();
  if (!unescaped_.empty()) unescaped_.clear();
  const auto ends_line = [&](const char* at) { return at == end_ || *at == '\n' || *at == '\r'; };
  const char* at = at_;
  while (true) {
    if (at != end_ && *at <= '"') {
      at_ = at = AfterPadding(at);
      if (separator_ == ' ' && ends_line(at)) break;
      if (at != end_ && *at == '"' && ReadQuoted()) at = nullptr;
    }
    if (at == nullptr) {
      at = at_;
    } else {
      const char* const first = at;
      at = CellEnd(at);
      cells_.emplace_back(first, at - first);
      if (at != first && !(IsInk(*first) && IsInk(at[-1]))) cells_.back() = Unpadded(cells_.back());
    }
    if (ends_line(at)) break;
    if (cells_.size() == limits::kColumns) {
      throw InputError("Line {} has more than {} cells, which is the limit.", start_.line,
                       limits::kColumns);
    }
    ++at;
  }
  if (at != end_) at += *at == '\r' && at + 1 != end_ && at[1] == '\n' ? 2 : 1;
  at_ = at;
  ++line_;
}

// A cell such as "big" apple only starts with a quote. It is no quoted cell, and stays as it is.
bool CellReader::ReadQuoted() {
  const size_t first = end().offset + 1;
  size_t closing = text_.find('"', first);
  bool doubled = false;
  while (closing < text_.size() - 1 && text_[closing + 1] == '"') {
    doubled = true;
    closing = text_.find('"', closing + 2);
  }
  if (closing == std::string_view::npos) {
    throw InputError("The quote that opens on line {} never closes. Close it, or take it out.",
                     line_);
  }
  const char* after = text_.data() + closing + 1;
  if (separator_ != ' ') after = AfterPadding(after);
  if (!EndsCell(after)) return false;

  std::string_view cell = text_.substr(first, closing - first);
  line_ += LineAt(cell, cell.size()) - 1;
  if (doubled) {
    ReplaceAll(unescaped_.emplace_back(cell), "\"\"", "\"");
    cell = unescaped_.back();
  }
  cells_.push_back(cell.empty() || (IsInk(cell.front()) && IsInk(cell.back())) ? cell
                                                                               : Unpadded(cell));
  at_ = after;
  return true;
}

TextPlace AfterLines(std::string_view text, size_t count) {
  TextPlace from;
  for (; count > 0 && from.offset < text.size(); --count, ++from.line) {
    const size_t end = std::min(text.find_first_of("\r\n", from.offset), text.size() - 1);
    from.offset = end + (text.substr(end, 2) == "\r\n" ? 2 : 1);
  }
  return from;
}

size_t LineAt(std::string_view text, size_t offset) {
  size_t line = 1;
  char previous = 0;
  for (const char byte : text.substr(0, offset)) {
    if (byte == '\r' || (byte == '\n' && previous != '\r')) ++line;
    previous = byte;
  }
  return line;
}

}  // namespace nnlab
