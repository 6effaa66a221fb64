#include "nnlab/analysis/fit.h"

namespace nnlab {

Fit FitOf(Trainer& trainer, Part part, size_t classes) {
  Fit fit = {.confusion = std::vector(classes, std::vector<size_t>(classes))};
  std::vector<double> targets;
  double squared_error = 0;
  const Examples& examples = trainer.ExamplesOf(0);
  trainer.Visit(0, examples, examples.Of(part), [&](const PassView& pass) {
    for (size_t row = 0; row < pass.rows.size(); ++row) {
      if (classes > 0) {
        ++fit.confusion[static_cast<size_t>(pass.Target(row))][pass.Choice(row)];
      } else {
        targets.push_back(pass.Target(row));
        squared_error += 2.0 * pass.Loss(row);
      }
    }
  });
  const double deviation = targets.empty() ? 0 : StandardDeviation(targets);
  if (deviation > 0) {
    fit.r_squared =
        1 - squared_error / (deviation * deviation * static_cast<double>(targets.size() - 1));
  }
  return fit;
}

}  // namespace nnlab
