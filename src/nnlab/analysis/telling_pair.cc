#include "nnlab/analysis/telling_pair.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace nnlab {
namespace {

constexpr size_t kManyValues = 10;
constexpr size_t kJudgedRows = 2000;

struct PowerSums {
  double count = 0;
  double sum = 0;
  double squares = 0;

  void Add(double value) {
    count += 1;
    sum += value;
    squares += value * value;
  }
  double Scatter() const { return count > 0 ? squares - sum * sum / count : 0; }
};

// How many different values an input has, up to kManyValues, and the share of its variance that
// the label accounts for: eta squared over classes, or else r squared.
std::pair<size_t, double> MeritOf(const Dataset& dataset, size_t input) {
  std::set<float> distinct;
  std::map<float, PowerSums> by_class;
  PowerSums values;
  PowerSums targets;
  PowerSums both;
  const size_t stride = 1 + dataset.rows.size() / kJudgedRows;
  for (size_t row = 0; row < dataset.rows.size(); row += stride) {
    const float value = dataset.rows.inputs[row * dataset.rows.width + input];
    const float target = dataset.rows.targets[row];
    if (std::isnan(value)) continue;
    if (distinct.size() < kManyValues) distinct.insert(value);
    if (!dataset.classes.empty()) by_class[target].Add(value);
    values.Add(value);
    targets.Add(target);
    both.Add(static_cast<double>(value) + target);
  }
  double explained = values.Scatter();
  for (const auto& [target, sums] : by_class) explained -= sums.Scatter();
  if (dataset.classes.empty()) {
    const double joint = (both.Scatter() - values.Scatter() - targets.Scatter()) / 2;
    explained = joint * joint / targets.Scatter();
  }
  const double share = explained / values.Scatter();
  return {distinct.size(), std::isfinite(share) ? share : 0};
}

}  // namespace

std::array<size_t, 2> TellingPair(const Dataset& dataset) {
  std::vector<std::pair<size_t, double>> merits;
  size_t input = 0;
  for (const InputColumn& column : dataset.columns) {
    merits.push_back(column.categories.empty()
                         ? MeritOf(dataset, input)
                         : std::pair(std::min(column.width(), kManyValues), 0.0));
    input += column.width();
  }
  std::vector<size_t> order(merits.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [&](size_t one, size_t other) { return merits[one] > merits[other]; });
  const auto [across, up] = std::minmax(order[0], order[order.size() > 1 ? 1 : 0]);
  return {across, up};
}

}  // namespace nnlab
