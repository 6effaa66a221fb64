#include "nnlab/analysis/meters.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace nnlab {
namespace {

double RatioOrNone(size_t part, size_t whole) {
  return whole == 0 ? std::numeric_limits<double>::quiet_NaN()
                    : static_cast<double>(part) / static_cast<double>(whole);
}

size_t TotalOf(const std::vector<size_t>& counts) {
  return std::accumulate(counts.begin(), counts.end(), size_t{0});
}

}  // namespace

void ClassCounts::Add(size_t label, size_t prediction) {
  ++rows[label];
  correct[label] += prediction == label ? 1 : 0;
}

size_t ClassCounts::AllCorrect() const { return TotalOf(correct); }
size_t ClassCounts::Majority() const {
  return std::max_element(rows.begin(), rows.end()) - rows.begin();
}
double ClassCounts::Share(size_t label) const { return RatioOrNone(rows[label], TotalOf(rows)); }
double ClassCounts::Accuracy(size_t label) const {
  return RatioOrNone(correct[label], rows[label]);
}
double ClassCounts::Accuracy() const { return RatioOrNone(AllCorrect(), TotalOf(rows)); }

double ClassCounts::BalancedAccuracy() const {
  double sum = 0;
  size_t present = 0;
  for (size_t label = 0; label < rows.size(); ++label) {
    if (rows[label] == 0) continue;
    sum += Accuracy(label);
    ++present;
  }
  return sum * RatioOrNone(1, present);
}

double Generalization(size_t correct, size_t classes, size_t mec) {
  return RatioOrNone(correct, mec) * BitsPerLabel(classes);
}

Meters::Meters(const Experiment& experiment, const Sample& sample)
    : network_(experiment.network()),
      classes_(experiment.data().classes.size()),
      examples_(sample.examples),
      live_(experiment.wiring().live),
      unchanging_{.capacity = CapacityOf(network_, live_)} {
  if (classes_ > 0) unchanging_.demand = DemandOf(examples_, experiment.data().classes);
}

ClassCounts Meters::Count(Part part) {
  ClassCounts counts(classes_);
  predictor_->Visit(examples_, examples_.Of(part), [&](const PassView& pass) {
    for (size_t row = 0; row < pass.rows.size(); ++row) {
      counts.Add(static_cast<size_t>(pass.Target(row)), pass.Choice(row));
    }
  });
  return counts;
}

MeterReading Meters::Read(const Parameters& parameters) {
  const std::vector<float>& values = parameters.values;
  if (values.empty()) return unchanging_;
  if (parameters.live != live_) {
    live_ = parameters.live;
    unchanging_.capacity = CapacityOf(network_, live_);
  }
  const auto finite = [](float value) { return std::isfinite(value); };
  if (classes_ == 0 || !std::all_of(values.begin(), values.end(), finite)) return unchanging_;

  if (predictor_) {
    predictor_->SetParameters(parameters);
  } else {
    predictor_.emplace(network_, parameters);
  }
  Performance performance = {Count(Part::kTrain), Count(Part::kTest)};
  const size_t mec = unchanging_.capacity.mec;
  const size_t held_out = performance.test.AllCorrect();
  const size_t by_chance = performance.test.rows[performance.train.Majority()];
  performance.generalization =
      Generalization(performance.train.AllCorrect() + held_out, classes_, mec);
  performance.held_out_generalization = Generalization(held_out - std::min(held_out, by_chance),
                                                       classes_, examples_.test.empty() ? 0 : mec);
  return {unchanging_.capacity, unchanging_.demand, std::move(performance)};
}

}  // namespace nnlab
