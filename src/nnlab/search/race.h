// Networks learn the same strings, many times over, and are tested as they go.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "nnlab/training/runner.h"
#include "nnlab/training/test_steps.h"

namespace nnlab {

// The threshold of the test that people take.
constexpr double kHumanAccuracy = 0.8;

struct Race {
  std::vector<Setup> models;  // With presets for strings.
  size_t trials = 200;        // Each has its own seed, and so its own strings.
  size_t points = 20;         // On each curve; closer together early, where learning is fast.
  bool best_rates = false;    // Gives each model the rate at which it ends best on other seeds.
};

// Test accuracy over the trials. A run that has diverged counts as a guess.
struct RacePoint {
  int64_t examples = 0;
  double mean = 0;
  double deviation = 0;
};

struct RaceCurve {
  Setup setup;  // With the rate that was used.
  std::vector<RacePoint> points;
  std::optional<double> examples_to_pass;  // Where the mean first reaches kHumanAccuracy.
  size_t diverged = 0;
};

// Long work: adds a curve for each model in turn.
void RunRace(const Race& race, Runner& runner, std::vector<RaceCurve>& so_far);

}  // namespace nnlab
