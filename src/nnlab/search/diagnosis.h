// Finds out why a setup fails. Faults mask each other, so all suspected remedies are applied
// together and each is then taken away in turn: a cause holds if removing its remedy hurts.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "nnlab/search/evidence.h"
#include "nnlab/search/remedies.h"
#include "nnlab/search/round.h"

namespace nnlab {

constexpr size_t kMostDiagnosisSeeds = 1024;

// One setup on the link's own seed and those after it.
struct Runs {
  ExperimentPtr experiment;
  std::vector<Outcome> outcomes;
};

struct Finding {
  Remedy remedy;
  Runs without;  // With every other remedy, and without this one.

  // What Explain makes of it.
  std::string explanation;
  std::vector<std::pair<const char*, double>> evidence;
  std::vector<Neuron> neurons;     // Those to mark.
  std::optional<Interval> epochs;  // The part of the curve to mark.
};

struct Diagnosis {
  Runs given;
  Evidence evidence;
  Runs mended;                    // With every finding's remedy. Empty without findings.
  std::vector<Finding> findings;  // The main cause first.
  std::string summary;            // Empty until the work is done.
  size_t runs = 0;

  // The test loss, or the training loss where nothing is held out.
  Metric JudgedBy() const;
};

// Fewer than 8 seeds are raised to 8, which an effect needs to stand out from chance.
void Diagnose(const ExperimentPtr& experiment, size_t seeds, Runner& runner, Diagnosis& so_far);

}  // namespace nnlab
