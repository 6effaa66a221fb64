// One network for strings, to look into after any number of its updates.
#pragma once

#include <string_view>
#include <vector>

#include "nnlab/training/outcome.h"

namespace nnlab {

// What a network makes of one string.
struct StringProbe {
  std::vector<SparseEntry> entries;         // Its inputs that are not 0, before any centring.
  std::vector<std::vector<float>> outputs;  // Of every layer, the inputs first.
  std::vector<float> probabilities;         // Of each scheme.
  size_t choice = 0;
};

class StringNetwork {
 public:
  // Throws an InputError unless the setup is one for strings.
  explicit StringNetwork(const Setup& setup);

  const Experiment& experiment() const { return experiment_; }
  int64_t step() const { return trainer_.step(); }
  Parameters parameters() const { return trainer_.ParametersOf(0); }

  // Forwards or back, within the setup's duration.
  void GoTo(int64_t step);

  Metrics Measure() { return nnlab::Measure(trainer_, true).front(); }

  // Throws an InputError unless the text is the setup's number of letters, in either case.
  StringProbe Probe(std::string_view text);

  // For each track, the share of the test strings on which all its logits are 0.
  std::vector<double> SilentShares();

 private:
  Experiment experiment_;
  Trainer trainer_;
  Trainer::Snapshot start_;
};

}  // namespace nnlab
