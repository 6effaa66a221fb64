// Small operations on the text of links, settings and tables. Letter case is ASCII's.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace nnlab {

std::string_view Trim(std::string_view text);
std::string Lower(std::string_view text);
std::vector<std::string_view> Split(std::string_view text, std::string_view separators);
std::string Join(std::span<const std::string> items, std::string_view separator);
std::string ListInWords(std::span<const std::string> items, std::string_view conjunction);

// Returns whether anything was replaced.
bool ReplaceAll(std::string& text, std::string_view from, std::string_view to);

// Users' text inside a message: in quotes, cut short, and without control characters.
std::string Quote(std::string_view text);

// Encodes the bytes that a browser encodes after '#', and those in `also`.
std::string PercentEncode(std::string_view text, std::string_view also);
std::string PercentDecode(std::string_view text);

// The whole text as a finite decimal number.
std::optional<double> ParseNumber(std::string_view text);

// The shortest text that reads back as the same number; 0.00001 rather than 1e-05.
std::string FormatNumber(double number);

// For sentences: "1 change", "2 changes"; "0.48", "under 0.001", "infinite"; "44%".
std::string Counted(size_t count, std::string_view noun);
std::string LossInWords(double loss);
std::string ShareInWords(double share);

// The candidate that the text is most likely a misspelling of, if any is close.
std::optional<std::string> Closest(std::string_view text, std::span<const std::string> candidates);

}  // namespace nnlab
