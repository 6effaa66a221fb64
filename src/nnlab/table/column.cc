#include "nnlab/table/column.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "nnlab/numeric/statistics.h"
#include "nnlab/setup/limits.h"
#include "nnlab/setup/text.h"
#include "nnlab/table/cell_value.h"

namespace nnlab {
namespace {

constexpr size_t kFewValues = 20;

// The last word of patient_id, PassengerId or "Row no." says that the column names its rows.
bool IsNamedAsIdentifier(std::string_view name) {
  if (name.ends_with('.')) name.remove_suffix(1);
  size_t start = name.find_last_of(" _-.") + 1;
  for (size_t at = start + 1; at < name.size(); ++at) {
    if (name[at] >= 'A' && name[at] <= 'Z' && name[at - 1] >= 'a') start = at;
  }
  const std::string word = Lower(name.substr(start));
  for (const char* known :
       {"id", "index", "idx", "no", "nr", "number", "code", "key", "row", "#"}) {
    if (word == known) return true;
  }
  return Lower(name).starts_with("unnamed");
}

bool CountsRows(const ColumnCensus& census) {
  const std::vector<double>& first = census.first_numbers;
  return (census.lowest == 0 || census.lowest == 1) && first.size() >= 10 &&
         census.highest - census.lowest + 1 == static_cast<double>(census.numbers) &&
         census.DistinctFirstNumbers() == first.size();
}

bool IsIdentifier(const Column& column, bool named, bool first) {
  const ColumnCensus& census = column.census;
  if (!census.whole) return false;
  if (CountsRows(census) && (first || !named)) return true;
  const bool suspect =
      named ? IsNamedAsIdentifier(column.name) : first && Median(census.first_numbers) >= 100'000;
  return suspect && 10 * census.DistinctFirstNumbers() >= 8 * census.first_numbers.size();
}

void SetUse(Column& column, Use use, std::string reason) {
  column.use = use;
  column.reason = std::move(reason);
}

// A value that occurs once and is a letter or so away from a common one.
const Category* CommonTwin(const Category& rare, const std::vector<Category>& categories) {
  if (rare.seen.count > 1 || rare.name.size() <= 4) return nullptr;
  for (const Category& common : categories) {
    if (common.seen.count >= 10 && Closest(rare.name, std::span(&common.name, 1))) return &common;
  }
  return nullptr;
}

// SETOSA among fifty of setosa is a slip. But case tells a from A, and the genotype Aa from AA.
void AddSpellings(std::vector<Category> spellings, Column& column) {
  std::sort(spellings.begin(), spellings.end(), [](const auto& one, const auto& other) {
    return std::tie(other.seen.count, one.name) < std::tie(one.seen.count, other.name);
  });
  Category common = spellings.front();
  if (spellings.size() == 1 || common.name.size() < 3 ||
      common.seen.count < 10 * spellings[1].seen.count) {
    column.categories.insert(column.categories.end(), spellings.begin(), spellings.end());
    return;
  }
  for (const Category& slip : std::span(spellings).subspan(1)) {
    common.seen.Add(slip.seen.line, slip.seen.count);
    column.slips.push_back(slip);
  }
  column.categories.push_back(std::move(common));
}

}  // namespace

// Words do not spoil a column of numbers if they are very few, or are a few marks among many
// different numbers. So 0, 1, 2, 3+ are categories.
bool HoldsNumbers(const ColumnCensus& census) {
  const size_t words = census.words.count;
  if (census.numbers <= words) return false;
  if (words <= std::max<size_t>(1, census.filled() / 50)) return true;
  size_t distinct_words = 0;
  bool only_marks = true;
  for (const auto& [text, seen] : census.tally.texts) {
    if (IsNumber(text, DecimalMark::kPoint) || IsNumber(text, DecimalMark::kComma)) continue;
    ++distinct_words;
    only_marks =
        only_marks && (text[0] == '#' || text.find_first_not_of("-.*") == std::string::npos);
  }
  return (only_marks && !census.tally.overflowed()) ||
         (census.DistinctFirstNumbers() > kFewValues &&
          (distinct_words <= 5 || words <= census.filled() / 10));
}

std::string SpellingKey(std::string_view text) {
  return Lower(text.substr(0, text.size() - (text.ends_with('.') ? 1 : 0)));
}

void FindCategories(DecimalMark mark, Column& column) {
  if (column.census.tally.overflowed()) return;
  std::map<std::string, std::vector<Category>> words;
  std::map<double, Sighting> numbers;
  for (const auto& [text, seen] : column.census.tally.texts) {
    if (!column.numeric) {
      words[SpellingKey(text)].push_back({text, seen});
    } else if (IsNumber(text, mark)) {
      numbers[ReadNumber(text, mark)].Add(seen.line, seen.count);
    }
  }
  for (auto& [key, spellings] : words) AddSpellings(std::move(spellings), column);
  for (const auto& [number, seen] : numbers) {
    column.categories.push_back({FormatNumber(number), seen});
  }
}

void ChooseUse(Column& column, bool named, bool first, bool only_input) {
  const ColumnCensus& census = column.census;
  if (census.filled() == 0) return SetUse(column, Use::kLeftOut, "it is empty");
  if (column.numeric) {
    if (census.lowest == census.highest) return SetUse(column, Use::kLeftOut, "it is constant");
    if (!only_input && IsIdentifier(column, named, first)) {
      return SetUse(column, Use::kLeftOut, "it looks like an identifier");
    }
    return SetUse(column, Use::kNumber, "it holds numbers");
  }
  const size_t distinct = census.tally.texts.size();
  if (distinct == 1) return SetUse(column, Use::kLeftOut, "it is constant");
  if (distinct > limits::kClasses || (distinct > kFewValues && 5 * distinct > census.filled()) ||
      (distinct == census.filled() && !only_input)) {
    return SetUse(column, Use::kLeftOut,
                  "it is free text or an identifier: its values seldom repeat");
  }
  SetUse(column, Use::kCategory, "it holds a few texts that repeat");
}

// Many whole numbers are classes only if they are numbered without a gap and about equally common.
bool LooksLikeClasses(const Column& label) {
  const ColumnCensus& census = label.census;
  const size_t count = label.categories.size();
  if (!label.numeric || count == 2) return true;
  if (!census.whole || count == 0 || count > limits::kClasses || 2 * count > census.numbers) {
    return false;
  }
  const auto [rarest, commonest] = std::minmax_element(
      label.categories.begin(), label.categories.end(),
      [](const Category& one, const Category& other) { return one.seen.count < other.seen.count; });
  const double span = census.highest - census.lowest + 1;
  return count <= kFewValues / 2 || (count <= kFewValues && span <= 2 * kFewValues) ||
         (span == static_cast<double>(count) && commonest->seen.count <= 2 * rarest->seen.count);
}

void AddColumnWarnings(const Column& column, std::vector<std::string>& warnings) {
  const ColumnCensus& census = column.census;
  if (column.use == Use::kLeftOut) return;
  if (column.numeric && census.words.count > 0) {
    warnings.push_back(
        fmt::format("{} holds numbers, but {} is not one ({}). Such a cell is taken as missing.",
                    Quote(column.name), Quote(census.first_word), census.words.Lines()));
  }
  if (!column.slips.empty()) {
    warnings.push_back(fmt::format("In {}, {} ({}) is counted with its usual spelling.",
                                   Quote(column.name), Quote(column.slips[0].name),
                                   column.slips[0].seen.Lines()));
  }
  if (column.numeric || column.categories.size() > limits::kClasses) return;
  const auto lone = [](const Category& category) { return category.seen.count == 1; };
  const auto lone_count = std::count_if(column.categories.begin(), column.categories.end(), lone);
  if (lone_count > 10) return;  // Then rare values are the rule, and no mistake.
  for (const Category& category : column.categories) {
    const Category* twin = CommonTwin(category, column.categories);
    const bool odd = lone(category) && lone_count == 1 && column.use == Use::kCategory &&
                     census.filled() >= 20 * column.categories.size();
    if (twin == nullptr && !odd) continue;
    warnings.push_back(fmt::format(
        "In {}, {} ({}) {}, and counts as a value of its own.", Quote(column.name),
        Quote(category.name), category.seen.Lines(),
        twin != nullptr ? "is spelled almost like " + Quote(twin->name) : "occurs only once"));
    return;
  }
}

}  // namespace nnlab
