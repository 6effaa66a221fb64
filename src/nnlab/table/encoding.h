// Turns a table's cells into numbers: an input for each number, and one for each category.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "nnlab/data/examples.h"
#include "nnlab/table/survey.h"

namespace nnlab {

struct InputColumn {
  std::string name;
  size_t place = 0;                     // In the table, from 0.
  std::vector<std::string> categories;  // Empty for a number.

  size_t width() const { return categories.empty() ? 1 : categories.size(); }
  bool operator==(const InputColumn&) const = default;
};

size_t WidthOf(std::span<const InputColumn> columns);

// For each input: "age", or "soil = clay".
std::vector<std::string> InputLabels(std::span<const InputColumn> columns);

// Finds a cell among categories, also where it has another letter case or spells a number in
// another way.
class CategoryFinder {
 public:
  CategoryFinder(std::span<const std::string> categories, DecimalMark mark);
  std::optional<size_t> Find(std::string_view cell) const;

 private:
  TextMap<size_t> by_name_;
  std::map<std::string, std::optional<size_t>> by_spelling_;  // None where two share a key.
  std::map<double, size_t> by_number_;
  DecimalMark mark_;
};

class RowEncoder {
 public:
  RowEncoder(std::span<const InputColumn> columns, DecimalMark mark);

  // Writes a row's inputs, with NaN for a gap. Returns whether there is none.
  bool Encode(std::span<const std::string_view> cells, float* inputs) const;

 private:
  std::span<const InputColumn> columns_;
  DecimalMark mark_;
  std::vector<CategoryFinder> finders_;  // For the columns of categories, in order.
};

// A table as numbers, before any split or scaling.
struct Dataset {
  std::vector<InputColumn> columns;
  std::string label;
  std::vector<std::string> classes;  // Empty for regression.
  std::vector<size_t> class_sizes;
  Rows rows;
  std::vector<std::string> warnings;
};

// Whether the inputs are two numbers.
bool IsPlane(std::span<const InputColumn> columns);

// Throws the survey's obstacle, if it has one, as an InputError.
Dataset Encode(std::string_view text, const Survey& survey, Problem problem, Gaps gaps);

}  // namespace nnlab
