// A goal is a bound on one metric at the end of a run, such as test_loss<=0.1.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "nnlab/training/outcome.h"

namespace nnlab {

// A loss must be at most the bound, and an accuracy at least.
struct Goal {
  Metric metric = Metric::kTestLoss;
  double bound = 0.1;
  bool strict = false;  // Whether the bound itself fails.

  bool operator==(const Goal&) const = default;
  bool MetBy(const Metrics& metrics) const;
};

// test_loss<=0.1, but on a scaled table half the errors of the best constant answer: of the
// commonest class, or of the mean.
Goal UsualGoal(const Experiment& experiment);

// Takes test_loss<=0.1, train_accuracy>0.9 or "Test accuracy ≥ 95%". Throws an InputError.
Goal ReadGoal(std::string_view text);
std::string WriteGoal(const Goal& goal);

std::string InWords(Metric metric);     // "test loss"
std::string InWords(const Goal& goal);  // "a test loss of at most 0.1"

// Throws an InputError if the experiment's runs do not have the goal's metric.
void CheckGoal(const Goal& goal, const Experiment& experiment);

struct Passes {
  size_t passed = 0;
  size_t runs = 0;

  double Rate() const;
  Interval Bounds() const;  // Where the rate over all seeds lies, 95 times in 100.
};

Passes CountPasses(const Goal& goal, std::span<const Outcome> outcomes);

}  // namespace nnlab
