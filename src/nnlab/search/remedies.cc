#include "nnlab/search/remedies.h"

#include <algorithm>
#include <set>

#include "nnlab/search/evidence.h"
#include "nnlab/search/round.h"

namespace nnlab {
namespace {

constexpr double kRateLadder[] = {0.0001, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1};

bool Offers(const Setup& setup, std::string_view key) {
  const Setting* setting = FindSetting(setup.preset, key);
  return setting != nullptr && setting->applies(setup);
}

bool AnyLayerIs(const Setup& setup, Activation activation) {
  for (size_t layer = 0; layer < setup.shape.size(); ++layer) {
    if (ActivationOf(setup, layer) == activation) return true;
  }
  return false;
}

// The rate at which an optimizer most often works.
double UsualRate(const Setup& setup) {
  constexpr std::array<double, kOptimizerCount> kUsual = {0.03, 0.01, 0.1, 0.003};
  return kUsual[static_cast<size_t>(setup.optimizer)];
}

bool IsAboutRate(const Remedy& remedy) {
  return remedy.cause == Cause::kRateTooHigh || remedy.cause == Cause::kRateTooLow;
}

Remedy RateRemedy(const Setup& given, double rate) {
  const Cause higher = given.learning_rate == 0 ? Cause::kNoUpdates : Cause::kRateTooLow;
  return {rate < given.learning_rate ? Cause::kRateTooHigh : higher,
          {{"learningRate", FormatNumber(rate)}}};
}

Treatment Plus(Treatment treatment, const Treatment& more) {
  treatment.insert(treatment.end(), more.begin(), more.end());
  return treatment;
}

Hypothesis OverTheLadder(const Setup& given, const Treatment& treatment) {
  Hypothesis hypothesis;
  for (const double rate : kRateLadder) {
    if (rate != given.learning_rate && rate <= 100 * UsualRate(given)) {
      hypothesis.push_back(Plus(treatment, {RateRemedy(given, rate)}));
    }
  }
  return hypothesis;
}

// Faults with which no learning rate can work.
Treatment CertainRemedies(const Experiment& given) {
  const Setup& setup = given.setup();
  Treatment remedies;
  Edits updates;
  if (given.recipe().schedule.NeverUpdates()) {
    updates.push_back(
        {"batchSize", std::to_string(std::min<size_t>(10, given.data().train_count))});
  }
  if (setup.duration.count == 0) {
    const Duration usual = DefaultsOf(setup.preset).duration;
    updates.push_back({usual.unit == Duration::Unit::kEpochs ? "epochs" : "updates",
                       std::to_string(usual.count)});
  }
  if (!updates.empty()) remedies.push_back({Cause::kNoUpdates, updates});

  Edits start;
  if (setup.zero_start) start.push_back({"initZero", "false"});
  if (setup.start == Start::kNormal && setup.start_deviation == 0)
    start.push_back({"init", "fanIn"});
  if (!start.empty() && !setup.shape.empty()) remedies.push_back({Cause::kSymmetricStart, start});
  return remedies;
}

// Choices that are faults in some setups and harmless in others.
Treatment LikelyRemedies(const Setup& setup) {
  Treatment remedies;
  if (AnyLayerIs(setup, Activation::kLinear)) {
    const bool relu = DefaultsOf(setup.preset).activations.front() == Activation::kRelu;
    remedies.push_back({Cause::kLinearModel, {{"activation", relu ? "relu" : "tanh"}}});
  }
  if (setup.regularization != Regularization::kNone && setup.regularization_rate > 0) {
    remedies.push_back({Cause::kOverRegularized, {{"regularizationRate", "0"}}});
  }
  if (Offers(setup, "scale") && setup.table.scale == Scale::kNone) {
    remedies.push_back({Cause::kUnscaledInputs, {{"scale", "standardize"}}});
  }
  if (!setup.cuts.empty()) remedies.push_back({Cause::kCutLinks, {{"cut", ""}}});
  return remedies;
}

// Such a layer is wholly off for many examples, even if none of its neurons is dead for all.
bool HasNarrowRelu(const Setup& setup) {
  for (size_t layer = 0; layer < setup.shape.size(); ++layer) {
    if (setup.shape[layer] <= 2 && ActivationOf(setup, layer) == Activation::kRelu) return true;
  }
  return false;
}

// Under a rate that is plainly low, only a far weaker gradient is suspect in its own right.
Treatment VanishingRemedies(const Experiment& experiment) {
  const Setup& setup = experiment.setup();
  const std::vector<double> sizes = GradientsAtStart(experiment);
  const double least = setup.learning_rate >= UsualRate(setup) / 4 ? 0.025 : 0.002;
  if (sizes.size() < 3 || !(sizes.front() < least * sizes.back())) return {};

  Edits edits;
  if (AnyLayerIs(setup, Activation::kSigmoid)) edits.push_back({"activation", "tanh"});
  if (setup.start == Start::kNormal && setup.start_deviation < 0.1)
    edits.push_back({"init", "fanIn"});
  Treatment remedies;
  if (!edits.empty()) remedies.push_back({Cause::kVanishingGradients, edits});
  if (setup.shape.size() > 3) {
    edits.push_back({"networkShape", FormatShape({setup.shape[0], setup.shape[1]})});
    remedies.push_back({Cause::kVanishingGradients, edits});
  }
  return remedies;
}

Hypothesis UndyingActivations(const Treatment& treatment) {
  Hypothesis hypothesis;
  for (const char* activation : {"leakyRelu", "tanh"}) {
    hypothesis.push_back(Plus(treatment, {{Cause::kDeadUnits, {{"activation", activation}}}}));
  }
  return hypothesis;
}

// An activation that cannot die and, as few neurons all die more easily, no layer of one or two.
Hypothesis Revivals(const Setup& setup, const Treatment& treatment) {
  Hypothesis hypothesis = UndyingActivations(treatment);
  std::vector<int> wide = setup.shape;
  std::erase_if(wide, [](int width) { return width <= 2; });
  if (!wide.empty() && wide != setup.shape) {
    hypothesis.push_back(
        Plus(treatment, {{Cause::kDeadUnits, {{"networkShape", FormatShape(wide)}}}}));
  }
  return hypothesis;
}

Edits MissingInputs(const Setup& setup) {
  Edits edits;
  for (size_t feature = 0; feature < kFeatureCount; ++feature) {
    const char* key = kFeatureKeys[feature];
    if (Offers(setup, key) && !setup.features[feature] && !setup.hidden_controls.contains(key)) {
      edits.push_back({key, "true"});
    }
  }
  return edits;
}

Edits MoreNeurons(const Experiment& experiment) {
  const Setup& setup = experiment.setup();
  if (!Offers(setup, "networkShape")) return {};
  const int least = setup.preset == Preset::kPlayground ? 8 : 16;
  std::vector<int> shape = setup.shape;
  if (shape.size() < 2) shape.resize(2);
  for (int& width : shape) width = std::max(width, least);
  if (shape == setup.shape) {
    for (int& width : shape) width *= 2;
  }
  Edits edits = {{"networkShape", FormatShape(shape)}};
  if (setup.shape.empty() && ActivationOf(setup, 0) == Activation::kLinear) {
    edits.push_back({"activation", "tanh"});
  }
  return edits;
}

// A new remedy may call for another rate. A lower one is then part of that remedy, and no fault of
// the given setup, unless its runs were unsteady.
Hypothesis AtOtherRates(const Course& course, const Remedy& remedy) {
  const Setup& given = course.given.setup();
  std::set<double> rates = {UsualRate(given), given.learning_rate};
  double below = 0;
  for (const double rate : kRateLadder) {
    if (rate < course.treated.setup().learning_rate) below = rate;
  }
  rates.insert(below);
  Hypothesis hypothesis;
  for (const double rate : rates) {
    if (rate < UsualRate(given) / 30 || rate == course.treated.setup().learning_rate) continue;
    Treatment& treatment = hypothesis.emplace_back(course.treatment);
    std::erase_if(treatment, IsAboutRate);
    const Remedy new_rate = RateRemedy(given, rate);
    const bool part_of_remedy = rate < given.learning_rate && !course.unsteady;
    if (rate != given.learning_rate && !part_of_remedy) treatment.push_back(new_rate);
    treatment.push_back(remedy);
    if (part_of_remedy) treatment.back().edits.push_back(new_rate.edits.front());
  }
  return hypothesis;
}

}  // namespace

Edits EditsOf(const Treatment& treatment) {
  Edits edits;
  for (const Remedy& remedy : treatment) {
    for (const Edit& edit : remedy.edits) {
      std::erase_if(edits, [&](const Edit& earlier) { return earlier.key == edit.key; });
      edits.push_back(edit);
    }
  }
  return edits;
}

std::vector<Hypothesis> FitHypotheses(const Experiment& given, bool dead_layer) {
  const Setup& setup = given.setup();
  const Treatment certain = CertainRemedies(given);
  const Treatment all = Plus(certain, LikelyRemedies(setup));
  const ExperimentPtr unmasked = TryVariant(given, EditsOf(all));
  // A dead layer stops the gradient too, and is then the better explanation.
  dead_layer = dead_layer && certain.empty();
  const Treatment vanishing = unmasked && !dead_layer ? VanishingRemedies(*unmasked) : Treatment();

  std::vector<Hypothesis> hypotheses = {{certain}};
  // If another activation cures it at the same depth, the depth was not at fault.
  if (!vanishing.empty() && certain.empty() && HasNarrowRelu(setup))
    hypotheses.push_back(UndyingActivations(all));
  for (const Remedy& remedy : vanishing) hypotheses.push_back({Plus(all, {remedy})});
  // A linear network can diverge at a rate that a bounded one bears, and the rate is then at fault.
  const bool rate_first = AnyLayerIs(setup, Activation::kLinear) || all.size() == certain.size();
  if (rate_first) hypotheses.push_back(OverTheLadder(setup, certain));
  if (all.size() > certain.size()) {
    hypotheses.push_back({all});
    hypotheses.push_back(OverTheLadder(setup, all));
  }
  if (dead_layer) hypotheses.push_back(Revivals(setup, all));
  if (!vanishing.empty()) hypotheses.push_back(OverTheLadder(setup, Plus(all, {vanishing.back()})));
  return hypotheses;
}

std::vector<Hypothesis> CapacityHypotheses(const Course& course, bool dead_units) {
  std::vector<Hypothesis> hypotheses;
  if (dead_units) hypotheses.push_back(Revivals(course.treated.setup(), course.treatment));
  const Edits inputs = MissingInputs(course.treated.setup());
  const Edits neurons = MoreNeurons(course.treated);
  Edits both = inputs;
  both.insert(both.end(), neurons.begin(), neurons.end());
  for (const Edits& edits : {neurons, inputs, both}) {
    if (!edits.empty()) hypotheses.push_back({Plus(course.treatment, {{Cause::kTooSmall, edits}})});
  }
  if (both.empty()) return hypotheses;
  hypotheses.push_back(AtOtherRates(course, {Cause::kTooSmall, both}));

  // A remedy that did nothing for a network that was too small gets another chance.
  Course unmasked = course;
  for (const Remedy& remedy : LikelyRemedies(course.treated.setup())) {
    const bool own_penalty =
        remedy.cause == Cause::kOverRegularized && course.given.setup().regularization_rate == 0;
    if (!own_penalty) unmasked.treatment.insert(unmasked.treatment.begin(), remedy);
  }
  if (unmasked.treatment.size() > course.treatment.size()) {
    hypotheses.push_back({Plus(unmasked.treatment, {{Cause::kTooSmall, both}})});
    hypotheses.push_back(AtOtherRates(unmasked, {Cause::kTooSmall, both}));
  }
  return hypotheses;
}

std::vector<Hypothesis> OverfittingHypotheses(const Course& course) {
  const Setup& setup = course.treated.setup();
  Course earlier = course;
  std::erase_if(earlier.treatment,
                [](const Remedy& remedy) { return remedy.cause == Cause::kOverfitting; });
  std::vector<Hypothesis> hypotheses;
  Edits data;
  if (Offers(setup, "percTrainData") && course.given.setup().train_percent <= 60) {
    data.push_back({"percTrainData", "80"});
    hypotheses.push_back({Plus(earlier.treatment, {{Cause::kOverfitting, data}})});
    hypotheses.push_back(AtOtherRates(earlier, {Cause::kOverfitting, data}));
  }
  Hypothesis& penalties = hypotheses.emplace_back();
  for (const char* strength : {"0.003", "0.01", "0.03"}) {
    Edits edits = data;
    edits.push_back({"regularization", "L2"});
    edits.push_back({"regularizationRate", strength});
    penalties.push_back(Plus(earlier.treatment, {{Cause::kOverfitting, edits}}));
  }
  return hypotheses;
}

}  // namespace nnlab
