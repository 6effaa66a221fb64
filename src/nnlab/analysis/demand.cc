#include "nnlab/analysis/demand.h"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <tuple>

#include "nnlab/table/cell_value.h"

namespace nnlab {
namespace {

struct ScoredRow {
  double score = 0;
  size_t label = 0;
  uint64_t hash = 0;  // Tells distinct rows apart.

  auto Key() const { return std::tie(score, label, hash); }
};

// Ties are sorted by the label's value, and the Playground's first class is +1.
std::vector<size_t> RanksOf(std::span<const std::string> classes) {
  std::vector<size_t> ranks(classes.size());
  std::iota(ranks.begin(), ranks.end(), 0);
  if (classes.size() == 2 &&
      ReadNumber(classes[0], DecimalMark::kPoint) > ReadNumber(classes[1], DecimalMark::kPoint)) {
    ranks = {1, 0};
  }
  return ranks;
}

std::vector<ScoredRow> SortedRows(const Examples& examples, std::span<const size_t> ranks) {
  std::vector<ScoredRow> rows;
  rows.reserve(examples.train.size());
  std::vector<float> inputs(examples.rows->width);
  for (const uint32_t row : examples.train) {
    examples.CopyInputs(row, inputs.data());
    ScoredRow scored = {.label = ranks[static_cast<size_t>(examples.Target(row))]};
    for (const float input : inputs) {
      const float value = input + 0.0F;  // -0 becomes 0.
      uint32_t bits = 0;
      std::memcpy(&bits, &value, sizeof(bits));
      scored.score += value;
      scored.hash = (scored.hash ^ (scored.hash >> 32) ^ bits) * 0x9e3779b97f4a7c15 + 1;
    }
    if (std::isnan(scored.score)) scored.score = 0;
    rows.push_back(scored);
  }
  std::sort(rows.begin(), rows.end(),
            [](const ScoredRow& one, const ScoredRow& other) { return one.Key() < other.Key(); });
  return rows;
}

size_t RowsInMixedTies(std::span<const ScoredRow> rows) {
  size_t count = 0;
  for (size_t first = 0, end = 0; first < rows.size(); first = end) {
    while (end < rows.size() && rows[end].score == rows[first].score) ++end;
    if (rows[first].label != rows[end - 1].label) count += end - first;
  }
  return count;
}

}  // namespace

double BitsPerLabel(size_t classes) { return std::log2(static_cast<double>(classes)); }

// Shuffled labels give a t within about sqrt(n) of its mean.
bool Demand::SeesStructure() const {
  const double margin = std::max(0.1 * shuffled_changes, 1.5 * std::sqrt(shuffled_changes));
  return static_cast<double>(changes) < shuffled_changes - margin;
}

Demand DemandOf(const Examples& examples, std::span<const std::string> classes) {
  const std::vector<ScoredRow> rows = SortedRows(examples, RanksOf(classes));
  Demand demand = {.rows_in_mixed_ties = RowsInMixedTies(rows)};
  std::vector<double> sizes(classes.size());
  for (size_t row = 0; row < rows.size(); ++row) {
    sizes[rows[row].label] += 1;
    if (row > 0 && rows[row].label != rows[row - 1].label) ++demand.changes;
    if (row == 0 || rows[row].Key() != rows[row - 1].Key()) ++demand.distinct_rows;
  }
  const size_t inputs = examples.rows->width;
  for (size_t left = demand.changes; left > 0; left /= 2) demand.expected += inputs;
  demand.maximum = uint64_t{demand.changes} * (inputs + 2);
  demand.bits_to_memorize = static_cast<size_t>(
      std::ceil(static_cast<double>(demand.distinct_rows) * BitsPerLabel(classes.size())));
  const auto count = static_cast<double>(rows.size());
  demand.shuffled_changes =
      count - std::inner_product(sizes.begin(), sizes.end(), sizes.begin(), 0.0) / count;
  return demand;
}

}  // namespace nnlab
