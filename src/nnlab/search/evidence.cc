#include "nnlab/search/evidence.h"

#include <algorithm>

#include "nnlab/training/predictor.h"

namespace nnlab {
namespace {

constexpr size_t kExamplesLookedAt = 200;
constexpr int kUpdatesLookedAt = 8;

double RootMeanSquare(std::span<const float> values) {
  double sum = 0;
  for (const double value : values) sum += value * value;
  return values.empty() ? 0 : std::sqrt(sum / static_cast<double>(values.size()));
}

// The gradient of a bias is the gradient at its neuron. A layer without biases shows its weights',
// and one that only adds up others shows the layer before it.
std::span<const float> GradientAtLayer(const Network& network, size_t place,
                                       std::span<const float> gradient) {
  if (place == 0) return {};
  const Layer& layer = network.layers[place];
  if (layer.bias) return gradient.subspan(*layer.bias, layer.width);
  if (layer.blocks.empty()) return GradientAtLayer(network, place - 1, gradient);
  const Block& block = layer.blocks.front();
  return gradient.subspan(block.offset, layer.width * network.layers[block.source].width);
}

struct NeuronTally {
  size_t flat = 0;
  size_t zero = 0;
  size_t as_neighbour = 0;
  float largest_weight = 0;
};

bool IsFlat(Activation activation, float output) {
  if (activation == Activation::kSigmoid) return std::abs(2 * output - 1) > 0.99F;
  return activation == Activation::kTanh && std::abs(output) > 0.99F;
}

void TallyPass(const Network& network, const PassView& pass,
               std::vector<std::vector<NeuronTally>>& tallies) {
  for (size_t layer = 1; layer < network.last(); ++layer) {
    const size_t width = network.layers[layer].width;
    for (size_t row = 0; row < pass.rows.size(); ++row) {
      for (size_t index = 0; index < width; ++index) {
        const float output = pass.Output(row, {layer, index});
        NeuronTally& tally = tallies[layer][index];
        tally.flat += IsFlat(network.layers[layer].activation, output) ? 1 : 0;
        tally.zero += output == 0 ? 1 : 0;
        tally.as_neighbour += output == pass.Output(row, {layer, (index + 1) % width}) ? 1 : 0;
      }
    }
  }
}

NeuronState StateFrom(const NeuronTally& tally, const Layer& layer, size_t examples) {
  if (10 * tally.flat >= 9 * examples) return NeuronState::kSaturated;
  if (tally.largest_weight < 0.01F) return NeuronState::kSilenced;
  if (layer.activation == Activation::kRelu && 50 * tally.zero >= 49 * examples)
    return NeuronState::kDead;
  if (layer.width > 1 && tally.as_neighbour == examples) return NeuronState::kTwin;
  return NeuronState::kWorking;
}

double LargestRise(const Outcome& outcome) {
  double rise = 0;
  for (size_t point = 1; point < outcome.curve.size(); ++point) {
    const double step =
        outcome.curve[point][Metric::kTrainLoss] - outcome.curve[point - 1][Metric::kTrainLoss];
    if (step > rise) rise = step;
  }
  return rise;
}

}  // namespace

double BaselineLoss(const Experiment& experiment) {
  const Examples examples = experiment.source().Draw(experiment.setup().seed).examples;
  const Head head = experiment.network().head;
  const auto count = static_cast<double>(examples.train.size());
  double loss = 0;
  if (head == Head::kSoftmax) {
    std::vector<double> shares(experiment.data().classes.size());
    for (const uint32_t row : examples.train) {
      shares[static_cast<size_t>(examples.Target(row))] += 1 / count;
    }
    for (const double share : shares) loss -= share > 0 ? share * Log(share) : 0;
  } else {
    std::vector<double> targets;
    for (const uint32_t row : examples.train) {
      targets.push_back(head == Head::kTanh ? 1 - 2 * examples.Target(row) : examples.Target(row));
    }
    const double mean = Mean(targets);
    for (const double target : targets) loss += (target - mean) * (target - mean) / 2 / count;
  }
  return loss > 1e-12 ? loss : 0.5;  // With one target only, any scale will do.
}

std::vector<double> GradientsAtStart(const Experiment& experiment) {
  const Network& network = experiment.network();
  Entrant entrant = experiment.Enter(experiment.setup().seed);
  entrant.rates = {};
  Trainer trainer(BestKernels(), Layout::kWithinRun, experiment.recipe(), {std::move(entrant)});
  std::vector<double> sizes(network.last());
  for (int update = 0; update < kUpdatesLookedAt; ++update) {
    const std::optional<UpdateRecord> record = trainer.AdvanceAndRecord(0);
    if (!record) return {};
    for (size_t layer = 1; layer <= network.last(); ++layer) {
      sizes[layer - 1] +=
          RootMeanSquare(GradientAtLayer(network, layer, record->data_gradient)) / kUpdatesLookedAt;
    }
  }
  return sizes;
}

NeuronStates StatesOf(const Trial& trial, const Outcome& outcome) {
  if (outcome.parameters.values.empty()) return {};
  const Network& network = trial.experiment->network();
  // A source gives a running mean as training leaves it, where a new trainer would wind it back.
  const Examples examples = trial.experiment->source().Draw(trial.seed).examples;
  const size_t count = std::min(kExamplesLookedAt, examples.train.size());

  std::vector<std::vector<NeuronTally>> tallies;
  for (const Layer& layer : network.layers) tallies.emplace_back(layer.width);
  Predictor(network, outcome.parameters)
      .Visit(examples, {examples.train.data(), count},
             [&](const PassView& pass) { TallyPass(network, pass, tallies); });
  network.ForEachConnection([&](const Connection& link) {
    float& largest = tallies[link.to.layer][link.to.index].largest_weight;
    largest = std::max(largest, std::abs(outcome.parameters.values[link.parameter]));
  });

  NeuronStates states;
  for (size_t layer = 1; layer < network.last(); ++layer) {
    states.emplace_back();
    for (const NeuronTally& tally : tallies[layer]) {
      states.back().push_back(StateFrom(tally, network.layers[layer], count));
    }
  }
  return states;
}

double ShareIn(const NeuronStates& states, NeuronState state) {
  double found = 0;
  double all = 0;
  for (const std::vector<NeuronState>& layer : states) {
    found += static_cast<double>(std::count(layer.begin(), layer.end(), state));
    all += static_cast<double>(layer.size());
  }
  return all == 0 ? 0 : found / all;
}

Evidence GatherEvidence(std::span<const Trial> trials, std::span<const Outcome> outcomes) {
  const Experiment& experiment = *trials.front().experiment;
  Evidence evidence = {.baseline = BaselineLoss(experiment),
                       .gradients = GradientsAtStart(experiment),
                       .neurons = StatesOf(trials.front(), outcomes.front())};
  std::vector<double> rises;
  for (const Outcome& outcome : outcomes) {
    rises.push_back(LargestRise(outcome));
    evidence.diverged += outcome.metrics.Diverged() ? 1 : 0;
  }
  evidence.diverged /= static_cast<double>(outcomes.size());
  evidence.swing = Median(std::move(rises));

  std::vector<float> weights = outcomes.front().parameters.values;
  if (weights.empty()) {
    evidence.weight_change = evidence.weight_size = kNoValue;
    return evidence;
  }
  std::vector<float> start = experiment.Enter(trials.front().seed).start.values;
  weights.resize(experiment.network().weight_count);
  start.resize(weights.size());
  evidence.weight_size = RootMeanSquare(weights);
  for (size_t weight = 0; weight < weights.size(); ++weight) weights[weight] -= start[weight];
  evidence.weight_change = RootMeanSquare(weights) / RootMeanSquare(start);
  return evidence;
}

}  // namespace nnlab
