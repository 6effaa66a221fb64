// A Setup is everything that decides a run. setting_rows.cc says how each field is named, read,
// written and explained.
#pragma once

#include <array>
#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "nnlab/setup/string_choices.h"
#include "nnlab/setup/table_choices.h"

namespace nnlab {

enum class Preset { kPlayground, kSoftmax, kTable, kSingle, kTwoLayer, kMultiTrack, kBest };
enum class Problem { kClassification, kRegression };
enum class PlaygroundData { kCircle, kXor, kGauss, kSpiral };
enum class RegressionData { kPlane, kBumps };
enum class LabData { kBlobs, kCircles, kXor, kMoons, kSpiral, kPinwheel, kIslands };
enum class Splitting { kShuffled, kStratified };
enum class Activation { kRelu, kTanh, kSigmoid, kLinear, kLeakyRelu, kElu, kSilu, kSine };
enum class Head { kTanh, kSoftmax, kLinear };
enum class OutputBias { kOwn, kShared, kNone };
enum class Start { kUniform, kFanIn, kXavier, kNormal };
enum class Order { kInOrder, kReplacement, kReshuffle };
enum class Optimizer { kSgd, kMomentum, kAdagrad, kAdam };
enum class Regularization { kNone, kL1, kL2, kElastic };

inline constexpr std::array kStringPresets = {Preset::kSingle, Preset::kTwoLayer,
                                              Preset::kMultiTrack, Preset::kBest};
constexpr bool LearnsStrings(Preset preset) { return preset >= Preset::kSingle; }

constexpr size_t kActivationCount = 8;
constexpr size_t kHeadCount = 3;
constexpr size_t kOptimizerCount = 4;

// The inputs that can be made from a point (x, y), in the order that the network takes them.
constexpr size_t kFeatureCount = 7;
constexpr std::array<const char*, kFeatureCount> kFeatureKeys = {
    "x", "y", "xSquared", "ySquared", "xTimesY", "sinX", "sinY"};

struct Duration {
  enum class Unit { kEpochs, kUpdates };
  Unit unit = Unit::kEpochs;
  int64_t count = 1000;
  bool operator==(const Duration&) const = default;

  std::string InWords() const;  // "1000 epochs"
};

// A link between two neurons, each by its name: a feature's key or in3, then h2.5, then out1.
struct Wire {
  std::string from;
  std::string to;
  bool operator==(const Wire&) const = default;
};

struct Setup {  // NOLINT(clang-analyzer-optin.performance.Padding): grouped by meaning.
  Preset preset = Preset::kPlayground;
  std::string seed = "1";
  Duration duration;

  Problem problem = Problem::kClassification;
  PlaygroundData playground_data = PlaygroundData::kCircle;
  RegressionData regression_data = RegressionData::kPlane;
  LabData lab_data = LabData::kMoons;
  TableChoices table;
  StringChoices strings;
  double noise_percent = 0;
  double train_percent = 50;
  Splitting splitting = Splitting::kShuffled;
  std::array<bool, kFeatureCount> features = {true, true};

  std::vector<int> shape = {4, 2};
  std::vector<Activation> activations = {Activation::kTanh};  // The last serves all later layers.
  // `shape` is the first track from the inputs to the logits. These run beside it.
  std::vector<std::vector<int>> extra_tracks;
  Activation track_activation =
      Activation::kLinear;  // On the logits of a track with hidden layers.
  OutputBias output_bias = OutputBias::kOwn;
  Head classifier_head = Head::kTanh;
  std::vector<Wire> cuts;
  std::vector<Wire> skips;
  Start start = Start::kUniform;
  double start_deviation = 0.01;
  bool zero_start = false;

  double learning_rate = 0.03;
  int batch_size = 10;
  Order order = Order::kInOrder;
  Optimizer optimizer = Optimizer::kSgd;
  double momentum = 0.9;
  Regularization regularization = Regularization::kNone;
  double regularization_rate = 0;
  double l1_ratio = 0.5;

  // Hiding a feature's control also takes the feature out of the network, as on the Playground.
  std::set<std::string> hidden_controls;

  // These only affect what is shown.
  bool show_test_data = false;
  bool discretize = false;
  bool hide_text = false;
  std::array<double, 3> goal_test_losses = {};  // Rising levels; 0 where there is none.

  bool operator==(const Setup&) const = default;
};

Setup DefaultsOf(Preset preset);

Head HeadOf(const Setup& setup);
Activation ActivationOf(const Setup& setup, size_t hidden_layer);

// Indices into kFeatureKeys of the features that feed the network.
std::vector<size_t> ActiveFeatures(const Setup& setup);

// Seed 0 is the setup's own. Each can be put in a link to replay its run alone.
std::string NthSeed(const Setup& setup, size_t index);

}  // namespace nnlab
