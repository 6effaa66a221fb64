// The part of a network that the page draws: the first neurons of each layer, and their links.
#pragma once

#include <vector>

#include "nnlab/setup/json.h"
#include "nnlab/training/experiment.h"

namespace nnlab::wasm {

struct Diagram {
  explicit Diagram(const Experiment& experiment);

  std::vector<Neuron> neurons;
  std::vector<Connection> links;
};

Json DiagramJson(const Experiment& experiment, const Diagram& diagram);

// A neuron's formula with its present numbers, and the skip links that it could take.
Json NeuronJson(const Experiment& experiment, const Parameters& parameters, Neuron neuron);

}  // namespace nnlab::wasm
