// Examples in a plane, and the features that are made from them.
#pragma once

#include <span>
#include <vector>

#include "nnlab/data/examples.h"

namespace nnlab {

struct Point {
  double x = 0;
  double y = 0;
  double target = 0;  // As in Rows. The Playground's label +1 is class 0, and -1 is class 1.
};

// `feature` is an index into kFeatureKeys.
double FeatureOf(const Point& point, size_t feature);

Rows RowsOf(std::span<const Point> points, std::span<const size_t> features);

}  // namespace nnlab
