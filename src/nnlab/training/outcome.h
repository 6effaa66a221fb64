// What is asked of a run, and what comes of it.
#pragma once

#include <array>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "nnlab/numeric/statistics.h"
#include "nnlab/training/experiment.h"

namespace nnlab {

enum class Metric { kTrainLoss, kTestLoss, kTrainAccuracy, kTestAccuracy };
inline constexpr std::array kMetrics = {Metric::kTrainLoss, Metric::kTestLoss,
                                        Metric::kTrainAccuracy, Metric::kTestAccuracy};

const char* NameOf(Metric metric);
constexpr bool IsLoss(Metric metric) { return metric <= Metric::kTestLoss; }

constexpr double kNoValue = std::numeric_limits<double>::quiet_NaN();

// A diverged run has infinite losses and accuracies of minus infinity, so it ranks worst and fails
// every goal. A metric that does not exist, such as accuracy in regression, is kNoValue.
struct Metrics {
  std::array<double, 4> values = {kNoValue, kNoValue, kNoValue, kNoValue};

  double& operator[](Metric metric) { return values[static_cast<size_t>(metric)]; }
  double operator[](Metric metric) const { return values[static_cast<size_t>(metric)]; }
  bool Diverged() const;
};

// The metrics of each of a trainer's runs, as they stand.
std::vector<Metrics> Measure(Trainer& trainer, bool classifies, bool test_only = false);

// What to keep of a run beside its last metrics. Keeping more never changes the run.
struct Wanted {
  int64_t curve_points = 0;  // After the start, evenly spread; at most one for each epoch.
  bool parameters = false;
  // In place of curve_points: a curve of only the test examples, at this many TestSteps.
  size_t test_steps = 0;
  bool operator==(const Wanted&) const = default;
};

// The steps at which a curve is measured, from 0 to the last.
std::vector<int64_t> CurveSteps(const Experiment& experiment, int64_t curve_points);

struct Trial {
  ExperimentPtr experiment;
  std::string seed;
  Wanted wanted;
};

// The experiment's own seed, and those after it.
std::vector<Trial> TrialsOf(const ExperimentPtr& experiment, size_t seeds,
                            const Wanted& wanted = {});

struct Outcome {
  Metrics metrics;
  std::optional<int64_t> diverged_epoch;
  uint64_t fingerprint = 0;  // A hash of the bits of every weight and bias; 0 for a diverged run.
  std::vector<Metrics> curve;
  Parameters parameters;  // Empty for a diverged run.
};

Spread SpreadOf(std::span<const Outcome> outcomes, Metric metric);
Metrics MedianOf(std::span<const Outcome> outcomes);

// At each point of the curve, over the outcomes that have one.
std::vector<Spread> CurveSpread(std::span<const Outcome> outcomes, Metric metric);

}  // namespace nnlab
