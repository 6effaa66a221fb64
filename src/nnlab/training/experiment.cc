#include "nnlab/training/experiment.h"

#include "nnlab/network/start.h"
#include "nnlab/schemes/encoding.h"
#include "nnlab/setup/error.h"
#include "nnlab/setup/text.h"
#include "nnlab/table/table_source.h"

namespace nnlab {
namespace {

std::vector<std::string> InputNames(const DataShape& data) {
  std::vector<std::string> names;
  names.reserve(data.inputs.size());
  for (const Input& input : data.inputs) names.push_back(input.name);
  return names;
}

std::unique_ptr<Source> SourceOf(const Setup& setup, const Attachments& attachments) {
  if (setup.preset == Preset::kTable) return SourceOfTable(setup, attachments);
  if (LearnsStrings(setup.preset)) return SourceOfStrings(setup);
  return GeneratorSource(setup);
}

}  // namespace

Experiment::Experiment(Setup setup, Attachments attachments)
    : setup_(std::move(setup)),
      attachments_(std::move(attachments)),
      source_(SourceOf(setup_, attachments_)),
      wiring_(WireUp(setup_, InputNames(data()), data().classes.size())),
      recipe_{
          .network = wiring_.network,
          .optimizer = setup_.optimizer,
          .schedule = {setup_.order, setup_.batch_size, static_cast<int64_t>(data().train_count)},
          .test_count = data().test_count,
          .form = data().form},
      warnings_(data().warnings) {
  if (setup_.preset == Preset::kTable) setup_.table.plane = data().offers_features;
  warnings_.insert(warnings_.end(), wiring_.warnings.begin(), wiring_.warnings.end());
  if (data().train_count == 0) {
    throw InputError("percTrainData={} leaves no examples to train on. Raise it.",
                     FormatNumber(setup_.train_percent));
  }
  if (data().test_count == 0) {
    warnings_.emplace_back(
        "percTrainData leaves no examples to test on, so there is no test loss.");
  }
  if (data().inputs.empty()) warnings_.emplace_back("The network has no inputs.");
  if (recipe_.schedule.NeverUpdates()) {
    warnings_.push_back(fmt::format(
        "batchSize={} is more than the {} training examples, so the weights are never updated.",
        setup_.batch_size, data().train_count));
  }
}

ExperimentPtr Experiment::Variant(Setup setup) const {
  return std::make_shared<const Experiment>(std::move(setup), attachments_);
}

double Experiment::EpochAt(int64_t step) const {
  return static_cast<double>(step) / static_cast<double>(recipe_.schedule.StepsPerEpoch());
}

Entrant Experiment::Enter(const std::string& seed, Sample sample) const {
  return {.examples = std::move(sample.examples),
          .start = StartingParameters(setup_, wiring_, seed, sample.stream),
          .rates = RatesOf(setup_),
          .order = Stream(seed, "order")};
}

// The Playground's L2 penalty is lambda w^2 / 2, and the elastic net's is lambda (1 - alpha) w^2.
Rates RatesOf(const Setup& setup) {
  const double lambda = setup.regularization_rate;
  Rates rates = {.rate = static_cast<float>(setup.learning_rate),
                 .momentum = static_cast<float>(setup.momentum)};
  switch (setup.regularization) {
    case Regularization::kNone:
      break;
    case Regularization::kL1:
      rates.l1 = static_cast<float>(lambda);
      rates.kills = rates.l1 > 0;
      break;
    case Regularization::kL2:
      rates.l2 = static_cast<float>(lambda);
      break;
    case Regularization::kElastic:
      rates.l1 = static_cast<float>(lambda * setup.l1_ratio);
      rates.l2 = static_cast<float>(2 * lambda * (1 - setup.l1_ratio));
      break;
  }
  return rates;
}

}  // namespace nnlab
