#include "nnlab/setup/setup.h"

#include <algorithm>

#include "nnlab/setup/string_rows.h"
#include "nnlab/setup/table_rows.h"

namespace nnlab {

std::string Duration::InWords() const {
  return Counted(count, unit == Unit::kEpochs ? "epoch" : "update");
}

Setup DefaultsOf(Preset preset) {
  switch (preset) {
    case Preset::kPlayground:
      break;
    case Preset::kSoftmax:
      return {.preset = preset,
              .duration = {Duration::Unit::kUpdates, 24'000},
              .train_percent = 80,
              .splitting = Splitting::kStratified,
              .shape = {8, 8},
              .activations = {Activation::kRelu},
              .classifier_head = Head::kSoftmax,
              .start = Start::kFanIn,
              .batch_size = 1,
              .order = Order::kReplacement,
              .regularization = Regularization::kElastic,
              .show_test_data = true};
    case Preset::kTable:
      return TableDefaults();
    default:
      return StringDefaults(preset);
  }
  return {};
}

Head HeadOf(const Setup& setup) {
  return setup.problem == Problem::kRegression ? Head::kLinear : setup.classifier_head;
}

Activation ActivationOf(const Setup& setup, size_t hidden_layer) {
  return setup.activations[std::min(hidden_layer, setup.activations.size() - 1)];
}

std::vector<size_t> ActiveFeatures(const Setup& setup) {
  std::vector<size_t> active;
  for (size_t feature = 0; feature < kFeatureCount; ++feature) {
    if (setup.features[feature] && !setup.hidden_controls.contains(kFeatureKeys[feature])) {
      active.push_back(feature);
    }
  }
  return active;
}

std::string NthSeed(const Setup& setup, size_t index) {
  return index == 0 ? setup.seed : setup.seed + "-" + std::to_string(index);
}

}  // namespace nnlab
