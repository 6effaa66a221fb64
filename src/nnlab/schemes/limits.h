// The limits of schemes and their scripts. Each has a row in docs/limits.md.
#pragma once

#include "nnlab/setup/limits.h"

namespace nnlab::limits {

constexpr size_t kScriptBytes = size_t{64} * 1024;
constexpr int kScriptNesting = 64;
constexpr int kScriptSteps = 100'000;  // For one draw, over all the transforms of its scheme.
constexpr int kScriptDepth = 1000;     // Expressions and calls under way at once.
constexpr size_t kScriptTextBytes = 1024;
constexpr size_t kTransforms = 64;  // In one scheme.
constexpr size_t kSchemeNameBytes = 100;
constexpr size_t kSchemeFileBytes = size_t{1024} * 1024;
constexpr int kRedraws = 300;

constexpr int kStrings = 1'000'000;  // In one sample.

}  // namespace nnlab::limits
