#include "nnlab/network/network.h"

namespace nnlab {

std::optional<size_t> Network::WeightBetween(Neuron from, Neuron to) const {
  for (const Block& block : layers[to.layer].blocks) {
    if (block.source == from.layer) {
      return block.offset + to.index * layers[from.layer].width + from.index;
    }
  }
  return std::nullopt;
}

}  // namespace nnlab
