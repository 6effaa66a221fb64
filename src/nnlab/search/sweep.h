// A sweep runs every combination of the values on its axes, each on several seeds.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "nnlab/search/goal.h"
#include "nnlab/setup/settings.h"
#include "nnlab/training/runner.h"

namespace nnlab {

constexpr size_t kMostSweepRows = 100'000;

struct Axis {
  std::string key;
  Texts values;  // As links write them.
};

// Takes KEY=A,B,C or KEY=FROM:TO:COUNT[:log], or KEY alone for its menu. Throws an InputError.
Axis ReadAxis(const Setup& setup, std::string_view text);

struct Sweep {
  ExperimentPtr experiment;
  std::vector<Axis> axes;
  size_t seeds = 16;
  Goal goal;

  size_t RowCount() const;
  Edits SettingsAt(size_t row) const;  // The last axis changes fastest.
};

// Shard `number` of `count` holds every count-th row. Numbers start at 1.
struct Shard {
  size_t number = 1;
  size_t count = 1;

  bool Holds(size_t row) const { return row % count == number - 1; }
  std::vector<size_t> RowsOf(size_t row_count) const;
};

Shard ReadShard(std::string_view text);  // I/N. Throws an InputError.

// Returns warnings. Throws an InputError if the shard has too many runs, or if any row cannot run,
// so that none fails halfway.
Texts CheckSweep(const Sweep& sweep, Shard shard = {});

struct SweepRow {
  size_t index = 0;
  std::string link;
  std::array<Spread, kMetrics.size()> spreads;
  Passes passes;
  size_t diverged = 0;
};

// Runs the rows with these indices, and hands each round's to `take`, in order.
void RunSweep(const Sweep& sweep, std::span<const size_t> rows, Runner& runner, size_t runs_a_round,
              const std::function<void(std::span<const SweepRow>)>& take);

}  // namespace nnlab
