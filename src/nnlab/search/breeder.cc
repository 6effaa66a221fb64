#include "nnlab/search/breeder.h"

#include <algorithm>
#include <numeric>

namespace nnlab {
namespace {

constexpr size_t kFirstSeeds = 4;
constexpr size_t kParentsALevel = 3;
// Setups with a few changes too many are tried too, as stepping stones.
constexpr size_t kSpareChanges = 2;

double BestMerit(const std::vector<Candidate*>& level) {
  return level.empty() ? 0 : level.front()->Merit();
}

bool IsReliable(const std::vector<Candidate*>& level) {
  return !level.empty() && level.front()->passes.runs >= 32 && level.front()->passes.Rate() >= 0.98;
}

}  // namespace

void Breeder::Scatter(double quota) {
  double queued = pool_.Queue(pool_.At(space_.origin()), kRunsPerVector);
  std::vector<Position> neighbours = space_.Neighbours(space_.origin());
  Shuffle(random_, neighbours);
  const size_t fewest = space_.ChangesAt(space_.origin());
  const bool leaps = most_changes_ > fewest + 1;
  for (const Position& neighbour : neighbours) {
    const Position plain = space_.Plain(neighbour);
    if (space_.ChangesAt(plain) > std::min(fewest + 1, most_changes_)) continue;
    if (!leaps || queued < quota / 3) queued += pool_.Queue(pool_.At(plain), kFirstSeeds);
  }
  for (int leap = 0; leaps && leap < 100 && queued < quota; ++leap) {
    const size_t changes = std::max<size_t>(3, most_changes_ + kSpareChanges - leap % 4);
    for (const Position& position : space_.Leap(changes, random_)) {
      queued += pool_.Queue(pool_.At(space_.Plain(position)), 2);
    }
  }
}

// A number of changes earns runs by being near the best, and by gaining on the numbers below it.
std::vector<double> Breeder::Shares(const Levels& levels) const {
  const size_t top = std::min(most_changes_ + kSpareChanges, levels.size() - 1);
  double best = 1e-9;
  double best_allowed = 0;
  for (size_t changes = 0; changes <= top; ++changes) {
    best = std::max(best, BestMerit(levels[changes]));
    if (changes <= most_changes_) best_allowed = best;
  }
  std::vector<double> shares(levels.size());
  double below = 0;
  for (size_t changes = 1; changes <= top; ++changes) {
    const double merit = BestMerit(levels[changes]);
    const double next = changes < top ? BestMerit(levels[changes + 1]) : 0;
    shares[changes] = std::clamp(2 * std::max(merit, next / 2) / best, 0.1, 1.0);
    shares[changes] *=
        std::min(1.0, 0.1 + 2.5 * (1 - below) * (1 - below) + 1.5 * std::max(0.0, 0.8 - below));
    if (changes > most_changes_) shares[changes] *= best_allowed < best / 2 ? 0.5 : 0;
    if (IsReliable(levels[changes])) {
      shares[changes] /= 4;
      break;
    }
    below = std::max(below, merit);
  }
  const double sum = std::max(1.0, std::accumulate(shares.begin(), shares.end(), 0.0));
  for (double& share : shares) share /= sum;
  return shares;
}

double Breeder::Race(std::vector<Candidate*> level, double quota, size_t most_seeds) {
  if (level.empty()) return 0;
  const Candidate& leader = *level.front();
  // A leader that passes so seldom that it is no fix needs no exact figure.
  if (leader.passes.Bounds().high < 0.25) most_seeds = 2 * kRunsPerVector;
  const double to_beat = leader.Merit();
  std::stable_sort(level.begin() + 1, level.end(),
                   [](const Candidate* first, const Candidate* second) {
                     return first->Hope() > second->Hope();
                   });
  double queued = 0;
  for (Candidate* candidate : level) {
    if (queued >= quota || candidate->Hope() < to_beat) break;
    const size_t had = candidate->passes.runs;
    if (had >= most_seeds) continue;
    const size_t vectors = std::clamp<size_t>(had / kRunsPerVector, 1, 4);
    queued += pool_.Queue(*candidate, vectors * kRunsPerVector);
  }
  return queued;
}

void Breeder::Propose(const Levels& levels, size_t changes, const Effects& effects, double quota) {
  std::vector<std::pair<double, Position>> children;
  for (size_t from = std::max<size_t>(changes, 2) - 2; from < levels.size(); ++from) {
    const size_t parents = from > changes + 1 ? 1 : kParentsALevel;
    for (size_t rank = 0; rank < std::min(parents, levels[from].size()); ++rank) {
      const Candidate& parent = *levels[from][rank];
      const double unexplained = parent.Score() - effects.At(parent.position);
      const auto consider = [&](Position child) {
        if (space_.ChangesAt(child) != changes) return;
        const double guess = unexplained + effects.At(child);
        children.emplace_back(guess, std::move(child));
      };
      if (from <= changes + 1) {
        for (Position& child : space_.Neighbours(parent.position)) consider(std::move(child));
      } else {
        consider(Pruned(parent.position, changes, effects));
      }
    }
  }
  std::stable_sort(children.begin(), children.end(), [](const auto& first, const auto& second) {
    return first.first > second.first;
  });
  for (size_t rank = 0; rank < children.size() && quota > 0; ++rank) {
    if (pool_.Knows(children[rank].second)) continue;
    Candidate& child = pool_.At(space_.Plain(children[rank].second));
    // Most children end up with a vector to themselves.
    if (child.passes.runs == 0) quota -= 1.5 * pool_.Queue(child, kFirstSeeds);
  }
}

// Takes back the changes that seem to matter least.
Position Breeder::Pruned(Position position, size_t changes, const Effects& effects) const {
  const Position& origin = space_.origin();
  while (space_.ChangesAt(position) > changes && position != origin) {
    std::optional<std::pair<double, size_t>> least;
    for (size_t dial = 0; dial < position.size(); ++dial) {
      const std::pair gain = {effects.of[dial][position[dial]] - effects.of[dial][origin[dial]],
                              dial};
      if (position[dial] != origin[dial] && (!least || gain < *least)) least = gain;
    }
    position[least->second] = origin[least->second];
  }
  return position;
}

void Breeder::Breed(double quota) {
  const Levels levels = pool_.Levels();
  double best = 1e-9;
  for (const std::vector<Candidate*>& level : levels) best = std::max(best, BestMerit(level));
  // Where one fault spoils everything, no other setting shows its effect, so poor setups count
  // less.
  std::vector<Observation> observations;
  for (const std::vector<Candidate*>& level : levels) {
    for (const Candidate* candidate : level) {
      const auto seeds = static_cast<double>(candidate->passes.runs);
      observations.push_back({&candidate->position, std::max(candidate->Score(), Log(best) - 4),
                              2 * seeds / (seeds + 8) * (0.03 + candidate->Merit() / best)});
    }
  }
  const Guide guide(space_, observations);
  const std::vector<double> shares = Shares(levels);
  for (size_t changes = 1; changes < levels.size(); ++changes) {
    if (shares[changes] == 0) continue;
    const double own = quota * shares[changes];
    const double raced = Race(levels[changes], 0.3 * own, 48);
    Propose(levels, changes, guide.Draw(random_), own - raced);
  }
}

void Breeder::Settle(double quota) {
  const Levels levels = pool_.Levels();
  const std::vector<double> shares = Shares(levels);
  for (size_t changes = 1; changes <= std::min(most_changes_, levels.size() - 1); ++changes) {
    if (shares[changes] > 0) Race(levels[changes], quota * shares[changes], 128);
  }
}

}  // namespace nnlab
