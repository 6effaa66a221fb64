#include "nnlab/analysis/inspector.h"

#include <cmath>

#include "nnlab/setup/error.h"
#include "nnlab/setup/text.h"

namespace nnlab {
namespace {

// Of layers that share a bias, the last.
Neuron NeuronOfBias(const Network& network, size_t parameter) {
  for (size_t layer = network.last();; --layer) {
    const std::optional<size_t> first = network.layers[layer].bias;
    if (first && parameter - *first < network.layers[layer].width)
      return {layer, parameter - *first};
  }
}

InspectedExample ExampleIn(const Network& network, const PassView& pass, size_t row) {
  InspectedExample example = {
      .row = pass.rows[row], .target = pass.Target(row), .loss = pass.Loss(row)};
  for (size_t layer = 0; layer < network.layers.size(); ++layer) {
    std::vector<float>& outputs = example.outputs.emplace_back(network.layers[layer].width);
    for (size_t index = 0; index < outputs.size(); ++index)
      outputs[index] = pass.Output(row, {layer, index});
  }
  for (size_t output = 0; output < network.outputs(); ++output) {
    example.predictions.push_back(pass.Prediction(row, output));
  }
  return example;
}

void AddNorms(const Network& network, Inspection& inspection) {
  inspection.layer_norms.resize(network.last());
  const auto add = [&](size_t layer, size_t parameter) {
    const auto square = [](double value) { return value * value; };
    for (GradientNorms* sums : {&inspection.layer_norms[layer - 1], &inspection.norms}) {
      sums->data += square(inspection.terms.data_gradient[parameter]);
      sums->penalty += square(inspection.terms.penalty_gradient[parameter]);
      sums->total += square(inspection.TotalGradient(parameter));
    }
  };
  network.ForEachConnection([&](const Connection& link) { add(link.to.layer, link.parameter); });
  for (size_t parameter = network.weight_count; parameter < network.parameter_count; ++parameter) {
    add(NeuronOfBias(network, parameter).layer, parameter);
  }
  const auto root = [](GradientNorms& sums) {
    sums = {std::sqrt(sums.data), std::sqrt(sums.penalty), std::sqrt(sums.total)};
  };
  for (GradientNorms& sums : inspection.layer_norms) root(sums);
  root(inspection.norms);
}

}  // namespace

std::optional<Inspection> InspectStep(const Network& network, float rate, Trainer& trainer) {
  Inspection inspection = {.update = trainer.step() + 1,
                           .rows = trainer.NextRows(0),
                           .rate = rate,
                           .before = trainer.ParametersOf(0)};
  trainer.Visit(0, trainer.ExamplesOf(0), inspection.rows, [&](const PassView& pass) {
    for (size_t row = 0; row < pass.rows.size(); ++row) {
      inspection.batch_loss += pass.Loss(row) / static_cast<double>(inspection.rows.size());
    }
    inspection.example = ExampleIn(network, pass, pass.rows.size() - 1);
  });
  std::optional<UpdateRecord> terms = trainer.AdvanceAndRecord(0);
  if (!terms) return std::nullopt;
  for (size_t weight = 0; weight < network.weight_count; ++weight) {
    if (inspection.before.live[weight] != 0) continue;
    terms->data_gradient[weight] = terms->penalty_gradient[weight] = terms->direction[weight] = 0;
  }
  inspection.terms = std::move(*terms);
  inspection.after = trainer.ParametersOf(0);
  AddNorms(network, inspection);
  return inspection;
}

std::optional<size_t> SteepestWeight(const Network& network, const Inspection& inspection) {
  const auto rank = [&](const Connection& link) {
    return std::tuple(-std::abs(inspection.TotalGradient(link.parameter)), link.to.layer,
                      link.to.index, link.from.layer, link.from.index);
  };
  std::optional<Connection> steepest;
  network.ForEachConnection([&](const Connection& link) {
    if (inspection.before.live[link.parameter] == 0) return;
    if (!steepest || rank(link) < rank(*steepest)) steepest = link;
  });
  return steepest ? std::optional(steepest->parameter) : std::nullopt;
}

std::string ParameterName(const Wiring& wiring, size_t parameter) {
  const Network& network = wiring.network;
  if (parameter >= network.weight_count) return wiring.NameOf(NeuronOfBias(network, parameter));
  std::string name;
  network.ForEachConnection([&](const Connection& link) {
    if (link.parameter == parameter) name = wiring.NameOf(link.from) + "-" + wiring.NameOf(link.to);
  });
  return name;
}

size_t ParameterNamed(const Wiring& wiring, std::string_view name) {
  const std::vector<std::string_view> ends = Split(name, "-");
  const std::optional<Neuron> from = wiring.Find(ends.front());
  const std::optional<Neuron> to = wiring.Find(ends.back());
  if (from && to && ends.size() == 2) {
    if (const auto weight = wiring.network.WeightBetween(*from, *to)) return *weight;
  }
  if (to && ends.size() == 1) {
    if (const auto bias = wiring.network.layers[to->layer].bias) return *bias + to->index;
  }
  throw InputError(
      "The network has no weight {}. Name a link by its ends, such as {}, or a bias by its neuron, "
      "such as out1.",
      Quote(name), ParameterName(wiring, 0));
}

}  // namespace nnlab
