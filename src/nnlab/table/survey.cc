#include "nnlab/table/survey.h"

#include <set>

#include "nnlab/setup/error.h"
#include "nnlab/setup/field.h"
#include "nnlab/setup/limits.h"

namespace nnlab {
namespace {

constexpr size_t kMostWarnings = 20;

size_t FindColumn(std::string_view key, const std::string& wanted, const Texts& names) {
  // A number is always a place, so that every column can be chosen whatever the others are called.
  const auto number = Range{1, static_cast<double>(names.size()), true}.Read(wanted);
  if (number) return static_cast<size_t>(*number) - 1;
  if (const std::optional<size_t> found = FindName(wanted, names)) return *found;
  std::optional<std::string> meant = Closest(wanted, names);
  for (const std::string& name : names) {
    if (!meant && NameKey(name).find(NameKey(wanted)) != std::string::npos) meant = name;
  }
  throw InputError("{} names {}, and the table has no such column. {}", key, Quote(wanted),
                   meant ? fmt::format("Did you mean {}?", Quote(*meant))
                         : fmt::format("Give a name such as {}, or a number from 1 to {}.",
                                       Quote(names.front()), names.size()));
}

std::vector<std::optional<Use>> ChosenUses(const ColumnChoices& choices, const Texts& names) {
  std::vector<std::optional<Use>> uses(names.size());
  const auto choose = [&](std::string_view key, const Texts& columns, Use use) {
    for (const std::string& column : columns) {
      std::optional<Use>& chosen = uses[FindColumn(key, column, names)];
      if (chosen && chosen != use) {
        throw InputError("{} stands in more than one of asNumber, asCategory and leaveOut.",
                         Quote(column));
      }
      chosen = use;
    }
  };
  choose("asNumber", choices.numbers, Use::kNumber);
  choose("asCategory", choices.categories, Use::kCategory);
  choose("leaveOut", choices.left_out, Use::kLeftOut);
  return uses;
}

// A separator at the end of each row makes no column.
size_t WidthOf(const Format& format, const Census& census) {
  size_t width = census.columns.size();
  while (width > format.used_width && census.columns[width - 1].filled() == 0) --width;
  return width;
}

// Numbers are tallied only where they may be categories. That is seldom a surprise, so one pass
// nearly always does.
Census CensusFor(std::string_view text, const Format& format, std::optional<size_t> label,
                 const std::vector<std::optional<Use>>& uses) {
  std::vector<bool> tallied(uses.size());
  for (size_t index = 0; index < uses.size(); ++index) {
    tallied[index] =
        uses[index] == Use::kCategory || index == label.value_or(format.used_width - 1);
  }
  Census census = TakeCensus(text, format, tallied);
  std::vector<bool> needed = tallied;
  for (size_t index = 0; index < uses.size(); ++index) {
    const ColumnCensus& column = census.columns[index];
    const bool mixed = column.numbers > 0 && !HoldsNumbers(column) && !column.tally.overflowed();
    if (mixed || index == label.value_or(WidthOf(format, census) - 1)) needed[index] = true;
  }
  return needed == tallied ? std::move(census) : TakeCensus(text, format, needed);
}

void SettleUse(size_t index, std::optional<Use> chosen, bool label_chosen, Survey& survey) {
  Column& column = survey.columns[index];
  column.numeric =
      chosen == Use::kNumber ||
      (HoldsNumbers(column.census) && (chosen != Use::kCategory || column.census.words.count == 0));
  column.chosen = index == survey.label ? label_chosen : chosen.has_value();
  if (index == survey.label) {
    column.use = Use::kLabel;
    column.reason = label_chosen ? "it was chosen" : "it is the last column";
  } else if (chosen) {
    column.use = *chosen;
    column.reason = "it was chosen";
  } else {
    ChooseUse(column, !survey.format.names[index].empty(), index == 0, survey.columns.size() == 2);
  }
  if (column.use == Use::kCategory || column.use == Use::kLabel) {
    FindCategories(survey.format.decimal_mark, column);
  }
  column.census.tally.texts.clear();
}

void AddWarnings(Survey& survey) {
  Texts& warnings = survey.warnings;
  for (const Column& column : survey.columns) AddColumnWarnings(column, warnings);
  if (warnings.size() > kMostWarnings) {
    const size_t more = warnings.size() - kMostWarnings;
    warnings.resize(kMostWarnings);
    warnings.push_back(fmt::format("There are such warnings about {} more columns.", more));
  }
  const Column& label = survey.columns[survey.label];
  if (label.census.missing.count > 0 && label.census.filled() > 0) {
    warnings.push_back(fmt::format("A row without a value for the label {} is left out ({}).",
                                   Quote(label.name), label.census.missing.Lines()));
  }
}

std::string LabelObstacle(const Column& label, Problem problem) {
  const size_t classes = label.categories.size();
  if (label.census.filled() == 0) return "is empty.";
  if (problem == Problem::kRegression) {
    return label.numeric ? "" : "holds words, so problem must be classification.";
  }
  if (classes == 1) return "has only one class.";
  if (classes > 20 && 2 * classes > label.census.filled() && !label.numeric) {
    return "is free text or an identifier: its values seldom repeat.";
  }
  if (classes > 0 && classes <= limits::kClasses) return "";
  return fmt::format("has more than {} classes, which is the limit.{}", limits::kClasses,
                     label.numeric ? " Its numbers suit problem=regression." : "");
}

}  // namespace

Texts ColumnNames(const Format& format) {
  Texts names;
  std::set<std::string> taken;
  for (std::string name : format.names) {
    if (name.empty()) name = fmt::format("column {}", names.size() + 1);
    while (!taken.insert(name).second) name += fmt::format(" ({})", names.size() + 1);
    names.push_back(std::move(name));
  }
  return names;
}

std::optional<size_t> FindName(std::string_view name, std::span<const std::string> names) {
  const auto exact = std::find(names.begin(), names.end(), name);
  if (exact != names.end()) return exact - names.begin();
  std::optional<size_t> found;
  const std::string key = NameKey(name);
  for (size_t index = 0; index < names.size(); ++index) {
    if (NameKey(names[index]) != key) continue;
    if (found) return std::nullopt;
    found = index;
  }
  return found;
}

Survey SurveyOf(std::string_view text, const FormatChoices& format, const ColumnChoices& choices) {
  Survey survey = {.format = FormatOf(text, format)};
  const Texts names = ColumnNames(survey.format);
  const std::vector<std::optional<Use>> uses = ChosenUses(choices, names);
  std::optional<size_t> label;
  if (!choices.label.empty()) label = FindColumn("label", choices.label, names);

  Census census = CensusFor(text, survey.format, label, uses);
  if (census.rows == 0) {
    throw InputError("The table has no rows below its header. If it has no header, set header=no.");
  }
  survey.rows = census.rows;
  const size_t width = std::max(WidthOf(survey.format, census), label.value_or(0) + 1);
  survey.label = label.value_or(width - 1);
  for (size_t index = 0; index < width; ++index) {
    survey.columns.push_back({.name = names[index], .census = std::move(census.columns[index])});
  }
  for (size_t index = 0; index < width; ++index) {
    SettleUse(index, uses[index], label.has_value(), survey);
  }
  survey.warnings = survey.format.warnings;
  survey.warnings.insert(survey.warnings.end(), census.warnings.begin(), census.warnings.end());
  AddWarnings(survey);
  return survey;
}

Problem Survey::LikelyProblem() const {
  return LooksLikeClasses(columns[label]) ? Problem::kClassification : Problem::kRegression;
}

bool Survey::IsTfMeterFile() const {
  if (columns.size() != 3 || label != 2) return false;
  const std::vector<Category>& classes = columns[2].categories;
  return (!format.has_header || (columns[0].name == "x" && columns[1].name == "y")) &&
         columns[0].use == Use::kNumber && columns[1].use == Use::kNumber && classes.size() == 2 &&
         classes[0].name == "-1" && classes[1].name == "1";
}

std::string Survey::Obstacle(Problem problem) const {
  if (columns.size() == 1) {
    return "The table has one column, and needs an input beside the label. If it has more, set "
           "separator.";
  }
  if (const std::string fault = LabelObstacle(columns[label], problem); !fault.empty()) {
    return fmt::format(
        "The label {} {} To predict another column, choose it with --label or in the Label menu.",
        Quote(columns[label].name), fault);
  }
  uint64_t inputs = 0;
  for (const Column& column : columns) {
    if (column.use == Use::kCategory && column.categories.empty()) {
      return fmt::format("{} has {} categories. Take it out of asCategory.", Quote(column.name),
                         column.census.filled() == 0 ? "no" : "too many");
    }
    if (column.use == Use::kCategory) inputs += column.categories.size();
    if (column.use == Use::kNumber) ++inputs;
  }
  if (inputs == 0) return "Every input is left out. Name one in asNumber or asCategory.";
  if (inputs <= limits::kInputs && inputs * rows <= limits::kTableNumbers) return "";
  return fmt::format(
      "The table gives {} inputs in each of {} rows. The limits are {} inputs, and {} million in "
      "all. Leave columns out with leaveOut.",
      inputs, rows, limits::kInputs, limits::kTableNumbers / 1'000'000);
}

}  // namespace nnlab
