// TFMeter's estimate of the capacity that some data asks for.
#pragma once

#include <span>
#include <string>

#include "nnlab/data/examples.h"

namespace nnlab {

struct Demand {
  size_t changes = 0;    // t: the neighbours, in the order of the inputs' sum, whose labels differ.
  size_t expected = 0;   // d ceil(log2(t + 1)) bits, for d inputs.
  uint64_t maximum = 0;  // t (d + 2) bits, the MEC of a d-t-1 network.
  size_t distinct_rows = 0;
  size_t bits_to_memorize = 0;
  size_t rows_in_mixed_ties = 0;  // Rows whose sum is also that of a row with another label.
  double shuffled_changes = 0;    // The t that shuffled labels give on average.

  bool SeesStructure() const;
};

// Of the training rows, as the network sees them.
Demand DemandOf(const Examples& examples, std::span<const std::string> classes);

// log2 K: the information in one label.
double BitsPerLabel(size_t classes);

}  // namespace nnlab
