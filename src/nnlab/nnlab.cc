#include "nnlab/nnlab.h"

#include "nnlab/model/exports.h"
#include "nnlab/model/model_file.h"
#include "nnlab/model/prediction.h"
#include "nnlab/setup/error.h"
#include "nnlab/setup/limits.h"
#include "nnlab/training/opening.h"
#include "nnlab/training/threads.h"

namespace nnlab {

TrainedModel::TrainedModel(Model&& model)
    : model_(std::make_shared<const Model>(std::move(model))) {}

TrainedModel TrainedModel::Load(std::string_view json) { return TrainedModel(ReadModel(json)); }
std::string TrainedModel::Save() const { return WriteModel(*model_); }
std::string TrainedModel::Onnx() const { return WriteOnnx(*model_); }
std::vector<std::string> TrainedModel::InputNames() const { return model_->RawInputNames(); }
const std::vector<std::string>& TrainedModel::classes() const { return model_->signature.classes; }

std::vector<float> TrainedModel::Predict(std::span<const float> inputs) const {
  const size_t width = InputNames().size();
  if (width == 0 || inputs.size() % width != 0) {
    throw InputError("The model takes rows of {} inputs, and got {} numbers.", width,
                     inputs.size());
  }
  return OutputsOf(*model_, std::make_shared<const Rows>(
                                Rows{.width = width,
                                     .inputs = {inputs.begin(), inputs.end()},
                                     .targets = std::vector<float>(inputs.size() / width)}));
}

std::string TrainedModel::PredictTable(TableText table) const {
  return Predictions(*model_, Table(std::move(table.name), std::move(table.text))).Csv();
}

Lab::Lab(Opened&& opened)
    : experiment_(std::move(opened.experiment)), warnings_(std::move(opened.warnings)) {}

Lab::Lab(std::string_view link) : Lab(OpenLink(link, {}, {})) {}

Lab::Lab(std::string_view link, TableText table)
    : Lab(OpenLink(link, {},
                   {std::make_shared<const Table>(std::move(table.name), std::move(table.text))})) {
}

Lab Lab::With(std::string_view key, std::string_view value) const {
  return Lab(
      OpenLink(Link(), {{std::string(key), std::string(value)}}, experiment_->attachments()));
}

std::string Lab::Link() const { return WriteLink(experiment_->setup()); }

std::vector<RunScores> Lab::Run(size_t seeds, size_t threads) const {
  if (seeds > limits::kRuns) throw InputError("The limit is {} seeds.", limits::kRuns);
  const size_t count = std::min<size_t>(threads == 0 ? CoreCount() : threads, limits::kThreads);
  const std::vector<Trial> trials = TrialsOf(experiment_, seeds);
  std::vector<RunScores> scores;
  for (const Outcome& outcome : ThreadRunner({.count = count}).Run(trials, {})) {
    const Metrics& metrics = outcome.metrics;
    scores.push_back({trials[scores.size()].seed, metrics[Metric::kTrainLoss],
                      metrics[Metric::kTestLoss], metrics[Metric::kTrainAccuracy],
                      metrics[Metric::kTestAccuracy]});
  }
  return scores;
}

TrainedModel Lab::Train() const { return TrainedModel(TrainModel(*experiment_)); }

}  // namespace nnlab
