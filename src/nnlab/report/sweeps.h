// A sweep as JSON and CSV, and the parts in which its shards keep their rows. Every output is made
// from the JSON, so a merged sweep has the same bytes as one that ran in one piece.
#pragma once

#include <map>
#include <span>
#include <string>

#include "nnlab/search/sweep.h"
#include "nnlab/setup/json.h"

namespace nnlab {

// All but the rows, which are left empty.
Json SweepJson(const Sweep& sweep, const Texts& warnings);
Json ToJson(const Sweep& sweep, const SweepRow& row);

// A setting's value in a row, as it is typed on an axis.
std::string AxisText(const Json& value);

// A median or a quantile in a row. One that is null is infinite if runs diverged, and else NaN.
double FigureOf(const Json& row, Metric metric, const char* quantile);

std::string SweepCsv(const Json& sweep);

// A part is lines of JSON: one that says which sweep and shard it is, then one for each row.
struct SweepPart {
  std::string name;  // For messages.
  Json sweep;
  Shard shard;
  std::map<size_t, Json> rows;

  std::string Text() const;
  uint64_t SweepHash() const;
};

// What a finished row adds to the text of its part.
std::string SweepPartLine(uint64_t sweep_hash, const Json& row);

// A last line that was cut short is left out. Throws an InputError for any other fault.
SweepPart ReadSweepPart(std::string_view text, std::string name);

// Throws an InputError that names a difference, unless the parts belong to one sweep.
void CheckSameSweep(const SweepPart& first, const SweepPart& second);

// The whole sweep. Throws an InputError if a part is missing, unfinished, or there twice.
Json MergeSweepParts(std::vector<SweepPart> parts);

}  // namespace nnlab
