// The examples of one run, as the engine takes them.
#pragma once

#include <cmath>
#include <cstdint>
#include <memory>
#include <vector>

namespace nnlab {

struct Rows {
  size_t width = 0;
  std::vector<float> inputs;   // Row after row. NaN marks a missing value.
  std::vector<float> targets;  // For each row, the index of its class or the number to predict.

  size_t size() const { return targets.size(); }
};

// (value - centre) * factor, with 0 for a missing value: a gap is filled with the centre.
struct Scaling {
  std::vector<float> centres;  // Empty when the inputs are used as they are.
  std::vector<float> factors;
  float target_centre = 0;
  float target_factor = 1;
};

enum class Part { kTrain, kTest };

struct Examples {
  std::shared_ptr<const Rows> rows;  // Runs on one table share it.
  Scaling scaling;
  std::vector<uint32_t> train;
  std::vector<uint32_t> test;

  const std::vector<uint32_t>& Of(Part part) const { return part == Part::kTrain ? train : test; }

  // Writes a row's inputs as the network sees them, `stride` floats apart.
  void CopyInputs(uint32_t row, float* out, size_t stride) const {
    const size_t width = rows->width;
    const float* in = rows->inputs.data() + row * width;
    if (scaling.centres.empty()) {
      for (size_t input = 0; input < width; ++input) out[input * stride] = in[input];
      return;
    }
    for (size_t input = 0; input < width; ++input) {
      const float scaled = (in[input] - scaling.centres[input]) * scaling.factors[input];
      out[input * stride] = std::isnan(scaled) ? 0 : scaled;
    }
  }

  float Target(uint32_t row) const {
    return (rows->targets[row] - scaling.target_centre) * scaling.target_factor;
  }
};

}  // namespace nnlab
