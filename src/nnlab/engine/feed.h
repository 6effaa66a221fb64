// Copies examples into a workspace, each run's into its own lane.
#pragma once

#include <span>
#include <vector>

#include "nnlab/data/examples.h"
#include "nnlab/engine/schedule.h"
#include "nnlab/engine/workspace.h"
#include "nnlab/numeric/random.h"

namespace nnlab {

// Loads rows of `examples` as the first rows of the next pass, in one lane.
void LoadRows(Workspace& space, size_t run, const Examples& examples,
              std::span<const uint32_t> rows);

// Sparse passes do not need their inputs as the first layer's outputs. This writes them there too.
void ShowInputs(const Workspace& space, const Examples& examples, std::span<const uint32_t> rows);

class Feed {
 public:
  struct Run {
    const Examples* examples = nullptr;
    Stream order;
  };

  // Examples that are used in order can stay in the workspace, after a copy of those that each
  // epoch leaves over.
  static size_t ExamplesToKeep(const Schedule& schedule);

  Feed(Workspace& space, Schedule schedule, std::vector<Run> runs);

  // Loads a part of a batch that fits in one pass.
  void Load(Batch part) {
    if (space_.form != InputForm::kDense) {
      return LoadRows(space_, 0, *runs_.front().examples, RowsOf(0, part));
    }
    if (!Holds(part)) GatherFrom(part);
    space_.SetWindow(kPassRows + static_cast<size_t>(part.first - held_.first));
  }

  // The rows of a run's examples that a part of a batch stands for. Valid until the next call.
  std::span<const uint32_t> RowsOf(size_t run, Batch part);

 private:
  bool Holds(Batch part) const {
    return part.first >= held_.first && part.first + part.count <= held_.first + held_.count &&
           (part.epoch == held_.epoch || schedule_.order == Order::kInOrder);
  }
  void GatherFrom(Batch part);
  void Reshuffle(int64_t epoch);

  Workspace& space_;
  Schedule schedule_;
  std::vector<Run> runs_;
  std::vector<uint32_t> chosen_;

  int64_t shuffled_epoch_ = -1;
  std::vector<std::vector<uint32_t>> shuffled_;

  Batch held_;  // The places whose examples are in the workspace's kept rows.
};

}  // namespace nnlab
