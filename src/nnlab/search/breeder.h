// Decides what a repair tries next. For each number of changes it keeps a race going: the leaders
// get more seeds, and neighbours of the leaders near that number join with a few.
#pragma once

#include "nnlab/search/guide.h"
#include "nnlab/search/pool.h"

namespace nnlab {

class Breeder {
 public:
  Breeder(const Space& space, Pool& pool, size_t most_changes, std::string_view seed)
      : space_(space), pool_(pool), most_changes_(most_changes), random_(seed, "repair") {}

  // Each of these queues about `quota` runs in the pool.
  void Scatter(double quota);  // Single changes, and leaps.
  void Breed(double quota);
  void Vary(double quota);    // The leaders with other inputs, and retuned.
  void Settle(double quota);  // Only more seeds for the leaders.

 private:
  using Levels = std::vector<std::vector<Candidate*>>;

  std::vector<double> Shares(const Levels& levels) const;
  double Race(std::vector<Candidate*> level, double quota, size_t most_seeds);
  void Propose(const Levels& levels, size_t changes, const Effects& effects, double quota);
  Position Pruned(Position position, size_t changes, const Effects& effects) const;

  const Space& space_;
  Pool& pool_;
  size_t most_changes_;
  Stream random_;
};

}  // namespace nnlab
