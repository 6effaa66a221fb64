// Runs a network forward with given parameters, on the engine's own kernels.
#pragma once

#include <span>

#include "nnlab/engine/trainer.h"

namespace nnlab {

class Predictor {
 public:
  Predictor(const Network& network, const Parameters& parameters)
      : trainer_(BestKernels(), Layout::kWithinRun,
                 {.network = network, .schedule = {.order = Order::kReshuffle, .train_count = 1}},
                 {{.start = parameters}}) {}

  void SetParameters(const Parameters& parameters) { trainer_.SetParameters(0, parameters); }

  void Visit(const Examples& examples, std::span<const uint32_t> rows, const PassVisitor& visit) {
    trainer_.Visit(0, examples, rows, visit);
  }

 private:
  Trainer trainer_;
};

}  // namespace nnlab
