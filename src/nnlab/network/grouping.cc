#include "nnlab/network/grouping.h"

namespace nnlab {
namespace {

// For each input, its group. Each position's letters are a group, and so is every other encoding.
std::vector<size_t> GroupOfEachInput(const Setup& setup) {
  std::vector<size_t> groups;
  for (const InputGroup& group : InputGroups(setup.strings)) {
    const size_t size = group.encoding == Encoding::kPositionLetter ? kLetters : group.count;
    while (groups.size() < group.end()) {
      groups.resize(groups.size() + size, groups.empty() ? 0 : groups.back() + 1);
    }
  }
  return groups;
}

// One neuron speaks for one class and against the rest, which for two classes says everything.
size_t NeuronsPerGroup(size_t outputs) { return outputs == 2 ? 1 : outputs; }

}  // namespace

size_t GroupLayerWidth(const Setup& setup, size_t outputs) {
  if (!setup.strings.group_gains) return 0;
  const std::vector<size_t> groups = GroupOfEachInput(setup);
  return groups.empty() ? 0 : (groups.back() + 1) * NeuronsPerGroup(outputs);
}

void WireGroups(const Setup& setup, size_t layer, Wiring& wiring) {
  const Network& network = wiring.network;
  const std::vector<size_t> groups = GroupOfEachInput(setup);
  const size_t outputs = network.outputs();
  const size_t per_group = NeuronsPerGroup(outputs);
  for (size_t index = 0; index < network.layers[layer].width; ++index) {
    const Neuron neuron = {layer, index};
    for (size_t input = 0; input < groups.size(); ++input) {
      if (groups[input] != index / per_group)
        wiring.live[*network.WeightBetween({0, input}, neuron)] = 0;
    }
    for (size_t output = 0; output < outputs; ++output) {
      const float gain =
          output == index % per_group ? 0.5F : -0.5F / static_cast<float>(outputs - 1);
      wiring.given_starts.emplace_back(*network.WeightBetween(neuron, {layer + 1, output}), gain);
    }
  }
}

}  // namespace nnlab
