// Memory Equivalent Capacity: how many random yes/no labels a network could be made to memorize.
// From Hoeiness, Harstad and Friedland, "From Tinkering to Engineering: Measurements in Tensorflow
// Playground". Cut links, skip links and the softmax head are our extension.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "nnlab/network/network.h"

namespace nnlab {

struct Capacity {
  size_t mec = 0;
  size_t direct = 0;               // The bits of the neurons that see inputs.
  std::vector<size_t> layer_bits;  // The bits that reach each layer, from the second on.
  size_t live_parameters = 0;      // Those on a path from an input to an output.
};

// `live` is as in Parameters.
Capacity CapacityOf(const Network& network, std::span<const uint8_t> live);

}  // namespace nnlab
