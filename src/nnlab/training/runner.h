// What long work (sweeps, diagnosis, repair, grading, races) asks of whoever runs its trials.
//
// Long work is a function `void Work(..., Runner&, Result& so_far)`. It decides on whole rounds of
// trials only, and depends on nothing but its arguments and their outcomes. So it gives one result
// on any number of threads, and can be paused and replayed. `so_far` is kept fit to show whenever
// Run is called.
#pragma once

#include <exception>
#include <span>
#include <string>
#include <vector>

#include "nnlab/training/outcome.h"

namespace nnlab {

// What a round is for, and about how much of the whole work is done before and after it.
struct Stage {
  std::string label;
  double from = 0;
  double to = 1;
};

// Thrown through long work when its runner goes no further.
class Stopped : public std::exception {};

class Runner {
 public:
  virtual ~Runner() = default;

  // One outcome for each trial, in order. May throw Stopped.
  virtual std::vector<Outcome> Run(std::span<const Trial> trials, const Stage& stage) = 0;
};

}  // namespace nnlab
