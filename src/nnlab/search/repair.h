// Searches the settings' menus for the fewest changes with which a setup meets a goal.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "nnlab/search/goal.h"
#include "nnlab/search/rules.h"
#include "nnlab/training/runner.h"

namespace nnlab {

constexpr size_t kUsualMostChanges = 8;
constexpr double kLeastPassRate = 0.2;  // What passes less often is luck, and no fix.

struct RepairOptions {
  Goal goal;
  Rules rules;
  // Left at 0, these two are chosen by how much work a run is.
  size_t seeds = 0;   // That each fix is measured on: the link's own and those after it.
  size_t budget = 0;  // The runs of the search. One that is more work than usual counts for more.
};

// A setup on seeds that the search never saw.
struct Measured {
  ExperimentPtr experiment;
  Passes passes;
  Metrics median;
  bool own_seed_passes = false;
  Outcome own;  // As kPictured asks, but for the setups that only explain a change.
};

struct Change {
  Edit edit;
  std::optional<Measured> without;  // The fix without this change, once it has been tried.
};

struct Fix {
  std::vector<Change> changes;
  Measured measured;
};

struct Repair {
  enum class Verdict { kSearching, kAlreadyMet, kFixed, kNoFix };

  Verdict verdict = Verdict::kSearching;
  Goal goal;
  std::optional<Measured> given;
  std::vector<Fix> fixes;      // By rising number of changes, each more reliable than the last.
  std::optional<Fix> closest;  // Without a fix, what came nearest.
  // Whether every allowed setup was run that has fewer changes than the first fix or, without a
  // fix, every allowed setup.
  bool exhaustive = false;
  size_t search_runs = 0;
  size_t runs = 0;  // With those that measure and explain the fixes.
};

// Throws an InputError if the goal or the rules do not suit the setup.
void FindFixes(const ExperimentPtr& start, const RepairOptions& options, Runner& runner,
               Repair& so_far);

std::string SummaryOf(const Repair& repair);

// What happens without a change. Empty until that has been tried.
std::string ReasonFor(const Change& change, const Goal& goal);

}  // namespace nnlab
