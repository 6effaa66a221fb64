// Results for people to read. Results go to standard output, and all else to standard error.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "nnlab/setup/json.h"

namespace nnlab::cli {

void Warn(std::string_view warning);
void PrintJson(const Json& json);

// Aligned columns under the first row. `alignment` has '<' or '>' for each; the last one repeats.
// Control characters in cells are shown as spaces.
void PrintTable(const std::vector<std::vector<std::string>>& rows, std::string_view alignment);

// Wrapped to 100 columns, with each line indented.
void PrintParagraph(std::string_view text, size_t indent = 0);

// These give "diverged" for an infinite value and "-" for NaN.
std::string ShowLoss(double loss);
std::string ShowShare(double share);

// A bar for each value, from 0 to the largest, and "!" for a value that is not finite.
std::string Sparkline(std::span<const double> values);

}  // namespace nnlab::cli
