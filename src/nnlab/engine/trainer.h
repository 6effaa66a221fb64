// Trains a group of runs side by side. A run's bits depend on nothing but its own Recipe and
// Entrant: not on the layout, the kernels, its neighbours, or how its steps are sliced.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "nnlab/data/running_mean.h"
#include "nnlab/engine/feed.h"
#include "nnlab/engine/passes.h"
#include "nnlab/engine/updater.h"

namespace nnlab {

// What the runs of a group must share.
struct Recipe {
  Network network;
  Optimizer optimizer = Optimizer::kSgd;
  Schedule schedule;
  size_t test_count = 0;
  InputForm form = InputForm::kDense;  // Any other needs Layout::kWithinRun.
  bool operator==(const Recipe&) const = default;
};

// What each run has for itself.
struct Entrant {
  Examples examples;
  Parameters start;
  Rates rates;
  Stream order;
};

// Means over a part of the examples; NaN if the part is empty.
struct Score {
  double loss = 0;
  double accuracy = 0;
};

// The numbers of one pass through the network, for one run. `row` counts within the pass.
class PassView {
 public:
  PassView(const Workspace& space, std::span<const uint32_t> example_rows, size_t run)
      : rows(example_rows), space_(space), run_(run) {}

  std::span<const uint32_t> rows;  // Which rows of the examples these are.

  float Output(size_t row, Neuron neuron) const {
    return Of(space_.Outputs(neuron.layer), row, neuron.index);
  }
  float Prediction(size_t row, size_t output) const {
    return Of(space_.Predictions(), row, output);
  }
  float Target(size_t row) const { return Of(space_.Targets(), row, 0); }
  float Loss(size_t row) const { return Of(space_.Losses(), row, 0); }
  size_t Choice(size_t row) const { return static_cast<size_t>(Of(space_.Choices(), row, 0)); }

 private:
  float Of(Grid grid, size_t row, size_t column) const {
    return *space_.OfRun(grid, run_).At(row, column);
  }

  const Workspace& space_;
  size_t run_;
};

using PassVisitor = std::function<void(const PassView&)>;

class Trainer {
 public:
  struct Snapshot {
    int64_t step = 0;
    Updater::State state;
    std::vector<std::optional<int64_t>> diverged;
  };

  // Within a run, there is one entrant.
  Trainer(const Kernels& kernels, Layout layout, const Recipe& recipe,
          std::vector<Entrant> entrants);
  Trainer(const Trainer&) = delete;  // Its planned steps point into it.
  Trainer& operator=(const Trainer&) = delete;

  size_t runs() const { return entrants_.size(); }
  int64_t step() const { return step_; }
  const Examples& ExamplesOf(size_t run) const { return entrants_[run].examples; }

  void Advance(int64_t steps);

  // Takes one step, and returns the terms of one run's update. Nothing if no update is ever made.
  std::optional<UpdateRecord> AdvanceAndRecord(size_t run);

  // The rows of a run's examples that the next step will use.
  std::vector<uint32_t> NextRows(size_t run);

  // For each run, the first epoch (from 1) that left a weight or a bias that is not finite.
  const std::vector<std::optional<int64_t>>& Diverged();

  // Neither of these changes any run.
  std::vector<Score> Evaluate(Part part);
  void Visit(size_t run, const Examples& examples, std::span<const uint32_t> rows,
             const PassVisitor& visit);

  Parameters ParametersOf(size_t run) const { return updater_.Read(run); }
  void SetParameters(size_t run, const Parameters& parameters) { updater_.Write(run, parameters); }
  void SetRates(size_t run, const Rates& rates) { updater_.SetRates(run, rates); }

  Snapshot Save() const { return {step_, updater_.state(), diverged_}; }
  void Restore(const Snapshot& snapshot);

 private:
  Batch NextBatch() const;
  void FollowMean(int64_t steps);
  bool Descends(size_t rows) const;
  void Train(Batch batch);
  void TrainWithinEpoch(int64_t end);
  void SumGradients(Batch batch);
  const Steps& Training(TrainingPlan plan);
  const Steps& Scoring(size_t rows);
  bool NoteDivergence();

  Schedule schedule_;
  std::vector<Entrant> entrants_;
  Workspace space_;
  Updater updater_;
  Feed feed_;
  std::optional<RunningMean> mean_;
  int64_t step_ = 0;
  std::vector<std::optional<int64_t>> diverged_;

  // Planned when first needed. A run has only a few kinds of pass.
  std::array<std::optional<Steps>, kPassRows + 1> scoring_;
  std::vector<std::pair<TrainingPlan, Steps>> training_;
};

}  // namespace nnlab
