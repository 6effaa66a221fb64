#include "nnlab/numeric/statistics.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numeric>

namespace nnlab {

Spread SpreadOf(std::vector<double> values) {
  assert(!values.empty());
  std::sort(values.begin(), values.end());
  const auto quantile = [&](double share) {
    const double rank = share * static_cast<double>(values.size() - 1);
    const auto below = static_cast<size_t>(rank);
    const double weight = rank - static_cast<double>(below);
    return weight == 0 ? values[below] : (1 - weight) * values[below] + weight * values[below + 1];
  };
  return {quantile(0), quantile(0.25), quantile(0.5), quantile(0.75), quantile(1)};
}

double Median(std::vector<double> values) { return SpreadOf(std::move(values)).median; }

double Mean(std::span<const double> values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double StandardDeviation(std::span<const double> values) {
  if (values.size() < 2) return 0;
  const double mean = Mean(values);
  double squares = 0;
  for (const double value : values) squares += (value - mean) * (value - mean);
  return std::sqrt(squares / static_cast<double>(values.size() - 1));
}

Interval ShareInterval(double share, double trials) {
  constexpr double kZ = 1.96;
  const double pull = kZ * kZ / trials;
  const double centre = (share + pull / 2) / (1 + pull);
  const double reach = kZ * std::sqrt((share * (1 - share) + pull / 4) / trials) / (1 + pull);
  return {std::max(0.0, centre - reach), std::min(1.0, centre + reach)};
}

}  // namespace nnlab
