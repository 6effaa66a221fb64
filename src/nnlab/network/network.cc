#include "nnlab/network/network.h"

#include <algorithm>

namespace nnlab {

size_t Network::ReadersOf(size_t source) const {
  size_t readers = 0;
  for (const Layer& layer : layers) {
    for (const Block& block : layer.blocks) readers += block.source == source ? 1 : 0;
    readers += std::count(layer.identities.begin(), layer.identities.end(), source);
  }
  return readers;
}

std::optional<size_t> Network::WeightBetween(Neuron from, Neuron to) const {
  for (const Block& block : layers[to.layer].blocks) {
    if (block.source == from.layer) {
      return block.offset + to.index * layers[from.layer].width + from.index;
    }
  }
  return std::nullopt;
}

}  // namespace nnlab
