// The native driver: runs trials on threads. The page has its own, on Web Workers.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "nnlab/training/runner.h"

namespace nnlab {

// The processors that this process may use.
size_t CoreCount();

struct Threads {
  size_t count = 1;
  const Kernels* kernels = &BestKernels();
  // Called now and then on the caller's thread, with a label and the share that is done. Return
  // false to stop.
  std::function<bool(std::string_view, double)> proceed;
};

// One outcome for each trial, in order. After a stop, those that did not finish are empty.
std::vector<std::optional<Outcome>> RunTrials(std::span<const Trial> trials, const Threads& threads,
                                              const Stage& stage = {"Training"});

class ThreadRunner : public Runner {
 public:
  explicit ThreadRunner(Threads threads) : threads_(std::move(threads)) {}
  std::vector<Outcome> Run(std::span<const Trial> trials, const Stage& stage) override;

 private:
  Threads threads_;
};

}  // namespace nnlab
