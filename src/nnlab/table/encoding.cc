#include "nnlab/table/encoding.h"

#include <algorithm>

#include "nnlab/setup/error.h"
#include "nnlab/setup/text.h"
#include "nnlab/table/cell_value.h"

namespace nnlab {
namespace {

constexpr float kGap = std::numeric_limits<float>::quiet_NaN();

std::vector<std::string> NamesOf(const std::vector<Category>& categories) {
  std::vector<std::string> names;
  names.reserve(categories.size());
  for (const Category& category : categories) names.push_back(category.name);
  return names;
}

Dataset EmptyDataset(const Survey& survey, Problem problem) {
  const Column& label = survey.columns[survey.label];
  Dataset dataset = {.label = label.name, .warnings = survey.warnings};
  for (size_t place = 0; place < survey.columns.size(); ++place) {
    const Column& column = survey.columns[place];
    if (column.use != Use::kNumber && column.use != Use::kCategory) continue;
    dataset.columns.push_back({column.name, place, NamesOf(column.categories)});
  }
  if (problem == Problem::kClassification) dataset.classes = NamesOf(label.categories);
  // The tanh head answers +1 for the first class.
  if (dataset.classes == std::vector<std::string>{"-1", "1"}) dataset.classes = {"1", "-1"};
  dataset.class_sizes.resize(dataset.classes.size());
  dataset.rows.width = WidthOf(dataset.columns);
  return dataset;
}

void WarnOfLoneRows(const Column& label, Dataset& dataset) {
  for (const Category& category : label.categories) {
    if (category.seen.count > 1 || dataset.classes.empty()) continue;
    dataset.warnings.push_back(
        fmt::format("The class {} has only one row ({}), so it cannot be both learned and tested.",
                    Quote(category.name), category.seen.Lines()));
    return;
  }
}

}  // namespace

size_t WidthOf(std::span<const InputColumn> columns) {
  size_t width = 0;
  for (const InputColumn& column : columns) width += column.width();
  return width;
}

std::vector<std::string> InputLabels(std::span<const InputColumn> columns) {
  std::vector<std::string> labels;
  for (const InputColumn& column : columns) {
    if (column.categories.empty()) labels.push_back(column.name);
    for (const std::string& category : column.categories)
      labels.push_back(column.name + " = " + category);
  }
  return labels;
}

bool IsPlane(std::span<const InputColumn> columns) {
  return columns.size() == 2 && columns[0].categories.empty() && columns[1].categories.empty();
}

CategoryFinder::CategoryFinder(std::span<const std::string> categories, DecimalMark mark)
    : mark_(mark) {
  for (size_t index = 0; index < categories.size(); ++index) {
    by_name_.emplace(categories[index], index);
    const auto [spelling, is_new] = by_spelling_.emplace(SpellingKey(categories[index]), index);
    if (!is_new) spelling->second.reset();
    if (const auto number = ParseNumber(categories[index])) by_number_.emplace(*number, index);
  }
}

std::optional<size_t> CategoryFinder::Find(std::string_view cell) const {
  // Where every category is a number, a name would mislead: with a decimal comma, 1.500 is 1500.
  if (by_number_.size() < by_name_.size()) {
    if (const auto named = by_name_.find(cell); named != by_name_.end()) return named->second;
  }
  const double number = ReadNumber(cell, mark_);
  if (std::isnan(number)) {
    const auto spelling =
        IsMissing(cell) ? by_spelling_.end() : by_spelling_.find(SpellingKey(cell));
    return spelling == by_spelling_.end() ? std::nullopt : spelling->second;
  }
  const auto found = by_number_.find(number);
  return found == by_number_.end() ? std::nullopt : std::optional(found->second);
}

RowEncoder::RowEncoder(std::span<const InputColumn> columns, DecimalMark mark)
    : columns_(columns), mark_(mark) {
  for (const InputColumn& column : columns) {
    if (!column.categories.empty()) finders_.emplace_back(column.categories, mark);
  }
}

bool RowEncoder::Encode(std::span<const std::string_view> cells, float* inputs) const {
  bool complete = true;
  auto finder = finders_.begin();
  for (const InputColumn& column : columns_) {
    if (column.categories.empty()) {
      *inputs = static_cast<float>(ReadNumber(cells[column.place], mark_));
    } else {
      const std::optional<size_t> category = (finder++)->Find(cells[column.place]);
      std::fill_n(inputs, column.width(), category ? 0 : kGap);
      if (category) inputs[*category] = 1;
    }
    complete = complete && !std::isnan(*inputs);
    inputs += column.width();
  }
  return complete;
}

Dataset Encode(std::string_view text, const Survey& survey, Problem problem, Gaps gaps) {
  if (const std::string obstacle = survey.Obstacle(problem); !obstacle.empty()) {
    throw InputError("{}", obstacle);
  }
  Dataset dataset = EmptyDataset(survey, problem);
  const DecimalMark mark = survey.format.decimal_mark;
  const RowEncoder encoder(dataset.columns, mark);
  const CategoryFinder classes(dataset.classes, mark);
  const auto target_of = [&](std::string_view cell) {
    if (dataset.classes.empty()) return static_cast<float>(ReadNumber(cell, mark));
    const std::optional<size_t> found = classes.Find(cell);
    return found ? static_cast<float>(*found) : kGap;
  };
  Rows& rows = dataset.rows;
  rows.inputs.resize(survey.rows * rows.width);
  rows.targets.reserve(survey.rows);
  for (Records records(text, survey.format); records.Next();) {
    const float target = target_of(records.cells()[survey.label]);
    const bool complete = encoder.Encode(records.cells(), &rows.inputs[rows.size() * rows.width]);
    if (std::isnan(target) || (!complete && gaps == Gaps::kDrop)) continue;
    rows.targets.push_back(target);
    if (!dataset.classes.empty()) ++dataset.class_sizes[static_cast<size_t>(target)];
  }
  rows.inputs.resize(rows.size() * rows.width);
  if (rows.size() == 0) throw InputError("Every row has a missing cell. Set gaps=fill.");
  WarnOfLoneRows(survey.columns[survey.label], dataset);
  return dataset;
}

}  // namespace nnlab
