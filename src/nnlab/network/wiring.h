// Builds the network that a setup describes, with its cut and skip links.
#pragma once

#include <string>
#include <vector>

#include "nnlab/network/network.h"
#include "nnlab/setup/setup.h"

namespace nnlab {

struct Wiring {
  Network network;
  std::vector<std::string> input_names;
  std::vector<uint8_t> live;  // As in Parameters, before any training.
  std::vector<Connection> skips;
  std::vector<std::pair<size_t, float>> given_starts;  // Weights that do not start at random.
  std::vector<std::string> warnings;

  std::string NameOf(Neuron neuron) const;
  std::optional<Neuron> Find(std::string_view name) const;
};

// `classes` is 0 for regression. Throws an InputError past the limits.
Wiring WireUp(const Setup& setup, std::vector<std::string> input_names, size_t classes);

}  // namespace nnlab
