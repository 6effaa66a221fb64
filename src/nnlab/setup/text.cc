#include "nnlab/setup/text.h"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>

namespace nnlab {
namespace {

size_t EditDistance(std::string_view first, std::string_view second) {
  std::vector<size_t> row(second.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : first) {
    size_t diagonal = row[0]++;
    for (size_t column = 1; column < row.size(); ++column) {
      const size_t replaced = diagonal + (letter == second[column - 1] ? 0 : 1);
      diagonal = row[column];
      row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string_view Trim(std::string_view text) {
  const auto blank = [](char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); };
  while (!text.empty() && blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && blank(text.back())) text.remove_suffix(1);
  return text;
}

std::string Lower(std::string_view text) {
  std::string lower(text);
  for (char& byte : lower) {
    if (byte >= 'A' && byte <= 'Z') byte += 'a' - 'A';
  }
  return lower;
}

std::vector<std::string_view> Split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  while (true) {
    const size_t end = text.find_first_of(separators);
    pieces.push_back(text.substr(0, end));
    if (end == std::string_view::npos) return pieces;
    text.remove_prefix(end + 1);
  }
}

std::string Join(std::span<const std::string> items, std::string_view separator) {
  return fmt::format("{}", fmt::join(items, separator));
}

std::string ListInWords(std::span<const std::string> items, std::string_view conjunction) {
  if (items.size() < 2) return Join(items, "");
  return fmt::format("{} {} {}", Join(items.first(items.size() - 1), ", "), conjunction,
                     items.back());
}

bool ReplaceAll(std::string& text, std::string_view from, std::string_view to) {
  std::string replaced;
  size_t done = 0;
  for (size_t at = text.find(from); at != std::string::npos; at = text.find(from, done)) {
    replaced.append(text, done, at - done).append(to);
    done = at + from.size();
  }
  if (done > 0) text = replaced.append(text, done);
  return done > 0;
}

std::string Quote(std::string_view text) {
  size_t length = std::min<size_t>(text.size(), 60);
  while (length < text.size() && (text[length] & 0xc0) == 0x80) ++length;  // Whole characters.
  std::string shown(text.substr(0, length));
  std::replace_if(
      shown.begin(), shown.end(), [](uint8_t byte) { return byte < ' ' || byte == 0x7f; }, ' ');
  return fmt::format("\"{}{}\"", shown, length < text.size() ? "..." : "");
}

std::string PercentEncode(std::string_view text, std::string_view also) {
  constexpr std::string_view kEncodedByBrowsers = " \"<>`";
  std::string encoded;
  for (const char letter : text) {
    const auto byte = static_cast<uint8_t>(letter);
    const bool plain = byte > ' ' && byte < 0x7f &&
                       kEncodedByBrowsers.find(letter) == std::string_view::npos &&
                       also.find(letter) == std::string_view::npos;
    encoded += plain ? std::string(1, letter) : fmt::format("%{:02X}", byte);
  }
  return encoded;
}

std::string PercentDecode(std::string_view text) {
  std::string decoded;
  while (!text.empty()) {
    uint8_t byte = 0;
    const bool escape =
        text.size() >= 3 && text[0] == '%' &&
        std::from_chars(text.data() + 1, text.data() + 3, byte, 16).ptr == text.data() + 3;
    decoded += escape ? static_cast<char>(byte) : text[0];
    text.remove_prefix(escape ? 3 : 1);
  }
  return decoded;
}

std::optional<double> ParseNumber(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  double number = 0;
  const char* end = text.data() + text.size();
  const auto parsed = fast_float::from_chars(text.data(), end, number);
  if (parsed.ec != std::errc() || parsed.ptr != end || !std::isfinite(number)) return std::nullopt;
  return number + 0.0;  // -0 becomes 0.
}

std::string FormatNumber(double number) {
  std::string shortest = fmt::format("{}", number);
  if (shortest.find("e-0") == std::string::npos) return shortest;
  for (int decimals = 5;; ++decimals) {
    std::string fixed = fmt::format("{:.{}f}", number, decimals);
    if (ParseNumber(fixed) == number) return fixed;
  }
}

std::string Counted(size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string LossInWords(double loss) {
  if (!std::isfinite(loss)) return "infinite";
  if (loss < 0.0005) return "under 0.001";
  return loss < 1000 ? fmt::format("{:.{}f}", loss, loss < 0.2 ? 3 : 2)
                     : fmt::format("{:.2g}", loss);
}

std::string ShareInWords(double share) {
  if (share < 1 && share > 0.99) return "99%";
  return fmt::format("{:.0f}%", 100 * share);
}

std::optional<std::string> Closest(std::string_view text, std::span<const std::string> candidates) {
  if (text.size() > 64) return std::nullopt;
  std::optional<std::string> closest;
  size_t least = text.size() / 3 + 1;
  for (const std::string& candidate : candidates) {
    const size_t distance = EditDistance(Lower(text), Lower(candidate));
    if (distance < least) {
      least = distance;
      closest = candidate;
    }
  }
  return closest;
}

}  // namespace nnlab
