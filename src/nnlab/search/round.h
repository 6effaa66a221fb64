// What sweeps, diagnosis and repair share in planning their rounds of trials.
#pragma once

#include <span>
#include <vector>

#include "nnlab/setup/settings.h"
#include "nnlab/training/runner.h"

namespace nnlab {

// Rounds are planned in multiples of this many runs of one recipe, which fill whole vectors. It is
// not the machine's own number of lanes, because results must not depend on the machine.
constexpr size_t kRunsPerVector = 8;

// What is kept of a run that is to be looked into, or drawn.
constexpr Wanted kPictured = {.curve_points = 40, .parameters = true};

// Trials on the seeds that searches draw on. No figure that is reported comes from these.
std::vector<Trial> SearchTrials(const ExperimentPtr& experiment, size_t first, size_t count,
                                Wanted wanted = {});

// Null if the edited settings do not fit together.
ExperimentPtr TryVariant(const Experiment& experiment, const Edits& edits);

// The arithmetic in one run, where 1 is a thousand epochs of an 8-8 network on the Playground.
double WorkOf(const Experiment& experiment);

// Groups of trials that run together.
class Round {
 public:
  size_t Add(std::span<const Trial> trials);  // Returns the number of the group.
  void Run(Runner& runner, const Stage& stage);
  std::span<const Outcome> Of(size_t group) const;
  size_t runs() const { return trials_.size(); }

 private:
  std::vector<Trial> trials_;
  std::vector<size_t> starts_ = {0};
  std::vector<Outcome> outcomes_;
};

}  // namespace nnlab
