#include "nnlab/table/scaling.h"

#include <algorithm>

#include "nnlab/data/points.h"

namespace nnlab {
namespace {

constexpr double kStretchReach = 6;

struct Moments {
  std::vector<double> means;
  std::vector<double> deviations;
};

// Of each column of a matrix, over some of its rows, and without the gaps. Sums of differences from
// one of a column's values lose nothing to a large mean, and are exactly 0 if it is constant.
Moments MomentsOf(const std::vector<float>& values, size_t width, std::span<const uint32_t> rows) {
  std::vector<double> origins(width);
  for (size_t column = 0; column < width; ++column) {
    const auto filled = std::find_if(rows.begin(), rows.end(), [&](uint32_t row) {
      return !std::isnan(values[row * width + column]);
    });
    if (filled != rows.end()) origins[column] = values[*filled * width + column];
  }
  std::vector<double> counts(width);
  std::vector<double> sums(width);
  std::vector<double> squares(width);
  for (const uint32_t row : rows) {
    const float* const in = &values[row * width];
    for (size_t column = 0; column < width; ++column) {
      if (std::isnan(in[column])) continue;
      const double difference = in[column] - origins[column];
      counts[column] += 1;
      sums[column] += difference;
      squares[column] += difference * difference;
    }
  }
  Moments moments;
  for (size_t column = 0; column < width; ++column) {
    const double count = std::max(1.0, counts[column]);
    const double shift = sums[column] / count;
    moments.means.push_back(origins[column] + shift);
    moments.deviations.push_back(std::sqrt(std::max(0.0, squares[column] / count - shift * shift)));
  }
  return moments;
}

float FactorFor(double spread) { return spread > 1e-37 ? static_cast<float>(1 / spread) : 0; }

// TFMeter stretches before it splits, so this looks at every row.
void Stretch(const Rows& rows, size_t input, Scaling& scaling) {
  float lowest = std::numeric_limits<float>::infinity();
  float highest = -lowest;
  for (size_t at = input; at < rows.inputs.size(); at += rows.width) {
    if (rows.inputs[at] < lowest) lowest = rows.inputs[at];
    if (rows.inputs[at] > highest) highest = rows.inputs[at];
  }
  scaling.centres[input] = lowest <= highest ? (lowest + highest) / 2 : 0;
  scaling.factors[input] = FactorFor((highest - lowest) / (2 * kStretchReach));
}

}  // namespace

Scaling FitScaling(const Dataset& dataset, Scale scale, std::span<const uint32_t> train) {
  const Rows& rows = dataset.rows;
  Scaling scaling = {std::vector<float>(rows.width, 0), std::vector<float>(rows.width, 1)};
  if (scale == Scale::kNone) return scaling;

  // In the file's order, memory is read straight through.
  std::vector<bool> trains(rows.size());
  for (const uint32_t row : train) trains[row] = true;
  std::vector<uint32_t> in_order;
  in_order.reserve(train.size());
  for (uint32_t row = 0; row < trains.size(); ++row) {
    if (trains[row]) in_order.push_back(row);
  }

  const Moments moments = MomentsOf(rows.inputs, rows.width, in_order);
  size_t input = 0;
  for (const InputColumn& column : dataset.columns) {
    for (const size_t end = input + column.width(); input < end; ++input) {
      const double deviation = moments.deviations[input];
      // Dividing by its small deviation would make a rare category shout.
      const bool number = column.categories.empty();
      scaling.centres[input] = static_cast<float>(moments.means[input]);
      scaling.factors[input] = FactorFor(number || deviation == 0 ? deviation : 1);
      if (number && scale == Scale::kStretch) Stretch(rows, input, scaling);
    }
  }
  if (dataset.classes.empty()) {
    const Moments target = MomentsOf(rows.targets, 1, in_order);
    const float factor = FactorFor(target.deviations[0]);
    scaling.target_centre = static_cast<float>(target.means[0]);
    scaling.target_factor = factor > 0 ? factor : 1;
  }
  return scaling;
}

Rows FeatureRows(const Examples& plane, std::span<const size_t> features) {
  std::vector<Point> points;
  points.reserve(plane.rows->size());
  for (uint32_t row = 0; row < plane.rows->size(); ++row) {
    float position[2] = {};
    plane.CopyInputs(row, position);
    points.push_back({position[0], position[1], plane.rows->targets[row]});
  }
  return RowsOf(points, features);
}

}  // namespace nnlab
