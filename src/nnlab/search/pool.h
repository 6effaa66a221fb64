// The candidates of a repair, and what their runs on the search's seeds have shown.
#pragma once

#include <map>
#include <vector>

#include "nnlab/search/goal.h"
#include "nnlab/search/round.h"
#include "nnlab/search/space.h"

namespace nnlab {

struct Candidate {
  Position position;
  size_t changes = 0;
  ExperimentPtr experiment;  // Null if it cannot be run.
  double cost = 0;           // What one of its runs counts for in the budget.
  double handicap = 0;       // For the size of its step.
  // Each has seeds of its own, or a few hard ones would count against a whole family of setups.
  size_t first_seed = 0;
  Passes passes;
  double closeness_sum = 0;
  size_t queued = 0;

  // From 0 to 1, like a pass rate, but with credit for coming near the goal.
  double Closeness() const { return closeness_sum / static_cast<double>(passes.runs); }
  double Merit() const;  // Closeness, held down while the seeds are few.
  double Hope() const;   // What more seeds may yet show it to be.
  double Score() const;  // Merit on a scale where effects add up.
};

class Pool {
 public:
  Pool(ExperimentPtr start, const Space& space, Goal goal)
      : start_(std::move(start)), space_(space), goal_(goal) {}

  Candidate& At(const Position& position);
  const Candidate* Find(const Position& position) const;  // Null unless it has been run.

  // Asks for more seeds of a candidate in the next round, and returns their cost.
  double Queue(Candidate& candidate, size_t seeds);

  // Runs what is queued, and returns the number of runs.
  size_t Run(Runner& runner, const Stage& stage);

  // Those that have been run, for each number of changes, by falling merit.
  std::vector<std::vector<Candidate*>> Levels();

  double spent() const { return spent_; }
  size_t runs() const { return runs_; }

 private:
  void FillVectors();

  ExperimentPtr start_;
  const Space& space_;
  Goal goal_;
  std::map<Position, Candidate> candidates_;
  std::vector<Candidate*> queue_;
  double spent_ = 0;
  size_t runs_ = 0;
};

}  // namespace nnlab
