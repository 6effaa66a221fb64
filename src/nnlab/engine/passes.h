// The forward and backward passes through a network, as steps over a workspace.
#pragma once

#include "nnlab/engine/steps.h"
#include "nnlab/engine/workspace.h"

namespace nnlab {

// From `rows` inputs and targets to every neuron's output, the predictions and the losses.
Steps ScoringPass(const Workspace& space, const Buffer& parameters, size_t rows);

struct TrainingPlan {
  size_t rows = 0;
  size_t batch_size = 0;
  GradientUse use = GradientUse::kStore;
  bool operator==(const TrainingPlan&) const = default;
};

// From inputs and targets to their share of the gradient of the batch's mean loss. `rates` has a
// vector for each plane.
Steps TrainingPass(const Workspace& space, const Buffer& parameters, const Buffer& gradients,
                   const Buffer& rates, TrainingPlan plan);

}  // namespace nnlab
