// The run on screen: it can be advanced bit by bit, wound back, and tinkered with. It only ever
// stands at a state whose weights and losses are all finite.
#pragma once

#include <optional>
#include <vector>

#include "nnlab/training/outcome.h"

namespace nnlab {

// The softmax lab shows and checks its run after this many updates, unless asked for fewer.
constexpr int64_t kUpdatesPerShowing = 8;

class LiveRun {
 public:
  struct Moment {
    int64_t step = 0;
    Metrics metrics;
  };

  explicit LiveRun(ExperimentPtr experiment);

  const Experiment& experiment() const { return *experiment_; }
  const Sample& sample() const { return sample_; }
  Trainer& trainer() { return trainer_; }  // To look at, not to advance.
  int64_t step() const { return trainer_.step(); }
  float rate() const { return rates_.rate; }
  const Metrics& metrics() const { return metrics_; }
  bool tinkered() const { return tinkered_; }

  // Evenly spread moments from the start, and the furthest that was reached.
  const std::vector<Moment>& history() const { return history_; }

  // How many steps to take between looks at the clock. Each look is followed by scoring every
  // example, so on a large table it is a good share of an epoch.
  int64_t StepsPerLook() const;

  // Returns false if it stopped short, because the next update or batch of them is not finite.
  bool Advance(int64_t steps);

  // Goes to any step up to the furthest. What lies beyond is kept until the run is changed.
  void Seek(int64_t step);

  // Calls `step_once`, which advances the trainer by one step, to replay the step just made. Does
  // nothing at the start, or where the run was just tinkered with.
  void ReplayLastStep(const std::function<void(Trainer&, float rate)>& step_once);

  // Throws an InputError, and changes nothing, if the losses would not be finite.
  void SetParameter(size_t parameter, float value);
  void SetRate(float rate);

 private:
  struct Checkpoint {
    Trainer::Snapshot snapshot;
    float rate = 0;
    bool edited = false;  // No replay leads to it, so it is never dropped.
  };

  bool Attempt(int64_t steps);
  void Restore(const Checkpoint& checkpoint);
  void Rewind(int64_t step);
  void ForgetFuture();
  void Record();
  void NoteEdit();

  ExperimentPtr experiment_;
  Sample sample_;
  Rates rates_;
  Trainer trainer_;
  Metrics metrics_;
  bool tinkered_ = false;
  int64_t history_stride_;
  int64_t checkpoint_stride_;
  std::vector<Moment> history_;
  std::vector<Checkpoint> checkpoints_;
};

}  // namespace nnlab
