#include "nnlab/search/round.h"

#include "nnlab/setup/error.h"

namespace nnlab {

std::vector<Trial> SearchTrials(const ExperimentPtr& experiment, size_t first, size_t count,
                                Wanted wanted) {
  std::vector<Trial> trials;
  for (size_t index = first; index < first + count; ++index) {
    trials.push_back(
        {experiment, fmt::format("{}-search{}", experiment->setup().seed, index), wanted});
  }
  return trials;
}

ExperimentPtr TryVariant(const Experiment& experiment, const Edits& edits) {
  try {
    return experiment.Variant(With(experiment.setup(), edits));
  } catch (const InputError&) {
    return nullptr;
  }
}

double WorkOf(const Experiment& experiment) {
  const Recipe& recipe = experiment.recipe();
  if (recipe.schedule.NeverUpdates()) return 0;
  size_t neurons = 0;
  for (const Layer& layer : recipe.network.layers) neurons += layer.width;
  const size_t parameters = recipe.network.parameter_count;
  const auto batch = static_cast<size_t>(recipe.schedule.batch_size);
  const size_t per_step = batch * (parameters + 6 * neurons) + 80 * recipe.network.layers.size() +
                          parameters * (recipe.optimizer == Optimizer::kSgd ? 1 : 5);
  return static_cast<double>(experiment.steps()) * static_cast<double>(per_step) / 65e6;
}

size_t Round::Add(std::span<const Trial> trials) {
  trials_.insert(trials_.end(), trials.begin(), trials.end());
  starts_.push_back(trials_.size());
  return starts_.size() - 2;
}

void Round::Run(Runner& runner, const Stage& stage) {
  if (!trials_.empty()) outcomes_ = runner.Run(trials_, stage);
}

std::span<const Outcome> Round::Of(size_t group) const {
  return std::span(outcomes_).subspan(starts_[group], starts_[group + 1] - starts_[group]);
}

}  // namespace nnlab
