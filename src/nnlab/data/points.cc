#include "nnlab/data/points.h"

#include "nnlab/numeric/elementary.h"

namespace nnlab {

double FeatureOf(const Point& point, size_t feature) {
  switch (feature) {
    case 0:
      return point.x;
    case 1:
      return point.y;
    case 2:
      return point.x * point.x;
    case 3:
      return point.y * point.y;
    case 4:
      return point.x * point.y;
    case 5:
      return Sin(point.x);
    default:
      return Sin(point.y);
  }
}

Rows RowsOf(std::span<const Point> points, std::span<const size_t> features) {
  Rows rows = {.width = features.size()};
  rows.inputs.reserve(points.size() * features.size());
  rows.targets.reserve(points.size());
  for (const Point& point : points) {
    for (const size_t feature : features) {
      rows.inputs.push_back(static_cast<float>(FeatureOf(point, feature)));
    }
    rows.targets.push_back(static_cast<float>(point.target));
  }
  return rows;
}

}  // namespace nnlab
