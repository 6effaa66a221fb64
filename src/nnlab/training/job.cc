#include "nnlab/training/job.h"

#include <algorithm>
#include <map>

#include "nnlab/training/test_steps.h"

namespace nnlab {
namespace {

size_t VectorsFor(size_t count, const Kernels& kernels) {
  return (count + kernels.lanes - 1) / kernels.lanes;
}

// The bytes that one run touches in every update, across runs.
size_t WorkingBytes(const Recipe& recipe) {
  size_t neurons = 0;
  for (const Layer& layer : recipe.network.layers) neurons += layer.width;
  const size_t arrays = recipe.optimizer == Optimizer::kSgd ? 1 : 4;
  const auto rows = static_cast<size_t>(std::min<int64_t>(recipe.schedule.batch_size, kPassRows));
  return sizeof(float) * (arrays * recipe.network.parameter_count + 2 * rows * neurons);
}

// Roughly the cycles of one step. Only the choice of layout and the length of a slice rest on it.
double StepCost(const Recipe& recipe, Layout layout, size_t runs, const Kernels& kernels) {
  const bool across = layout == Layout::kAcrossRuns;
  const auto batch = static_cast<double>(recipe.schedule.batch_size);
  const double per_weight = 1.45 * batch + (recipe.optimizer == Optimizer::kSgd ? 1 : 7);
  double cost = 0;
  for (const Layer& layer : recipe.network.layers) {
    if (&layer == &recipe.network.layers.front()) continue;
    const auto vectors = static_cast<double>(across ? layer.width * VectorsFor(runs, kernels)
                                                    : VectorsFor(layer.width, kernels));
    cost += 40 + 7.5 * batch * vectors;
    for (const Block& block : layer.blocks) {
      cost += per_weight * vectors * static_cast<double>(recipe.network.layers[block.source].width);
    }
  }
  const bool spills = across && WorkingBytes(recipe) * kernels.lanes > size_t{512} * 1024;
  return spills ? 2 * cost : cost;
}

// More vectors side by side share the cost of each kernel call, while they fit in the first cache.
size_t RunsPerJob(const Recipe& recipe, size_t runs, size_t workers, const Kernels& kernels) {
  const size_t fitting = size_t{28} * 1024 / (WorkingBytes(recipe) * kernels.lanes);
  const size_t even_share = VectorsFor((runs + workers - 1) / workers, kernels);
  const size_t most = fitting >= 16 ? 8 : 4;
  return kernels.lanes * std::clamp<size_t>(std::min(fitting, even_share), 1, most);
}

bool TrainTogether(const Trial& first, const Trial& second) {
  const Experiment& one = *first.experiment;
  const Experiment& other = *second.experiment;
  return first.wanted == second.wanted &&
         (&one == &other || (one.steps() == other.steps() && one.recipe() == other.recipe()));
}

// The places of the trials, in sets that can share lanes.
std::vector<std::vector<size_t>> Families(std::span<const Trial> trials) {
  std::vector<std::vector<size_t>> families;
  std::map<std::array<int64_t, 3>, std::vector<size_t>> alike;  // Narrows the search.
  for (size_t place = 0; place < trials.size(); ++place) {
    const Recipe& recipe = trials[place].experiment->recipe();
    std::vector<size_t>& candidates =
        alike[{static_cast<int64_t>(recipe.network.parameter_count), recipe.schedule.batch_size,
               trials[place].experiment->steps()}];
    auto found = std::find_if(candidates.begin(), candidates.end(), [&](size_t family) {
      return TrainTogether(trials[families[family].front()], trials[place]);
    });
    if (found == candidates.end()) {
      found = candidates.insert(found, families.size());
      families.emplace_back();
    }
    families[*found].push_back(place);
  }
  return families;
}

std::vector<Entrant> EntrantsOf(const Job& job) {
  std::vector<Entrant> entrants;
  entrants.reserve(job.trials.size());
  for (const Trial& trial : job.trials) entrants.push_back(trial.experiment->Enter(trial.seed));
  return entrants;
}

}  // namespace

std::vector<Job> PlanJobs(std::span<const Trial> trials, size_t workers, const Kernels& kernels) {
  std::multimap<double, Job, std::greater<>> by_cost;
  const std::vector<std::vector<size_t>> families = Families(trials);
  const size_t family_workers = std::max<size_t>(1, workers / std::max<size_t>(1, families.size()));
  for (const std::vector<size_t>& family : families) {
    const Experiment& experiment = *trials[family.front()].experiment;
    const Recipe& recipe = experiment.recipe();
    const double alone = StepCost(recipe, Layout::kWithinRun, 1, kernels);
    const size_t most = RunsPerJob(recipe, family.size(), family_workers, kernels);
    for (size_t first = 0; first < family.size();) {
      const size_t runs = std::min(most, family.size() - first);
      const double together = StepCost(recipe, Layout::kAcrossRuns, runs, kernels);
      const size_t at_once = family.size() <= most ? family_workers : 1;
      const size_t turns = (runs + at_once - 1) / at_once;
      const bool across =
          recipe.form == InputForm::kDense && together < alone * static_cast<double>(turns);
      Job job = {.layout = across ? Layout::kAcrossRuns : Layout::kWithinRun};
      for (const size_t end = first + (across ? runs : 1); first < end; ++first) {
        job.trials.push_back(trials[family[first]]);
        job.places.push_back(family[first]);
      }
      by_cost.emplace((across ? together : alone) * static_cast<double>(experiment.steps()),
                      std::move(job));
    }
  }
  std::vector<Job> jobs;
  jobs.reserve(by_cost.size());
  for (auto& [cost, job] : by_cost) jobs.push_back(std::move(job));
  return jobs;
}

int64_t StepsPerSlice(const Recipe& recipe, Layout layout, size_t runs, const Kernels& kernels) {
  if (recipe.schedule.NeverUpdates()) return int64_t{1} << 40;
  return 1 + static_cast<int64_t>(2e7 / StepCost(recipe, layout, runs, kernels));
}

JobRunner::JobRunner(const Job& job, const Kernels& kernels)
    : experiment_(job.trials.front().experiment),
      wanted_(job.trials.front().wanted),
      trainer_(kernels, job.layout, experiment_->recipe(), EntrantsOf(job)),
      slice_(StepsPerSlice(experiment_->recipe(), job.layout, job.trials.size(), kernels)),
      curve_steps_(wanted_.test_steps == 0 ? CurveSteps(*experiment_, wanted_.curve_points)
                                           : TestSteps(*experiment_, wanted_.test_steps)),
      outcomes_(job.trials.size()) {}

bool JobRunner::Advance(int64_t steps) {
  const int64_t end = std::min(trainer_.step() + steps, experiment_->steps());
  for (size_t point = outcomes_.front().curve.size();
       point < curve_steps_.size() && curve_steps_[point] <= end; ++point) {
    trainer_.Advance(curve_steps_[point] - trainer_.step());
    const std::vector<Metrics> metrics =
        Measure(trainer_, experiment_->classifies(), wanted_.test_steps > 0);
    for (size_t run = 0; run < metrics.size(); ++run) outcomes_[run].curve.push_back(metrics[run]);
  }
  trainer_.Advance(end - trainer_.step());
  return end < experiment_->steps();
}

double JobRunner::Progress() const {
  const auto steps = static_cast<double>(experiment_->steps());
  return steps == 0 ? 1 : static_cast<double>(trainer_.step()) / steps;
}

std::vector<Outcome> JobRunner::Finish() {
  while (Advance()) {
  }
  const std::vector<Metrics> metrics = Measure(trainer_, experiment_->classifies());
  const auto& diverged = trainer_.Diverged();
  for (size_t run = 0; run < metrics.size(); ++run) {
    Outcome& outcome = outcomes_[run];
    outcome.metrics = metrics[run];
    outcome.diverged_epoch = diverged[run];
    if (diverged[run]) continue;
    Parameters parameters = trainer_.ParametersOf(run);
    outcome.fingerprint = Hash({reinterpret_cast<const char*>(parameters.values.data()),
                                parameters.values.size() * sizeof(float)});
    if (wanted_.parameters) outcome.parameters = std::move(parameters);
  }
  return std::move(outcomes_);
}

}  // namespace nnlab
