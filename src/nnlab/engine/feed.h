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
void LoadRows(const Workspace& space, size_t run, const Examples& examples,
              std::span<const uint32_t> rows);

class Feed {
 public:
  struct Run {
    const Examples* examples = nullptr;
    Stream order;
  };

  Feed(const Workspace& space, Schedule schedule, std::vector<Run> runs);

  // Loads a part of a batch that fits in one pass.
  void Load(Batch part);

  // The rows of a run's examples that a part of a batch stands for. Valid until the next call.
  std::span<const uint32_t> RowsOf(size_t run, Batch part);

 private:
  void Pack();
  void Reshuffle(int64_t epoch);

  const Workspace& space_;
  Schedule schedule_;
  std::vector<Run> runs_;
  std::vector<uint32_t> chosen_;

  int64_t shuffled_epoch_ = -1;
  std::vector<std::vector<uint32_t>> shuffled_;

  // A small training set that is used in order is kept as the workspace wants it, after a copy of
  // the examples that each epoch leaves over.
  int64_t carried_ = 0;
  Buffer packed_inputs_;
  Buffer packed_targets_;
  size_t input_floats_;  // Of one example, over all the runs.
  size_t target_floats_;
};

}  // namespace nnlab
