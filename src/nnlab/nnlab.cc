#include "nnlab/nnlab.h"

#include <mutex>

#include "nnlab/model/exports.h"
#include "nnlab/model/model_file.h"
#include "nnlab/model/prediction.h"
#include "nnlab/setup/error.h"
#include "nnlab/setup/limits.h"
#include "nnlab/training/opening.h"
#include "nnlab/training/threads.h"

namespace nnlab {

// Making an Answerer costs as much as answering a hundred rows, so each is kept for later calls.
struct TrainedModel::Shared {
  explicit Shared(Model&& given) : model(std::move(given)), width(model.RawInputNames().size()) {}

  std::unique_ptr<Answerer> Borrow() {
    const std::lock_guard lock(mutex);
    if (idle.empty()) return std::make_unique<Answerer>(model);
    std::unique_ptr<Answerer> answerer = std::move(idle.back());
    idle.pop_back();
    return answerer;
  }
  void GiveBack(std::unique_ptr<Answerer> answerer) {
    const std::lock_guard lock(mutex);
    idle.push_back(std::move(answerer));
  }

  const Model model;
  const size_t width;
  std::mutex mutex;
  std::vector<std::unique_ptr<Answerer>> idle;
};

TrainedModel::TrainedModel(Model&& model) : shared_(std::make_shared<Shared>(std::move(model))) {}

TrainedModel TrainedModel::Load(std::string_view json) { return TrainedModel(ReadModel(json)); }
std::string TrainedModel::Save() const { return WriteModel(shared_->model); }
std::string TrainedModel::Onnx() const { return WriteOnnx(shared_->model); }
std::vector<std::string> TrainedModel::InputNames() const { return shared_->model.RawInputNames(); }
const std::vector<std::string>& TrainedModel::classes() const {
  return shared_->model.signature.classes;
}

std::vector<float> TrainedModel::Predict(std::span<const float> inputs) const {
  const size_t width = shared_->width;
  if (width == 0 || inputs.size() % width != 0) {
    throw InputError("The model takes rows of {} inputs, and got {} numbers.", width,
                     inputs.size());
  }
  std::vector<float> outputs;
  outputs.reserve(inputs.size() / width * shared_->model.network().outputs());
  std::unique_ptr<Answerer> answerer = shared_->Borrow();
  while (!inputs.empty()) {
    const size_t rows = std::min(kRowsAtOnce, inputs.size() / width);
    const std::span<const float> part = inputs.first(rows * width);
    inputs = inputs.subspan(part.size());
    answerer->Answer(std::make_shared<const Rows>(Rows{.width = width,
                                                       .inputs = {part.begin(), part.end()},
                                                       .targets = std::vector<float>(rows)}),
                     outputs);
  }
  shared_->GiveBack(std::move(answerer));
  return outputs;
}

std::string TrainedModel::PredictTable(TableText table) const {
  return Predictions(shared_->model, Table(std::move(table.name), std::move(table.text))).Csv();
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
