#include "nnlab/training/outcome.h"

#include <algorithm>

namespace nnlab {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

Spread SpreadOrNone(std::vector<double> values) {
  std::erase_if(values, [](double value) { return std::isnan(value); });
  if (values.empty()) return {kNoValue, kNoValue, kNoValue, kNoValue, kNoValue};
  return SpreadOf(std::move(values));
}

}  // namespace

const char* NameOf(Metric metric) {
  constexpr std::array kNames = {"train_loss", "test_loss", "train_accuracy", "test_accuracy"};
  return kNames[static_cast<size_t>(metric)];
}

bool Metrics::Diverged() const {
  return std::isinf((*this)[Metric::kTrainLoss]) || std::isinf((*this)[Metric::kTestLoss]);
}

std::vector<Metrics> Measure(Trainer& trainer, bool classifies, bool test_only) {
  std::vector<Metrics> measured(trainer.runs());
  const auto& diverged = trainer.Diverged();
  for (const Part part : {Part::kTrain, Part::kTest}) {
    if (trainer.ExamplesOf(0).Of(part).empty() || (test_only && part == Part::kTrain)) continue;
    const Metric loss = part == Part::kTrain ? Metric::kTrainLoss : Metric::kTestLoss;
    const Metric accuracy = part == Part::kTrain ? Metric::kTrainAccuracy : Metric::kTestAccuracy;
    const std::vector<Score> scores = trainer.Evaluate(part);
    for (size_t run = 0; run < scores.size(); ++run) {
      const bool finite = !diverged[run] && std::isfinite(scores[run].loss);
      const Score score = finite ? scores[run] : Score{kInfinity, -kInfinity};
      measured[run][loss] = score.loss;
      if (classifies) measured[run][accuracy] = score.accuracy;
    }
  }
  return measured;
}

std::vector<int64_t> CurveSteps(const Experiment& experiment, int64_t curve_points) {
  std::vector<int64_t> steps;
  if (curve_points == 0) return steps;
  const int64_t per_epoch = experiment.recipe().schedule.StepsPerEpoch();
  // A run of a few epochs is measured between updates instead.
  const int64_t unit = experiment.steps() < 5 * per_epoch ? 1 : per_epoch;
  const int64_t units = (experiment.steps() + unit - 1) / unit;
  const int64_t points = std::min(curve_points, units);
  steps.push_back(0);
  for (int64_t point = 1; point <= points; ++point) {
    steps.push_back(std::min(units * point / points * unit, experiment.steps()));
  }
  return steps;
}

std::vector<Trial> TrialsOf(const ExperimentPtr& experiment, size_t seeds, const Wanted& wanted) {
  std::vector<Trial> trials;
  trials.reserve(seeds);
  for (size_t index = 0; index < seeds; ++index) {
    trials.push_back({experiment, NthSeed(experiment->setup(), index), wanted});
  }
  return trials;
}

Spread SpreadOf(std::span<const Outcome> outcomes, Metric metric) {
  std::vector<double> values;
  values.reserve(outcomes.size());
  for (const Outcome& outcome : outcomes) values.push_back(outcome.metrics[metric]);
  return SpreadOrNone(std::move(values));
}

Metrics MedianOf(std::span<const Outcome> outcomes) {
  Metrics median;
  for (const Metric metric : kMetrics) median[metric] = SpreadOf(outcomes, metric).median;
  return median;
}

std::vector<Spread> CurveSpread(std::span<const Outcome> outcomes, Metric metric) {
  std::vector<std::vector<double>> points;
  for (const Outcome& outcome : outcomes) {
    points.resize(std::max(points.size(), outcome.curve.size()));
    for (size_t point = 0; point < outcome.curve.size(); ++point) {
      points[point].push_back(outcome.curve[point][metric]);
    }
  }
  std::vector<Spread> spreads;
  spreads.reserve(points.size());
  for (std::vector<double>& values : points) spreads.push_back(SpreadOrNone(std::move(values)));
  return spreads;
}

}  // namespace nnlab
