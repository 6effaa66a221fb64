// The examples of one run, as the engine takes them.
#pragma once

#include <cmath>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace nnlab {

// How the engine takes a run's inputs. Centred inputs would be dense, so it keeps them sparse and
// accounts for their centres apart.
enum class InputForm { kDense, kSparse, kSparseCentred };

struct SparseEntry {
  uint16_t input = 0;
  uint16_t value = 0;
};

struct Rows {
  size_t width = 0;
  std::vector<float> inputs;   // Row after row. NaN marks a missing value.
  std::vector<float> targets;  // For each row, the index of its class or the number to predict.

  // Sparse rows have these in place of `inputs`: each row's inputs that are not 0, in order, and
  // where each row starts, then where the last ends.
  std::vector<SparseEntry> entries;
  std::vector<uint32_t> starts;

  size_t size() const { return targets.size(); }
  bool sparse() const { return !starts.empty(); }
  std::span<const SparseEntry> EntriesOf(uint32_t row) const {
    return {entries.data() + starts[row], starts[row + 1] - starts[row]};
  }
};

// (value - centre) * factor, with 0 for a missing value: a gap is filled with the centre.
struct Scaling {
  std::vector<float> centres;  // Empty when the inputs are used as they are.
  std::vector<float> factors;  // All 1 for sparse rows.
  float target_centre = 0;
  float target_factor = 1;
  // If the centres are a running mean, where it starts. A Trainer keeps its own examples' centres
  // up to date; a Source gives those after all the training rows.
  std::vector<float> running_from;
};

enum class Part { kTrain, kTest };

struct Examples {
  std::shared_ptr<const Rows> rows;  // Runs on one table share it.
  Scaling scaling;
  std::vector<uint32_t> train;
  std::vector<uint32_t> test;

  const std::vector<uint32_t>& Of(Part part) const { return part == Part::kTrain ? train : test; }

  // Writes rows' inputs as the network sees them: the rows `pitch` floats apart, and a row's inputs
  // `stride` floats apart.
  void CopyInputs(std::span<const uint32_t> chosen, float* out, size_t pitch, size_t stride) const;
  void CopyInputs(uint32_t row, float* out) const { CopyInputs({&row, 1}, out, 0, 1); }

  float Target(uint32_t row) const {
    return (rows->targets[row] - scaling.target_centre) * scaling.target_factor;
  }
};

}  // namespace nnlab
