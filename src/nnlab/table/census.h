// One pass over a table that counts what each column holds.
#pragma once

#include <limits>
#include <string>
#include <vector>

#include "nnlab/table/records.h"
#include "nnlab/table/text_map.h"

namespace nnlab {

// The distinct texts of a column. It gives up past `most`.
struct Tally {
  size_t most = 0;
  TextMap<Sighting> texts;

  bool overflowed() const { return texts.size() > most; }
  void Add(std::string_view text, size_t line);
};

struct ColumnCensus {
  size_t numbers = 0;
  Sighting words;
  Sighting missing;
  std::string first_word;
  Tally tally;  // Of the words, and of the numbers too if `tallies_numbers`.
  bool tallies_numbers = false;

  double lowest = std::numeric_limits<double>::infinity();
  double highest = -std::numeric_limits<double>::infinity();
  bool whole = true;
  std::vector<double> first_numbers;

  size_t filled() const { return numbers + words.count; }
  size_t DistinctFirstNumbers() const;
};

struct Census {
  size_t rows = 0;
  std::vector<ColumnCensus> columns;
  std::vector<std::string> warnings;
};

// `tallied` says, for each column, whether its numbers are tallied like words, which is slower.
Census TakeCensus(std::string_view text, const Format& format, const std::vector<bool>& tallied);

}  // namespace nnlab
