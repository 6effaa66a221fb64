#include "nnlab/network/wiring.h"

#include <algorithm>

#include "nnlab/network/grouping.h"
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

// Returns the track's last layer.
size_t AddTrack(const Setup& setup, const std::vector<int>& shape, size_t outputs, Network& network,
                std::vector<size_t>& grouped) {
  size_t source = 0;
  const auto add = [&](size_t width, Activation activation) {
    network.layers.push_back({.width = width, .activation = activation, .blocks = {{source}}});
    source = network.last();
  };
  for (size_t hidden = 0; hidden < shape.size(); ++hidden)
    add(shape[hidden], ActivationOf(setup, hidden));
  if (const size_t width = GroupLayerWidth(setup, outputs); width > 0 && shape.empty()) {
    add(width, Activation::kLinear);
    grouped.push_back(source);
  }
  add(outputs, shape.empty() ? Activation::kLinear : setup.track_activation);
  return source;
}

// The last layer adds up the tracks, unless a lone linear one can be that layer itself. Returns the
// layers that are to be grouped.
std::vector<size_t> AddTracks(const Setup& setup, size_t outputs, Network& network) {
  std::vector<size_t> grouped;
  std::vector<size_t> ends = {AddTrack(setup, setup.shape, outputs, network, grouped)};
  for (const std::vector<int>& shape : setup.extra_tracks)
    ends.push_back(AddTrack(setup, shape, outputs, network, grouped));
  if (ends.size() > 1 || network.layers.back().activation != Activation::kLinear) {
    network.layers.push_back({.width = outputs, .identities = ends});
  }
  return grouped;
}

void NumberParameters(OutputBias output_bias, const std::vector<size_t>& grouped,
                      Network& network) {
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
  const std::vector<size_t> ends = network.TrackEnds();
  for (size_t layer = 1; layer <= ends.back(); ++layer) {
    const bool is_end = std::find(ends.begin(), ends.end(), layer) != ends.end();
    const bool is_grouped = std::find(grouped.begin(), grouped.end(), layer) != grouped.end();
    if (is_grouped || (is_end && output_bias == OutputBias::kNone)) continue;
    if (is_end && output_bias == OutputBias::kShared && layer != ends.front()) {
      network.layers[layer].bias = network.layers[ends.front()].bias;
      continue;
    }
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
      wiring.network.layers[skip.to.layer].blocks.push_back(
          {.source = skip.from.layer, .skips = true});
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
  const std::vector<size_t> grouped = AddTracks(setup, OutputCount(network.head, classes), network);
  wiring.skips = Resolve(setup.skips, "skip", 2, wiring);
  AddSkipBlocks(wiring);
  NumberParameters(setup.output_bias, grouped, network);

  wiring.live.resize(network.weight_count);
  network.ForEachConnection(
      [&](const Connection& link) { wiring.live[link.parameter] = link.skips ? 0 : 1; });
  for (const size_t layer : grouped) WireGroups(setup, layer, wiring);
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
