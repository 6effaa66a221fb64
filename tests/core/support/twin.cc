#include "support/twin.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

namespace nnlab {
namespace {

double TwinActivate(Activation activation, double z) {
  switch (activation) {
    case Activation::kRelu:
      return std::max(z, 0.0);
    case Activation::kTanh:
      return std::tanh(z);
    case Activation::kSigmoid:
      return 1 / (1 + std::exp(-z));
    case Activation::kLeakyRelu:
      return z > 0 ? z : 0.01 * z;
    case Activation::kElu:
      return z > 0 ? z : std::expm1(z);
    case Activation::kSilu:
      return z / (1 + std::exp(-z));
    case Activation::kSine:
      return std::sin(z);
    case Activation::kLinear:
      break;
  }
  return z;
}

double TwinHead(Head head, const std::vector<double>& logits, double target) {
  if (head == Head::kLinear) return 0.5 * std::pow(logits[0] - target, 2);
  if (head == Head::kTanh) return 0.5 * std::pow(std::tanh(logits[0]) - (target == 0 ? 1 : -1), 2);
  const double largest = *std::max_element(logits.begin(), logits.end());
  double sum = 0;
  for (const double logit : logits) sum += std::exp(logit - largest);
  return largest + std::log(sum) - logits[static_cast<size_t>(target)];
}

}  // namespace

TwinPass TwinLoss(const Network& network, std::span<const double> parameters,
                  const Examples& examples, std::span<const uint32_t> rows) {
  TwinPass pass;
  for (const uint32_t row : rows) {
    std::vector<float> inputs(network.inputs());
    examples.CopyInputs(row, inputs.data());
    std::vector<std::vector<double>> outputs = {{inputs.begin(), inputs.end()}};
    for (size_t index = 1; index < network.layers.size(); ++index) {
      const Layer& layer = network.layers[index];
      std::vector<double> values(layer.width);
      for (size_t to = 0; to < layer.width; ++to) {
        double z = layer.bias ? parameters[*layer.bias + to] : 0;
        for (const Block& block : layer.blocks) {
          const std::vector<double>& sources = outputs[block.source];
          for (size_t from = 0; from < sources.size(); ++from) {
            z += parameters[block.offset + to * sources.size() + from] * sources[from];
          }
        }
        for (const size_t source : layer.identities) z += outputs[source][to];
        if (layer.activation == Activation::kRelu || layer.activation == Activation::kLeakyRelu) {
          pass.nearest_kink = std::min(pass.nearest_kink, std::abs(z));
        }
        values[to] = TwinActivate(layer.activation, z);
      }
      outputs.push_back(std::move(values));
    }
    pass.loss += TwinHead(network.head, outputs.back(), examples.Target(row)) /
                 static_cast<double>(rows.size());
  }
  return pass;
}

double TwinGradient(const Network& network, std::vector<double> parameters, size_t parameter,
                    const Examples& examples, std::span<const uint32_t> rows) {
  constexpr double kStep = 1e-7;
  parameters[parameter] += kStep;
  const double above = TwinLoss(network, parameters, examples, rows).loss;
  parameters[parameter] -= 2 * kStep;
  return (above - TwinLoss(network, parameters, examples, rows).loss) / (2 * kStep);
}

size_t ExpectStepLikeTwin(const Network& network, Trainer& trainer, size_t run, Stream random) {
  const std::vector<float> values = trainer.ParametersOf(run).values;
  const std::vector<double> parameters(values.begin(), values.end());
  const Examples& examples = trainer.ExamplesOf(run);
  const double loss = TwinLoss(network, parameters, examples, examples.test).loss;
  EXPECT_NEAR(trainer.Evaluate(Part::kTest)[run].loss, loss, 1e-5 * (1 + loss));

  const std::vector<uint32_t> rows = trainer.NextRows(run);
  const std::optional<UpdateRecord> record = trainer.AdvanceAndRecord(run);
  if (!record || values.empty() ||
      TwinLoss(network, parameters, examples, rows).nearest_kink < 1e-5) {
    return 0;
  }
  // With sparse inputs most gradients are 0, so most are taken from among those that are not.
  std::vector<size_t> chosen = {values.size() - 1};
  for (int tries = 0; tries < 500 && chosen.size() < 10; ++tries) {
    const size_t parameter = Below(random, values.size());
    if (tries < 4 || std::abs(record->data_gradient[parameter]) > 1e-3) chosen.push_back(parameter);
  }
  size_t telling = 0;
  for (const size_t parameter : chosen) {
    const double expected = TwinGradient(network, parameters, parameter, examples, rows);
    EXPECT_NEAR(record->data_gradient[parameter], expected,
                5e-5 * (1 + loss) + 1e-3 * std::abs(expected))
        << "parameter " << parameter;
    telling += std::abs(expected) > 1e-3 ? 1 : 0;
  }
  return telling;
}

}  // namespace nnlab
