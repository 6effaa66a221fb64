#include "nnlab/training/test_steps.h"

#include <algorithm>

namespace nnlab {

std::vector<int64_t> TestSteps(const Experiment& experiment, size_t points) {
  const int64_t last = experiment.steps();
  std::vector<int64_t> steps;
  for (int64_t step = 1; step < last && steps.size() + 1 < points;) {
    steps.push_back(step);
    const auto from = static_cast<double>(step);
    const auto left = static_cast<double>(points - steps.size());
    const double next = from * Exp(Log(static_cast<double>(last) / from) / left);
    step = std::max<int64_t>(step + 1, std::llround(next));
  }
  const int64_t human = kHumanExamples / experiment.setup().batch_size;
  if (human > 0 && human < last && !steps.empty()) {
    *std::min_element(steps.begin(), steps.end(), [&](int64_t one, int64_t other) {
      return std::abs(one - human) < std::abs(other - human);
    }) = human;
  }
  return steps;
}

}  // namespace nnlab
