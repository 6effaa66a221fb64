// Trained runs as JSON and CSV.
#pragma once

#include <span>
#include <string>

#include "nnlab/setup/json.h"
#include "nnlab/training/outcome.h"

namespace nnlab {

// The four metrics by name, with "diverged": true beside a loss that is not finite.
Json ToJson(const Metrics& metrics);
Json ToJson(const Spread& spread);
Json SpreadsJson(std::span<const Outcome> outcomes);  // The spread of each metric, by name.

// The epochs of the outcomes' curves, and the spread of each metric at each.
Json CurveJson(const Experiment& experiment, Wanted wanted, std::span<const Outcome> outcomes);

// Below, the trials are of one experiment, and each has its outcome at the same place.
Json RunsJson(const Experiment& experiment, std::span<const Trial> trials,
              std::span<const Outcome> outcomes);

// A row for each seed and each point of its curve.
std::string CurvesCsv(std::span<const Trial> trials, std::span<const Outcome> outcomes);

}  // namespace nnlab
