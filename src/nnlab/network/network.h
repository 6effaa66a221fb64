// The structure of a network: a forward graph of layers over one flat array of parameters.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "nnlab/setup/setup.h"

namespace nnlab {

// The links from one earlier layer into a layer.
struct Block {
  size_t source = 0;
  // Where its weights start among the parameters: all those into the first neuron, then the next.
  size_t offset = 0;
  bool skips = false;  // Whether it is there only for skip links, which are few of its weights.
  bool operator==(const Block&) const = default;
};

// A layer adds its blocks to its bias, in order, then its identities, and applies its activation.
struct Layer {
  size_t width = 0;
  Activation activation = Activation::kLinear;
  std::vector<Block> blocks;
  // Blocks without weights: earlier layers of the same width, whose outputs are added as they are.
  std::vector<size_t> identities;
  std::optional<size_t>
      bias;  // Where its biases start among the parameters. Layers may share them.
  bool operator==(const Layer&) const = default;
};

struct Neuron {
  size_t layer = 0;
  size_t index = 0;
  bool operator==(const Neuron&) const = default;
};

struct Connection {
  Neuron from;
  Neuron to;
  size_t parameter = 0;
  bool skips = false;  // As its block does.
};

struct Network {
  // The first layer is the inputs. The last is linear, and the head turns it into a prediction.
  std::vector<Layer> layers;
  Head head = Head::kTanh;
  size_t weight_count = 0;  // The weights come first, and the biases after them.
  size_t parameter_count = 0;

  bool operator==(const Network&) const = default;

  size_t inputs() const { return layers.front().width; }
  size_t outputs() const { return layers.back().width; }
  size_t last() const { return layers.size() - 1; }

  // The layer that holds each track's logits.
  std::vector<size_t> TrackEnds() const {
    return layers.back().identities.empty() ? std::vector{last()} : layers.back().identities;
  }

  // How many blocks and identities take a layer's outputs.
  size_t ReadersOf(size_t source) const;

  // The parameter that joins two neurons, if a block joins their layers.
  std::optional<size_t> WeightBetween(Neuron from, Neuron to) const;

  // Visits every weight, in the order of (layer, block, target neuron, source neuron).
  template <class Visit>
  void ForEachConnection(Visit visit) const {
    for (size_t layer = 1; layer < layers.size(); ++layer) {
      for (const Block& block : layers[layer].blocks) {
        size_t parameter = block.offset;
        for (size_t to = 0; to < layers[layer].width; ++to) {
          for (size_t from = 0; from < layers[block.source].width; ++from) {
            visit(Connection{{block.source, from}, {layer, to}, parameter++, block.skips});
          }
        }
      }
    }
  }
};

// The values of a network's parameters.
struct Parameters {
  std::vector<float> values;
  // For each weight, whether it is a link. One that is cut, killed by L1, or left out of a block of
  // skip links stays at 0.
  std::vector<uint8_t> live;
  bool operator==(const Parameters&) const = default;
};

}  // namespace nnlab
