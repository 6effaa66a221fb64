// The native driver: runs trials on threads. The page has its own, on Web Workers.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "nnlab/training/outcome.h"

namespace nnlab {

struct Threads {
  size_t count = 1;
  const Kernels* kernels = &BestKernels();
  // Called now and then on the caller's thread, with the share that is done. Return false to stop.
  std::function<bool(double)> proceed;
};

// One outcome for each trial, in order. After a stop, those that did not finish are empty.
std::vector<std::optional<Outcome>> RunTrials(std::span<const Trial> trials, const Threads& threads);

}  // namespace nnlab
