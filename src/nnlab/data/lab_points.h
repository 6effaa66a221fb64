// The softmax lab's data sets. Their noise is bounded, so every point lies in [-1, 1] x [-1, 1],
// and the size of each class is the same for every seed.
#pragma once

#include <vector>

#include "nnlab/data/points.h"
#include "nnlab/numeric/random.h"
#include "nnlab/setup/setup.h"

namespace nnlab {

std::vector<Point> LabPoints(LabData data, Stream& random);

}  // namespace nnlab
