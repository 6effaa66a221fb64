// Every number from outside that sizes memory has a limit here, and a row in docs/limits.md.
#pragma once

#include <cstddef>
#include <cstdint>

namespace nnlab::limits {

constexpr size_t kLinkBytes = size_t{64} * 1024;
constexpr size_t kHiddenLayers = 16;
constexpr int kLayerWidth = 1024;
constexpr size_t kTracks = 8;
constexpr size_t kWeights = 4'000'000;
constexpr size_t kInputs = 4096;
constexpr size_t kClasses = 256;
constexpr size_t kTableBytes = 500'000'000;
constexpr size_t kColumns = 16'384;
constexpr uint64_t kTableNumbers = 400'000'000;  // Rows times inputs.
constexpr size_t kTitleLines = 1000;
constexpr int kStringLength = 32;
constexpr int kRunStrings = 100'000;  // To train on, and again to test on.
constexpr size_t kModelBytes = 150'000'000;
constexpr size_t kModelValues = 10'000'000;  // Every weight may be listed again as killed.
constexpr int kJsonDepth = 16;
constexpr size_t kScriptNumbers = 20'000'000;  // Of the data in an exported script.
constexpr int kBatchSize = 1'000'000;
constexpr int64_t kDuration = 1'000'000'000;  // Epochs or updates.
constexpr size_t kRuns = 1'000'000;           // In one command.
constexpr size_t kCurvePoints = 20'000'000;   // Over all the runs of one command.
constexpr int kThreads = 1024;

}  // namespace nnlab::limits
