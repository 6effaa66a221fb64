#include "nnlab/search/breeder.h"

#include <algorithm>
#include <numeric>

namespace nnlab {
namespace {

constexpr size_t kFirstSeeds = 4;
constexpr size_t kFairTrial = 12;  // Seeds.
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
    shares[changes] = std::clamp(1.5 * std::max(merit, next / 3) / best, 0.04, 1.0);
    if (merit < below) shares[changes] /= 2;
    shares[changes] *= std::min(1.0, 0.1 + 4 * (1 - below));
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

// More seeds go to those that may yet beat the leader, and to the leader while it has such rivals.
double Breeder::Race(std::vector<Candidate*> level, double quota, size_t most_seeds) {
  if (level.empty()) return 0;
  Candidate& leader = *level.front();
  // A leader that passes so seldom that it is no fix needs no exact figure.
  if (leader.passes.Bounds().high < 0.25) most_seeds = 2 * kRunsPerVector;
  std::erase_if(level, [&](const Candidate* each) {
    return each == &leader || each->Hope() < leader.Merit() || each->passes.runs >= most_seeds;
  });
  // A rival's own few runs may flatter it, so its merit counts as much as its hope.
  std::stable_sort(level.begin(), level.end(), [](const Candidate* first, const Candidate* second) {
    return first->Hope() + first->Merit() / 2 > second->Hope() + second->Merit() / 2;
  });
  const size_t enough =
      level.empty() ? 48 : std::max<size_t>(32, 3 * level.front()->passes.runs / 2);
  if (leader.passes.runs < std::min(enough, most_seeds)) {
    level.insert(level.begin(), &leader);
  }
  double queued = 0;
  for (size_t rank = 0; rank < level.size() && queued < quota; ++rank) {
    const size_t vectors = std::clamp<size_t>(level[rank]->passes.runs / 10, 1, 8);
    queued += pool_.Queue(*level[rank], vectors * kRunsPerVector);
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
        double guess = unexplained + effects.At(child);
        // One that began with a few poor runs gets another chance, if its relatives do well.
        if (const Candidate* known = pool_.Find(child)) {
          if (known->passes.runs >= kFairTrial) return;
          guess = std::min(guess, (guess + known->Score()) / 2);
        }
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
  const double least = levels[changes].empty() ? -100 : levels[changes].front()->Score() - 0.7;
  for (size_t rank = 0; rank < children.size() && quota > 0 && children[rank].first > least;
       ++rank) {
    Candidate& child = pool_.At(space_.Plain(children[rank].second));
    // Most children end up with a vector to themselves.
    if (child.passes.runs < kFairTrial) quota -= 1.5 * pool_.Queue(child, kFirstSeeds);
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
    const double raced = Race(levels[changes], 0.3 * own, 32);
    Propose(levels, changes, guide.Draw(random_), own - raced);
  }
}

// These are the moves that the guide is blind to, because their parts help only together.
void Breeder::Vary(double quota) {
  const Levels levels = pool_.Levels();
  const std::vector<double> shares = Shares(levels);
  for (size_t changes = 1; changes < levels.size(); ++changes) {
    if (levels[changes].empty()) continue;
    const Position& leader = levels[changes].front()->position;
    for (const auto& variants : {space_.OtherInputs(leader), space_.Retunings(leader)}) {
      double left = quota * shares[changes] / 2;
      for (const Position& variant : variants) {
        if (left <= 0 || space_.ChangesAt(variant) != changes) continue;
        Candidate& candidate = pool_.At(space_.Plain(variant));
        const size_t had = candidate.passes.runs;
        const bool doubtful = had < kFairTrial && had > 0 &&
                              candidate.Closeness() > levels[changes].front()->Merit() / 2;
        if (had == 0 || doubtful) left -= pool_.Queue(candidate, kFirstSeeds);
      }
    }
  }
}

void Breeder::Settle(double quota) {
  const Levels levels = pool_.Levels();
  const std::vector<double> shares = Shares(levels);
  for (size_t changes = 1; changes <= std::min(most_changes_, levels.size() - 1); ++changes) {
    if (shares[changes] > 0) Race(levels[changes], quota * shares[changes], 320);
  }
}

}  // namespace nnlab
