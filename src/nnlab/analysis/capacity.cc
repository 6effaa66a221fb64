#include "nnlab/analysis/capacity.h"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

namespace nnlab {
namespace {

// The neurons, numbered layer after layer, and the links on some path from an input to an output.
struct LiveGraph {
  std::vector<uint32_t> first_of_layer;        // With the number of neurons at the end.
  std::vector<std::vector<uint32_t>> feeders;  // For each neuron, those that are no inputs.
  std::vector<size_t> input_links;
  size_t weights = 0;

  uint32_t NumberOf(Neuron neuron) const {
    return first_of_layer[neuron.layer] + static_cast<uint32_t>(neuron.index);
  }
  bool Lives(uint32_t neuron) const { return input_links[neuron] > 0 || !feeders[neuron].empty(); }
};

LiveGraph LiveGraphOf(const Network& network, std::span<const uint8_t> live) {
  LiveGraph graph = {.first_of_layer = {0}};
  for (const Layer& layer : network.layers) {
    graph.first_of_layer.push_back(graph.first_of_layer.back() +
                                   static_cast<uint32_t>(layer.width));
  }
  const uint32_t count = graph.first_of_layer.back();
  graph.feeders.resize(count);
  graph.input_links.resize(count);
  std::vector<size_t> weights(count);
  const auto link = [&](Neuron from, Neuron to, size_t weight) {
    if (from.layer == 0) {
      ++graph.input_links[graph.NumberOf(to)];
    } else if (graph.Lives(graph.NumberOf(from))) {
      graph.feeders[graph.NumberOf(to)].push_back(graph.NumberOf(from));
    } else {
      return;
    }
    weights[graph.NumberOf(to)] += weight;
  };
  network.ForEachConnection([&](const Connection& each) {
    if (live[each.parameter] != 0) link(each.from, each.to, 1);
  });

  for (const size_t source : network.layers.back().identities) {
    for (size_t index = 0; index < network.outputs(); ++index)
      link({source, index}, {network.last(), index}, 0);
  }

  std::vector<bool> heard(count);
  for (uint32_t neuron = count; neuron-- > 0;) {
    if (heard[neuron] || neuron >= graph.first_of_layer[network.last()]) {
      for (const uint32_t feeder : graph.feeders[neuron]) heard[feeder] = true;
      graph.weights += weights[neuron];
    } else {
      graph.feeders[neuron].clear();
      graph.input_links[neuron] = 0;
    }
  }
  return graph;
}

// The most paths that share no neuron, each from a neuron that sees inputs to one of some ends: a
// maximum flow with capacity 1 at each neuron, by augmenting paths that are searched backwards.
class DisjointPaths {
 public:
  explicit DisjointPaths(const LiveGraph& graph)
      : graph_(graph), next_(graph.feeders.size(), kFree), marks_(graph.feeders.size()) {}

  // What a failed search has seen can lead nowhere until a search succeeds, so its marks stay.
  bool AddPathTo(uint32_t end) {
    if (!Claim(end)) return false;
    next_[end] = kEnd;
    ++search_;
    return true;
  }

 private:
  static constexpr uint32_t kFree = ~uint32_t{0};
  static constexpr uint32_t kEnd = kFree - 1;

  struct Marks {
    uint32_t claimed = 0;
    uint32_t fed = 0;
  };

  // Makes a neuron's signal available, if need be by feeding its present taker from elsewhere.
  bool Claim(uint32_t neuron) {
    if (std::exchange(marks_[neuron].claimed, search_) == search_) return false;
    return next_[neuron] != kEnd && Feed(next_[neuron] == kFree ? neuron : next_[neuron]);
  }

  bool Feed(uint32_t neuron) {
    if (std::exchange(marks_[neuron].fed, search_) == search_) return false;
    if (graph_.input_links[neuron] > 0) return true;
    for (const bool free : {true, false}) {
      for (const uint32_t feeder : graph_.feeders[neuron]) {
        if ((next_[feeder] == kFree) != free || !Claim(feeder)) continue;
        next_[feeder] = neuron;
        return true;
      }
    }
    // The path may go round this neuron altogether.
    if (next_[neuron] == kFree || !Claim(neuron)) return false;
    next_[neuron] = kFree;
    return true;
  }

  const LiveGraph& graph_;
  std::vector<uint32_t> next_;  // The neuron after each on its path.
  std::vector<Marks> marks_;
  uint32_t search_ = 1;
};

size_t BitsInto(const LiveGraph& graph, size_t layer) {
  std::vector<bool> ends(graph.feeders.size());
  for (uint32_t to = graph.first_of_layer[layer]; to < graph.first_of_layer[layer + 1]; ++to) {
    for (const uint32_t feeder : graph.feeders[to]) ends[feeder] = true;
  }
  DisjointPaths paths(graph);
  size_t bits = 0;
  for (uint32_t end = 0; end < ends.size(); ++end)
    bits += ends[end] && paths.AddPathTo(end) ? 1 : 0;
  return bits;
}

}  // namespace

Capacity CapacityOf(const Network& network, std::span<const uint8_t> live) {
  const LiveGraph graph = LiveGraphOf(network, live);
  Capacity capacity;
  std::set<size_t> biases;  // Layers may share them.
  for (size_t layer = 1; layer <= network.last(); ++layer) {
    const std::optional<size_t> bias = network.layers[layer].bias;
    std::vector<size_t> terms;
    for (size_t index = 0; index < network.layers[layer].width; ++index) {
      const uint32_t neuron = graph.NumberOf({layer, index});
      const size_t links = graph.input_links[neuron];
      terms.push_back(links > 0 && bias ? links + 1 : links);
      if (bias && graph.Lives(neuron)) biases.insert(*bias + index);
    }
    capacity.direct += std::accumulate(terms.begin(), terms.end(), size_t{0});
    // Adding a number to every logit changes nothing, so one of them is redundant.
    if (layer == network.last() && terms.size() > 1) {
      capacity.direct -= *std::min_element(terms.begin(), terms.end());
    }
    if (layer >= 2) capacity.layer_bits.push_back(BitsInto(graph, layer));
  }
  capacity.mec =
      std::accumulate(capacity.layer_bits.begin(), capacity.layer_bits.end(), capacity.direct);
  capacity.live_parameters = graph.weights + biases.size();
  return capacity;
}

}  // namespace nnlab
