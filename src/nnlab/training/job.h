// A job is a group of trials that train together on one core.
#pragma once

#include <span>
#include <vector>

#include "nnlab/training/outcome.h"

namespace nnlab {

struct Job {
  Layout layout = Layout::kWithinRun;
  std::vector<Trial> trials;
  std::vector<size_t> places;  // Where each trial stood in the list that was planned.
};

// Groups trials onto lanes, in the layout that costs least, with the longest jobs first.
std::vector<Job> PlanJobs(std::span<const Trial> trials, size_t workers,
                          const Kernels& kernels = BestKernels());

// A job under way. It advances in slices, between which its driver can report progress or give up.
class JobRunner {
 public:
  explicit JobRunner(const Job& job, const Kernels& kernels = BestKernels());

  // Does some milliseconds of work, and returns whether any is left.
  bool Advance() { return Advance(slice_); }
  bool Advance(int64_t steps);

  double Progress() const;  // From 0 to 1.
  std::vector<Outcome> Finish();

 private:
  ExperimentPtr experiment_;
  Wanted wanted_;
  Trainer trainer_;
  int64_t slice_;
  std::vector<int64_t> curve_steps_;
  std::vector<Outcome> outcomes_;
};

// About how many steps one core takes in 10 ms.
int64_t StepsPerSlice(const Recipe& recipe, Layout layout, size_t runs, const Kernels& kernels);

}  // namespace nnlab
