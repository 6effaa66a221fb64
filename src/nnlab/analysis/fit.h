// How well a run's predictions fit a part of its examples.
#pragma once

#include <vector>

#include "nnlab/training/outcome.h"

namespace nnlab {

struct Fit {
  std::vector<std::vector<size_t>> confusion;  // [true class][predicted class]
  double r_squared = kNoValue;                 // In regression, where the targets vary.
};

// Of the trainer's first run. `classes` is 0 for regression.
Fit FitOf(Trainer& trainer, Part part, size_t classes);

}  // namespace nnlab
