#include "nnlab/data/examples.h"

#include <utility>

namespace nnlab {
namespace {

// Shuffled rows of a large table each miss the cache. This lets the misses overlap.
void Prefetch(const Rows& rows, std::span<const uint32_t> chosen) {
  if (rows.inputs.size() < size_t{1} << 18) return;
  for (const uint32_t row : chosen) {
    __builtin_prefetch(&rows.targets[row]);
    __builtin_prefetch(&rows.inputs[row * rows.width]);
    __builtin_prefetch(&rows.inputs[(row + 1) * rows.width - 1]);
  }
}

void SpreadInputs(const Examples& examples, uint32_t row, float* out, size_t stride) {
  const std::vector<float>& centres = examples.scaling.centres;
  for (size_t input = 0; input < examples.rows->width; ++input) {
    out[input * stride] = centres.empty() ? 0 : -centres[input];
  }
  for (const SparseEntry entry : examples.rows->EntriesOf(row)) {
    out[entry.input * stride] += static_cast<float>(entry.value);
  }
}

}  // namespace

void Examples::CopyInputs(std::span<const uint32_t> chosen, float* out, size_t pitch,
                          size_t stride) const {
  const size_t width = rows->width;
  const float* const inputs = rows->inputs.data();
  const auto copy = [&](auto scale) {
    Prefetch(*rows, chosen);
    for (const uint32_t row : chosen) {
      const float* const in = inputs + row * width;
      for (size_t input = 0; input < width; ++input) out[input * stride] = scale(in[input], input);
      out += pitch;
    }
  };
  if (rows->sparse()) {
    for (const uint32_t row : chosen)
      SpreadInputs(*this, row, std::exchange(out, out + pitch), stride);
  } else if (scaling.centres.empty()) {
    copy([](float value, size_t /*input*/) { return value; });
  } else {
    const float* const centres = scaling.centres.data();
    const float* const factors = scaling.factors.data();
    copy([=](float value, size_t input) {
      const float scaled = (value - centres[input]) * factors[input];
      return std::isnan(scaled) ? 0 : scaled;
    });
  }
}

}  // namespace nnlab
