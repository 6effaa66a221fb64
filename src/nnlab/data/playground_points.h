// The TensorFlow Playground's six data sets. The order of the draws, and of the operations on
// them, is the Playground's: a link must give the very same points.
#pragma once

#include <vector>

#include "nnlab/data/points.h"
#include "nnlab/numeric/random.h"
#include "nnlab/setup/setup.h"

namespace nnlab {

size_t PlaygroundPointCount(Problem problem);

std::vector<Point> PlaygroundPoints(const Setup& setup, PlaygroundStream& random);

}  // namespace nnlab
