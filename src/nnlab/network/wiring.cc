#include "nnlab/network/wiring.h"

#include <algorithm>

#include "nnlab/setup/error.h"
#include "nnlab/setup/field.h"
#include "nnlab/setup/limits.h"

namespace nnlab {
namespace {

size_t OutputCount(Head head, size_t classes) {
  if (head == Head::kTanh && classes > 2) {
    throw InputError("head=tanh tells two classes apart, and this data has {}. Use head=softmax.",
                     classes);
  }
  return head == Head::kSoftmax ? classes : 1;
}

// The index of a neuron that is named by `prefix` and its number, counted from 1.
std::optional<size_t> Numbered(std::string_view name, std::string_view prefix, size_t count) {
  if (!name.starts_with(prefix)) return std::nullopt;
  const auto number = Range{1, static_cast<double>(count), true}.Read(name.substr(prefix.size()));
  return number ? std::optional(static_cast<size_t>(*number) - 1) : std::nullopt;
}

void NumberParameters(Network& network) {
  size_t count = 0;
  for (Layer& layer : network.layers) {
    for (Block& block : layer.blocks) {
      block.offset = count;
      count += layer.width * network.layers[block.source].width;
    }
  }
  if (count > limits::kWeights) {
    throw InputError("networkShape gives {} weights, and the limit is {}. Use narrower layers.",
                     count, limits::kWeights);
  }
  network.weight_count = count;
  for (size_t layer = 1; layer < network.layers.size(); ++layer) {
    network.layers[layer].bias = count;
    count += network.layers[layer].width;
  }
  network.parameter_count = count;
}

// An edit may name a neuron that a change of shape took away. It waits in the link, unused.
std::vector<Connection> Resolve(const std::vector<Wire>& wires, std::string_view key,
                                size_t least_jump, Wiring& wiring) {
  std::vector<Connection> found;
  Texts unused;
  for (const Wire& wire : wires) {
    const std::optional<Neuron> from = wiring.Find(wire.from);
    const std::optional<Neuron> to = wiring.Find(wire.to);
    if (from && to && to->layer >= from->layer + least_jump) {
      found.push_back({*from, *to});
    } else {
      unused.push_back(wire.from + "-" + wire.to);
    }
  }
  if (!unused.empty()) {
    wiring.warnings.push_back(
        fmt::format("{} names links that this network cannot have: {}.", key, Join(unused, ", ")));
  }
  return found;
}

void AddSkipBlocks(Wiring& wiring) {
  for (const Connection& skip : wiring.skips) {
    if (!wiring.network.WeightBetween(skip.from, skip.to)) {
      wiring.network.layers[skip.to.layer].blocks.push_back({.source = skip.from.layer});
    }
  }
}

}  // namespace

std::string Wiring::NameOf(Neuron neuron) const {
  if (neuron.layer == 0) return input_names[neuron.index];
  if (neuron.layer == network.last()) return fmt::format("out{}", neuron.index + 1);
  return fmt::format("h{}.{}", neuron.layer, neuron.index + 1);
}

std::optional<Neuron> Wiring::Find(std::string_view name) const {
  const auto input = std::find(input_names.begin(), input_names.end(), name);
  if (input != input_names.end())
    return Neuron{0, static_cast<size_t>(input - input_names.begin())};
  for (size_t layer = 1; layer <= network.last(); ++layer) {
    const std::string prefix = layer == network.last() ? "out" : fmt::format("h{}.", layer);
    if (const auto index = Numbered(name, prefix, network.layers[layer].width)) {
      return Neuron{layer, *index};
    }
  }
  return std::nullopt;
}

Wiring WireUp(const Setup& setup, std::vector<std::string> input_names, size_t classes) {
  Wiring wiring = {.network = {.head = HeadOf(setup)}, .input_names = std::move(input_names)};
  Network& network = wiring.network;
  network.layers.push_back({.width = wiring.input_names.size()});
  for (size_t hidden = 0; hidden < setup.shape.size(); ++hidden) {
    network.layers.push_back({.width = static_cast<size_t>(setup.shape[hidden]),
                              .activation = ActivationOf(setup, hidden),
                              .blocks = {{.source = hidden}}});
  }
  network.layers.push_back(
      {.width = OutputCount(network.head, classes), .blocks = {{.source = network.last()}}});
  wiring.skips = Resolve(setup.skips, "skip", 2, wiring);
  AddSkipBlocks(wiring);
  NumberParameters(network);

  wiring.live.resize(network.weight_count);
  network.ForEachConnection([&](const Connection& link) {
    wiring.live[link.parameter] = link.to.layer == link.from.layer + 1 ? 1 : 0;
  });
  for (Connection& skip : wiring.skips) {
    skip.parameter = *network.WeightBetween(skip.from, skip.to);
    wiring.live[skip.parameter] = 1;
  }
  for (const Connection& cut : Resolve(setup.cuts, "cut", 1, wiring)) {
    if (const auto weight = network.WeightBetween(cut.from, cut.to)) wiring.live[*weight] = 0;
  }
  return wiring;
}

}  // namespace nnlab
