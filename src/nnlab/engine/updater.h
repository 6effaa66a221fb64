// The parameters of a group of runs, and the optimizer that moves them.
#pragma once

#include <span>
#include <vector>

#include "nnlab/engine/steps.h"
#include "nnlab/engine/workspace.h"

namespace nnlab {

// One run's share of LaneRates.
struct Rates {
  float rate = 0;
  float momentum = 0;
  float l1 = 0;
  float l2 = 0;
  bool kills = false;
};

// For each parameter, the terms of after = before - rate * direction.
struct UpdateRecord {
  std::vector<float> data_gradient;
  std::vector<float> penalty_gradient;
  std::vector<float> direction;
};

class Updater {
 public:
  // All that an update changes.
  struct State {
    Buffer parameters;
    Buffer live;
    Buffer first_moments;
    Buffer second_moments;
  };

  Updater(const Workspace& space, Optimizer optimizer);

  Parameters Read(size_t run) const;
  void Write(size_t run, const Parameters& parameters);
  void SetRates(size_t run, const Rates& rates);

  const State& state() const { return state_; }
  void Restore(const State& state);
  const Buffer& gradients() const { return gradients_; }

  const Buffer& rates() const { return rate_; }

  // Whether an update is no more than parameter -= rate * gradient, which a pass can do itself.
  bool OnlyDescends() const { return optimizer_ == Optimizer::kSgd && kind_ == UpdateKind::kPlain; }

  // Makes update number `step` + 1 from the gradients.
  void Apply(int64_t step);
  UpdateRecord ApplyAndRecord(int64_t step, size_t run);

  // For each run, 0 if all its parameters are finite, and otherwise NaN.
  std::span<const float> CheckFinite();

 private:
  void CorrectAdam(int64_t step);
  Steps Plan(UpdateKind kind, UpdateTerms terms) const;
  std::vector<float> Gather(const Buffer& array, size_t run) const;

  const Workspace& space_;
  Optimizer optimizer_;

  State state_;
  Buffer gradients_;
  Buffer rate_, momentum_, l1_, l2_, kills_, zeros_, checks_;
  AdamScalars adam_;
  UpdateKind kind_ = UpdateKind::kPlain;
  std::array<Steps, 3> updates_;  // For each kind.
  Steps check_;
};

}  // namespace nnlab
