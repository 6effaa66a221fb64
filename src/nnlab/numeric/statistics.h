#pragma once

#include <span>
#include <vector>

namespace nnlab {

struct Spread {
  double lowest = 0;
  double lower_quartile = 0;
  double median = 0;
  double upper_quartile = 0;
  double highest = 0;
};

// Quantiles by linear interpolation. Infinities take their rank; NaN must not occur.
Spread SpreadOf(std::vector<double> values);
double Median(std::vector<double> values);

double Mean(std::span<const double> values);
double StandardDeviation(std::span<const double> values);  // Of a sample; 0 for one value.

struct Interval {
  double low = 0;
  double high = 0;
};

// Wilson's 95% score interval for a share.
Interval ShareInterval(double share, double trials);

}  // namespace nnlab
