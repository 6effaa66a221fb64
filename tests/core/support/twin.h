// The network's mathematics again, in plain double precision, to check the engine against.
#pragma once

#include <span>
#include <vector>

#include "nnlab/engine/trainer.h"

namespace nnlab {

struct TwinPass {
  double loss = 0;            // The mean over the rows.
  double nearest_kink = 1e9;  // How close any ReLU's sum comes to 0, where slopes jump.
};

TwinPass TwinLoss(const Network& network, std::span<const double> parameters,
                  const Examples& examples, std::span<const uint32_t> rows);

// d loss / d parameter, by central differences.
double TwinGradient(const Network& network, std::vector<double> parameters, size_t parameter,
                    const Examples& examples, std::span<const uint32_t> rows);

// Takes one step, and expects a run's test loss and some of its gradients to be the twin's. Returns
// how many of those were large enough for a wrong sign to show.
size_t ExpectStepLikeTwin(const Network& network, Trainer& trainer, size_t run, Stream random);

}  // namespace nnlab
