// The meters of one run: capacity, demand, generalization and class balance.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "nnlab/analysis/capacity.h"
#include "nnlab/analysis/demand.h"
#include "nnlab/training/experiment.h"
#include "nnlab/training/predictor.h"

namespace nnlab {

// For each class, its rows and how many of them are predicted right. A share of nothing is NaN.
struct ClassCounts {
  std::vector<size_t> rows;
  std::vector<size_t> correct;

  explicit ClassCounts(size_t classes) : rows(classes), correct(classes) {}
  void Add(size_t label, size_t prediction);

  size_t AllCorrect() const;
  size_t Majority() const;
  double Share(size_t label) const;
  double Accuracy(size_t label) const;
  double Accuracy() const;
  double BalancedAccuracy() const;  // The mean accuracy of the classes that occur.
};

// G, in bits predicted for each bit of capacity. NaN at an MEC of 0.
double Generalization(size_t correct, size_t classes, size_t mec);

struct Performance {
  ClassCounts train;
  ClassCounts test;
  double generalization = 0;
  double held_out_generalization = 0;
};

struct MeterReading {
  Capacity capacity;
  std::optional<Demand> demand;            // None in regression.
  std::optional<Performance> performance;  // None in regression, or for a run that has diverged.
};

// Demand is worked out once, and capacity only when a link has changed. Reading the meters again
// costs one forward pass over the rows.
class Meters {
 public:
  Meters(const Experiment& experiment, const Sample& sample);

  // Empty parameters stand for a run that has diverged, as in an Outcome.
  MeterReading Read(const Parameters& parameters);

 private:
  ClassCounts Count(Part part);

  Network network_;
  size_t classes_;
  Examples examples_;
  std::vector<uint8_t> live_;
  MeterReading unchanging_;
  std::optional<Predictor> predictor_;
};

struct MeterNote {
  const char* key;  // As in the JSON of a reading.
  const char* name;
  const char* explanation;
  const char* limits;
};

std::span<const MeterNote> MeterNotes();

// What a reading says, in a few cautious sentences.
std::vector<std::string> Remarks(const MeterReading& reading, size_t classes);

}  // namespace nnlab
