// The remedies that a diagnosis tries. A suspicion costs only runs: experiments decide.
#pragma once

#include <vector>

#include "nnlab/search/causes.h"
#include "nnlab/setup/settings.h"
#include "nnlab/training/experiment.h"

namespace nnlab {

struct Remedy {
  Cause cause;
  Edits edits;
};

// Remedies that are applied together, in order.
using Treatment = std::vector<Remedy>;

Edits EditsOf(const Treatment& treatment);

// Treatments that make the same claims, and differ only in their amounts. Each function below
// lists its hypotheses with the plainest first.
using Hypothesis = std::vector<Treatment>;

// For whatever keeps a network from fitting what it could: its start, its rate, its penalty.
std::vector<Hypothesis> FitHypotheses(const Experiment& given, bool dead_layer);

// A treatment under way, which these two add to.
struct Course {
  const Experiment& given;
  const Experiment& treated;
  Treatment treatment;
  bool unsteady = false;  // Whether the given runs show signs of a rate that is too high.
};

std::vector<Hypothesis> CapacityHypotheses(const Course& course, bool dead_units);
std::vector<Hypothesis> OverfittingHypotheses(const Course& course);

}  // namespace nnlab
