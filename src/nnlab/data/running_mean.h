#pragma once

#include <vector>

#include "nnlab/data/examples.h"

namespace nnlab {

// Moves the centres of sparse examples along their training rows. After t rows,
//   centre = (running_from + x_1 + ... + x_t) / (t + 1).
// The sums are whole numbers, so the centres depend on t alone and not on the way there.
class RunningMean {
 public:
  void MoveTo(size_t seen, Examples& examples);

 private:
  size_t seen_ = 0;
  std::vector<float> sums_;
};

}  // namespace nnlab
