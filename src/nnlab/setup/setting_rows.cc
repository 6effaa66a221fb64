#include "nnlab/setup/setting_rows.h"

#include "nnlab/setup/limits.h"
#include "nnlab/setup/string_rows.h"
#include "nnlab/setup/table_rows.h"

namespace nnlab {
namespace {

using Rows = std::vector<Setting>;
using enum Setting::Role;

constexpr Range kRates = {0, 1'000'000};

bool Classifies(const Setup& setup) { return setup.problem == Problem::kClassification; }

Texts Steps(int first, int last, int step) {
  Texts values;
  for (int value = first; value <= last; value += step) values.push_back(std::to_string(value));
  return values;
}

Setting ProblemRow() {
  return {.key = "problem",
          .label = "Problem",
          .role = kTask,
          .field = ChoiceField(&Setup::problem, {"classification", "regression"}),
          .playground = true,
          .help =
              "Classification predicts which class an example is in. Regression predicts a "
              "number."};
}

void AddPlaygroundData(Rows& rows) {
  rows.push_back(ProblemRow());
  rows.push_back(
      {.key = "dataset",
       .label = "Data set",
       .role = kTask,
       .field = ChoiceField(&Setup::playground_data, {"circle", "xor", "gauss", "spiral"}),
       .playground = true,
       .applies = Classifies,
       .help = "The pattern of 500 points to classify."});
  rows.push_back({.key = "regDataset",
                  .label = "Data set",
                  .role = kTask,
                  .field = ChoiceField(&Setup::regression_data, {"reg-plane", "reg-gauss"}),
                  .playground = true,
                  .applies = [](const Setup& setup) { return !Classifies(setup); },
                  .help = "The surface that 1,200 points are taken from."});
  rows.push_back({.key = "noise",
                  .label = "Noise",
                  .role = kTask,
                  .field = NumberField(&Setup::noise_percent, {0, 80}),
                  .menu = Steps(0, 50, 5),
                  .playground = true,
                  .help = "How much the pattern is blurred, in per cent. No network can get noisy "
                          "points all right."});
}

void AddLabData(Rows& rows) {
  rows.push_back({.key = "dataset",
                  .label = "Data set",
                  .role = kTask,
                  .field = ChoiceField(&Setup::lab_data, {"blobs", "circles", "xor", "moons",
                                                          "spiral", "pinwheel", "islands"}),
                  .playground = true,
                  .help = "The pattern of 180 points to classify. Pinwheel has three classes and "
                          "islands has five."});
}

void AddSplit(Rows& rows, Preset preset) {
  rows.push_back({.key = "percTrainData",
                  .label = "Training share",
                  .field = NumberField(&Setup::train_percent, {0, 100}),
                  .menu = Steps(10, 90, 10),
                  .playground = true,
                  .help = "The per cent of examples that the network learns from. The rest are "
                          "held out to test it."});
  if (preset == Preset::kPlayground) return;
  rows.push_back({.key = "split",
                  .label = "Split",
                  .role = kTask,
                  .field = ChoiceField(&Setup::splitting, {"shuffled", "stratified"}),
                  .applies = Classifies,
                  .help = "A stratified split holds out the same share of every class."});
}

void AddFeatures(Rows& rows) {
  constexpr std::array<const char*, kFeatureCount> kLabels = {"x₁",   "x₂",     "x₁²",   "x₂²",
                                                              "x₁x₂", "sin x₁", "sin x₂"};
  for (size_t feature = 0; feature < kFeatureCount; ++feature) {
    rows.push_back(
        {.key = kFeatureKeys[feature],
         .label = kLabels[feature],
         .field = FlagField([feature](auto& setup) -> auto& { return setup.features[feature]; }),
         .playground = true,
         .applies = [](const Setup& setup) { return setup.table.plane; },
         .help = std::string("Whether the network gets ") + kLabels[feature] + " as an input."});
  }
}

void AddNetwork(Rows& rows) {
  rows.push_back({.key = "networkShape",
                  .label = "Hidden layers",
                  .field = ShapeField(),
                  .playground = true,
                  .help = "The number of neurons in each hidden layer. More neurons can draw a "
                          "more intricate boundary."});
  rows.push_back({.key = "activation",
                  .label = "Activation",
                  .field = ActivationsField(),
                  .playground_menu = {"relu", "tanh", "sigmoid", "linear"},
                  .playground = true,
                  .help = "The bend that each hidden neuron puts on its sum. Without a bend "
                          "(linear), many layers can do no more than one."});
  rows.push_back({.key = "head",
                  .label = "Output",
                  .field = ChoiceField(&Setup::classifier_head, {"tanh", "softmax"}),
                  .applies = Classifies,
                  .help = "One tanh neuron scored by half the squared error, or a probability for "
                          "each class scored by cross-entropy."});
  rows.push_back({.key = "cut",
                  .label = "Cut links",
                  .field = WiresField(&Setup::cuts),
                  .help = "Links that stay at weight 0."});
  rows.push_back({.key = "skip",
                  .label = "Skip links",
                  .field = WiresField(&Setup::skips),
                  .help = "Extra trained links that jump over at least one layer."});
}

void AddStart(Rows& rows) {
  rows.push_back({.key = "init",
                  .label = "Starting weights",
                  .field = ChoiceField(&Setup::start, {"uniform", "fanIn", "xavier", "normal"}),
                  .applies = [](const Setup& setup) { return !setup.zero_start; },
                  .help = "Uniform is within ±0.5, with biases of 0.1. The others start biases at "
                          "0: fanIn within ±√(2/inputs), xavier within ±√(6/(inputs + outputs))."});
  rows.push_back(
      {.key = "initDeviation",
       .label = "Starting deviation",
       .field = NumberField(&Setup::start_deviation, {0, 100}),
       .menu = {"0.01", "0.03", "0.1", "0.3", "1"},
       .applies = [](const Setup& s) { return !s.zero_start && s.start == Start::kNormal; },
       .help = "The standard deviation of normal starting weights."});
  rows.push_back({.key = "initZero",
                  .label = "Start at zero",
                  .field = FlagField(&Setup::zero_start),
                  .playground = true,
                  .help = "Starts every weight and bias at 0, so that all the neurons of a layer "
                          "stay alike."});
}

void AddUpdate(Rows& rows) {
  rows.push_back({.key = "learningRate",
                  .label = "Learning rate",
                  .field = NumberField(&Setup::learning_rate, kRates),
                  .menu = {"0.00001", "0.0001", "0.001", "0.003", "0.01", "0.03", "0.1", "0.3", "1",
                           "3", "10"},
                  .playground = true,
                  .help = "The size of each step. Too small and learning crawls; too large and it "
                          "overshoots."});
  rows.push_back({.key = "batchSize",
                  .label = "Batch size",
                  .field = NumberField(&Setup::batch_size, {1, limits::kBatchSize, true}),
                  .menu = {"1", "2", "3", "5", "10", "15", "20", "30", "32", "64", "128"},
                  .playground_menu = Steps(1, 30, 1),
                  .playground = true,
                  .help = "How many examples are averaged into one update. Small batches give more "
                          "updates, and noisier ones."});
  rows.push_back({.key = "order",
                  .label = "Example order",
                  .field = ChoiceField(&Setup::order, {"inOrder", "replacement", "reshuffle"}),
                  .help = "The same order in every epoch, examples drawn at random with "
                          "replacement, or a new order in each epoch."});
  rows.push_back(
      {.key = "optimizer",
       .label = "Optimizer",
       .field = ChoiceField(&Setup::optimizer, {"sgd", "momentum", "adagrad", "adam"}),
       .help = "SGD follows the gradient. Momentum keeps some of the last step. Adagrad and Adam "
               "scale each weight's step by the size of its past gradients."});
  rows.push_back(
      {.key = "momentum",
       .label = "Momentum",
       .field = NumberField(&Setup::momentum, {0, 1}),
       .menu = {"0.5", "0.8", "0.9", "0.95", "0.99"},
       .applies = [](const Setup& setup) { return setup.optimizer == Optimizer::kMomentum; },
       .help = "The share of the last step that is kept."});
}

void AddPenalty(Rows& rows) {
  rows.push_back({.key = "regularization",
                  .label = "Regularization",
                  .field = ChoiceField(&Setup::regularization, {"none", "L1", "L2", "elastic"}),
                  .playground_menu = {"none", "L1", "L2"},
                  .playground = true,
                  .help =
                      "A penalty on large weights. L2 shrinks them, L1 also kills a link that "
                      "it pushes through zero, and elastic net mixes the two without killing."});
  rows.push_back(
      {.key = "regularizationRate",
       .label = "Regularization rate",
       .field = NumberField(&Setup::regularization_rate, kRates),
       .menu = {"0", "0.001", "0.003", "0.01", "0.03", "0.1", "0.3", "1", "3", "10"},
       .playground = true,
       .applies = [](const Setup& setup) { return setup.regularization != Regularization::kNone; },
       .help = "The strength of the penalty, λ."});
  rows.push_back(
      {.key = "l1Ratio",
       .label = "L1 share",
       .field = NumberField(&Setup::l1_ratio, {0, 1}),
       .menu = {"0", "0.25", "0.5", "0.75", "1"},
       .applies = [](const Setup& s) { return s.regularization == Regularization::kElastic; },
       .help = "The α of the elastic net's penalty λ(α Σ|w| + (1 − α) Σw²)."});
}

void AddRun(Rows& rows) {
  rows.push_back(
      {.key = "epochs",
       .label = "Epochs",
       .role = kTask,
       .field = DurationField(Duration::Unit::kEpochs),
       .applies = [](const Setup& setup) { return setup.duration.unit == Duration::Unit::kEpochs; },
       .help = "How many passes over the training examples a run makes."});
  rows.push_back(
      {.key = "updates",
       .label = "Updates",
       .role = kTask,
       .field = DurationField(Duration::Unit::kUpdates),
       .applies = [](const Setup& s) { return s.duration.unit == Duration::Unit::kUpdates; },
       .help = "How many updates a run makes, in place of a number of epochs."});
  rows.push_back({.key = "seed",
                  .label = "Seed",
                  .role = kTask,
                  .field = SeedField(),
                  .playground = true,
                  .help = "The text that all chance comes from: the points, the split, the "
                          "starting weights and the order of examples."});
}

void AddDisplay(Rows& rows) {
  const auto add_flag = [&](const char* key, const char* label, bool Setup::*member,
                            const char* help) {
    rows.push_back({.key = key,
                    .label = label,
                    .role = kDisplay,
                    .field = FlagField(member),
                    .playground = true,
                    .help = help});
  };
  add_flag("showTestData", "Show test points", &Setup::show_test_data,
           "Draws the held-out points too, as hollow markers.");
  add_flag("discretize", "Hard boundary", &Setup::discretize,
           "Colours the map by the predicted class alone, not by confidence.");
  add_flag("hideText", "Hide the text", &Setup::hide_text,
           "Shows the lab without its heading and explanations.");
  constexpr std::array<const char*, 3> kLevels = {"First", "Second", "Third"};
  for (size_t level = 0; level < kLevels.size(); ++level) {
    rows.push_back(
        {.key = std::string("goalTestLossMinThreshold") + kLevels[level],
         .label = std::string(kLevels[level]) + " goal",
         .role = kDisplay,
         .field = NumberField(
             [level](auto& setup) -> auto& { return setup.goal_test_losses[level]; }, kRates),
         .help = "A test loss to get under, as Google's crash course states it; 0 for none."});
  }
}

}  // namespace

const Texts& PresetNames() {
  static const Texts kNames = {"playground", "softmax",     "table", "single",
                               "two-layer",  "multi-track", "best"};
  return kNames;
}

Rows SettingRows(Preset preset) {
  Rows rows;
  switch (preset) {
    case Preset::kPlayground:
      AddPlaygroundData(rows);
      break;
    case Preset::kSoftmax:
      AddLabData(rows);
      break;
    case Preset::kTable:
      AddTableRows(rows);
      rows.push_back(ProblemRow());
      break;
    default:
      AddStringRows(rows);
  }
  if (!LearnsStrings(preset)) {
    AddSplit(rows, preset);
    AddFeatures(rows);
  }
  AddNetwork(rows);
  if (LearnsStrings(preset)) AddTrackRows(rows);
  AddStart(rows);
  AddUpdate(rows);
  AddPenalty(rows);
  AddRun(rows);
  AddDisplay(rows);
  return rows;
}

}  // namespace nnlab
