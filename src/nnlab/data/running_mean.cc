#include "nnlab/data/running_mean.h"

namespace nnlab {

void RunningMean::MoveTo(size_t seen, Examples& examples) {
  const size_t width = examples.rows->width;
  if (sums_.empty() || seen < seen_) {
    sums_.assign(width, 0);
    seen_ = 0;
  }
  for (; seen_ < seen; ++seen_) {
    for (const SparseEntry entry : examples.rows->EntriesOf(examples.train[seen_])) {
      sums_[entry.input] += static_cast<float>(entry.value);
    }
  }
  Scaling& scaling = examples.scaling;
  const float share = 1 / static_cast<float>(seen + 1);
  for (size_t input = 0; input < width; ++input) {
    scaling.centres[input] = (scaling.running_from[input] + sums_[input]) * share;
  }
}

}  // namespace nnlab
