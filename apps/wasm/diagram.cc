#include "wasm/diagram.h"

#include <algorithm>

#include "nnlab/setup/settings.h"

namespace nnlab::wasm {
namespace {

constexpr size_t kDrawnPerLayer = 10;

std::string LabelOf(const Experiment& experiment, Neuron neuron) {
  if (neuron.layer == 0) return experiment.data().inputs[neuron.index].label;
  return experiment.wiring().NameOf(neuron);
}

// A block of skip links has a weight for every pair of neurons, and most are no links.
bool IsLink(const Wiring& wiring, Neuron from, Neuron to) {
  const auto joins = [&](const Connection& skip) { return skip.from == from && skip.to == to; };
  return to.layer == from.layer + 1 || std::any_of(wiring.skips.begin(), wiring.skips.end(), joins);
}

std::string FunctionOf(const Experiment& experiment, size_t layer) {
  constexpr std::array kHeads = {"tanh", "softmax", "linear"};
  const Network& network = experiment.network();
  if (layer == network.last()) return kHeads[static_cast<size_t>(network.head)];
  return SettingFor(experiment.setup().preset, "activation")
      .field.choices[static_cast<size_t>(network.layers[layer].activation)];
}

}  // namespace

Diagram::Diagram(const Experiment& experiment) {
  const Network& network = experiment.network();
  for (size_t layer = 0; layer <= network.last(); ++layer) {
    for (size_t index = 0; index < std::min(network.layers[layer].width, kDrawnPerLayer); ++index) {
      neurons.push_back({layer, index});
    }
  }
  for (const Neuron to : neurons) {
    for (const Neuron from : neurons) {
      const std::optional<size_t> weight = network.WeightBetween(from, to);
      if (weight && IsLink(experiment.wiring(), from, to)) links.push_back({from, to, *weight});
    }
  }
}

Json DiagramJson(const Experiment& experiment, const Diagram& diagram) {
  const Wiring& wiring = experiment.wiring();
  Json json = {{"neurons", Json::array()}, {"links", Json::array()}};
  for (const Layer& layer : wiring.network.layers) json["widths"].push_back(layer.width);
  for (const Neuron neuron : diagram.neurons) {
    json["neurons"].push_back({{"name", wiring.NameOf(neuron)},
                               {"label", LabelOf(experiment, neuron)},
                               {"layer", neuron.layer},
                               {"index", neuron.index}});
  }
  for (const Connection& link : diagram.links) {
    json["links"].push_back({{"from", wiring.NameOf(link.from)},
                             {"to", wiring.NameOf(link.to)},
                             {"cut", wiring.live[link.parameter] == 0}});
  }
  return json;
}

Json NeuronJson(const Experiment& experiment, const Parameters& parameters, Neuron neuron) {
  const Wiring& wiring = experiment.wiring();
  const Layer& layer = wiring.network.layers[neuron.layer];
  Json json = {
      {"name", wiring.NameOf(neuron)},
      {"function", FunctionOf(experiment, neuron.layer)},
      {"previous", wiring.NameOf({neuron.layer, (neuron.index + layer.width - 1) % layer.width})},
      {"next", wiring.NameOf({neuron.layer, (neuron.index + 1) % layer.width})},
      {"bias", layer.bias ? parameters.values[*layer.bias + neuron.index] : 0},
      {"links", Json::array()},
      {"skippable", Json::array()}};
  for (size_t source = 0; source < neuron.layer; ++source) {
    for (Neuron from = {source, 0}; from.index < wiring.network.layers[source].width;
         ++from.index) {
      Json link = {{"from", wiring.NameOf(from)}, {"label", LabelOf(experiment, from)}};
      if (!IsLink(wiring, from, neuron)) {
        if (from.index < kDrawnPerLayer) json["skippable"].push_back(std::move(link));
        continue;
      }
      const size_t weight = *wiring.network.WeightBetween(from, neuron);
      link["weight"] = parameters.values[weight];
      link["state"] = wiring.live[weight] == 0       ? "cut"
                      : parameters.live[weight] == 0 ? "dead"
                                                     : "live";
      link["skips"] = source + 1 < neuron.layer;
      json["links"].push_back(std::move(link));
    }
  }
  return json;
}

}  // namespace nnlab::wasm
