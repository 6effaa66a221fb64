#include "nnlab/search/pool.h"

#include <algorithm>

namespace nnlab {
namespace {

constexpr double kLeastCost = 0.6;
constexpr double kMostCost = 10;

// Mostly 1 / (1 + (miss / allowed)²), which tells a near miss from a far one where nothing passes.
double ClosenessOf(const Goal& goal, const Metrics& metrics) {
  const double value = metrics[goal.metric];
  if (metrics.Diverged() || std::isnan(value)) return 0;
  const double ratio =
      IsLoss(goal.metric) ? value / (goal.bound + 1e-9) : (1.01 - value) / (1.01 - goal.bound);
  return 0.6 / (1 + ratio * ratio) + (goal.MetBy(metrics) ? 0.4 : 0);
}

}  // namespace

double Candidate::Merit() const {
  return closeness_sum / (static_cast<double>(passes.runs) + 1.5) * (1 - handicap);
}

double Candidate::Hope() const {
  const double mean = Closeness();
  return (mean + 1.3 * std::sqrt(mean * (1 - mean) / static_cast<double>(passes.runs))) *
         (1 - handicap);
}

double Candidate::Score() const {
  const double merit = std::clamp(Merit(), 1e-6, 0.97);
  return Log(merit / (1 - merit));
}

Candidate& Pool::At(const Position& position) {
  const auto [entry, added] = candidates_.try_emplace(position);
  Candidate& candidate = entry->second;
  if (!added) return candidate;
  candidate = {.position = position,
               .changes = space_.ChangesAt(position),
               .experiment = TryVariant(*start_, space_.EditsAt(position)),
               .first_seed = 1000 * candidates_.size()};
  if (!candidate.experiment) return candidate;
  candidate.cost =
      std::max(kLeastCost, WorkOf(*candidate.experiment) / std::max(1.0, WorkOf(*start_)));
  candidate.handicap = std::min(0.2, 0.02 * space_.StepAt(position) + 0.004 * candidate.cost);
  return candidate;
}

const Candidate* Pool::Find(const Position& position) const {
  const auto found = candidates_.find(position);
  return found != candidates_.end() && found->second.passes.runs > 0 ? &found->second : nullptr;
}

double Pool::Queue(Candidate& candidate, size_t seeds) {
  // Single changes are tried at any cost, so that none is passed over.
  const bool too_dear = candidate.cost > kMostCost && candidate.changes > 1;
  if (!candidate.experiment || too_dear || candidate.queued > 0) return 0;
  candidate.queued = seeds;
  queue_.push_back(&candidate);
  return candidate.cost * static_cast<double>(seeds);
}

// A vector costs the same however many of its lanes are in use, so the spare ones get more seeds.
void Pool::FillVectors() {
  std::vector<std::vector<Candidate*>> families;
  for (Candidate* candidate : queue_) {
    const auto family = std::find_if(families.begin(), families.end(), [&](const auto& members) {
      return members.front()->experiment->recipe() == candidate->experiment->recipe();
    });
    (family == families.end() ? families.emplace_back() : *family).push_back(candidate);
  }
  for (const std::vector<Candidate*>& family : families) {
    size_t runs = 0;
    for (const Candidate* candidate : family) runs += candidate->queued;
    for (size_t turn = 0; runs % kRunsPerVector != 0; ++runs)
      ++family[turn++ % family.size()]->queued;
  }
}

size_t Pool::Run(Runner& runner, const Stage& stage) {
  Round round;
  FillVectors();
  std::vector<size_t> groups;
  groups.reserve(queue_.size());
  for (const Candidate* candidate : queue_) {
    groups.push_back(round.Add(SearchTrials(
        candidate->experiment, candidate->first_seed + candidate->passes.runs, candidate->queued)));
  }
  round.Run(runner, stage);
  for (size_t place = 0; place < queue_.size(); ++place) {
    Candidate& candidate = *queue_[place];
    for (const Outcome& outcome : round.Of(groups[place])) {
      candidate.passes.passed += goal_.MetBy(outcome.metrics) ? 1 : 0;
      candidate.closeness_sum += ClosenessOf(goal_, outcome.metrics);
    }
    candidate.passes.runs += candidate.queued;
    runs_ += candidate.queued;
    spent_ += candidate.cost * static_cast<double>(std::exchange(candidate.queued, 0));
  }
  queue_.clear();
  return round.runs();
}

std::vector<std::vector<Candidate*>> Pool::Levels() {
  std::vector<std::vector<Candidate*>> levels(space_.dials().size() + 1);
  for (auto& [position, candidate] : candidates_) {
    if (candidate.passes.runs > 0) levels[candidate.changes].push_back(&candidate);
  }
  for (std::vector<Candidate*>& level : levels) {
    std::stable_sort(level.begin(), level.end(),
                     [](const Candidate* first, const Candidate* second) {
                       return first->Merit() > second->Merit();
                     });
  }
  return levels;
}

}  // namespace nnlab
