#include "cli/terminal.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "nnlab/setup/text.h"

namespace nnlab::cli {
namespace {

// A longer cell pushes its own row out of line, in place of widening every row.
constexpr size_t kWidestColumn = 100;

size_t Columns(std::string_view text) {
  return std::count_if(text.begin(), text.end(), [](char byte) { return (byte & 0xC0) != 0x80; });
}

std::string WithoutControls(std::string_view given) {
  std::string text(given);
  std::replace_if(
      text.begin(), text.end(), [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }, ' ');
  return text;
}

}  // namespace

void Warn(std::string_view warning) { fmt::print(stderr, "warning: {}\n", warning); }

void PrintJson(const Json& json) { fmt::print("{}\n", Dump(json, 2)); }

void PrintTable(const std::vector<std::vector<std::string>>& rows, std::string_view alignment) {
  std::vector<size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (size_t column = 0; column < row.size(); ++column) {
      const size_t width = Columns(row[column]);
      if (width <= kWidestColumn) widths[column] = std::max(widths[column], width);
    }
  }
  for (const auto& row : rows) {
    std::string line;
    for (size_t column = 0; column < row.size(); ++column) {
      const std::string padding(widths[column] - std::min(widths[column], Columns(row[column])),
                                ' ');
      const bool left = alignment[std::min(column, alignment.size() - 1)] == '<';
      line += (left ? row[column] + padding : padding + row[column]) + "  ";
    }
    line.resize(line.find_last_not_of(' ') + 1);
    fmt::print("{}\n", WithoutControls(line));
  }
}

void PrintParagraph(std::string_view text, size_t indent) {
  const std::string plain = WithoutControls(text);
  std::string line;
  for (const std::string_view word : Split(plain, " ")) {
    if (!line.empty() && indent + Columns(line) + Columns(word) >= 100) {
      fmt::print("{:{}}{}\n", "", indent, std::exchange(line, ""));
    }
    line += fmt::format("{}{}", line.empty() ? "" : " ", word);
  }
  fmt::print("{:{}}{}\n", "", indent, line);
}

std::string ShowLoss(double loss) {
  if (!std::isfinite(loss)) return std::isnan(loss) ? "-" : "diverged";
  return loss < 1e4 ? fmt::format("{:.4f}", loss) : fmt::format("{:.2e}", loss);
}

std::string ShowShare(double share) {
  if (!std::isfinite(share)) return std::isnan(share) ? "-" : "diverged";
  return fmt::format("{:.1f}%", 100 * share);
}

std::string Sparkline(std::span<const double> values) {
  constexpr std::array kBars = {"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
  double top = 1e-30;
  for (const double value : values) top = std::isfinite(value) ? std::max(top, value) : top;
  std::string line;
  for (const double value : values) {
    line += std::isfinite(value) ? kBars[std::lround(std::max(value, 0.0) / top * 7)] : "!";
  }
  return line;
}

}  // namespace nnlab::cli
