// One update, with every number that went into it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "nnlab/training/experiment.h"

namespace nnlab {

// Euclidean norms, over weights and biases.
struct GradientNorms {
  double data = 0;
  double penalty = 0;
  double total = 0;
};

// The batch's last example, as the network saw it before the update.
struct InspectedExample {
  uint32_t row = 0;
  float target = 0;
  std::vector<std::vector<float>> outputs;  // For each layer. The last are the logits.
  std::vector<float> predictions;
  float loss = 0;
};

struct Inspection {
  int64_t update = 0;          // Counted from 1.
  std::vector<uint32_t> rows;  // The batch.
  double batch_loss = 0;       // Its mean, before the update.
  InspectedExample example;
  float rate = 0;
  Parameters before;
  Parameters after;
  UpdateRecord terms;                      // 0 for a weight that is not a link.
  std::vector<GradientNorms> layer_norms;  // For each layer after the inputs.
  GradientNorms norms;

  float TotalGradient(size_t parameter) const {
    return terms.data_gradient[parameter] + terms.penalty_gradient[parameter];
  }
};

// Takes the next step of the trainer's first run. Nothing if the setup never updates.
std::optional<Inspection> InspectStep(const Network& network, float rate, Trainer& trainer);

// The link with the largest absolute total gradient; of equals, the one with the smallest (layer,
// target neuron, source neuron). Nothing if there are no links.
std::optional<size_t> SteepestWeight(const Network& network, const Inspection& inspection);

// Parameters are named as links name them: "x-h1.2" for a weight, and "h1.2" for a bias.
std::string ParameterName(const Wiring& wiring, size_t parameter);
size_t ParameterNamed(const Wiring& wiring, std::string_view name);  // Throws an InputError.

}  // namespace nnlab
