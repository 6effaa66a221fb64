#include "nnlab/model/column_match.h"

#include <algorithm>

#include "nnlab/setup/error.h"
#include "nnlab/setup/text.h"

namespace nnlab {
namespace {

bool IsKnownValue(const Model& model, const std::string& cell) {
  if (LearnsStrings(model.setup.preset)) return IsLetterString(cell, model.setup.strings.length);
  for (const InputColumn& column : model.signature.columns) {
    if (std::count(column.categories.begin(), column.categories.end(), cell) > 0) return true;
  }
  return false;
}

ColumnMatch MatchByName(const Signature& signature, const std::vector<std::string>& names) {
  ColumnMatch match = {signature.columns, FindName(signature.label, names)};
  for (InputColumn& column : match.columns) {
    const std::optional<size_t> place = FindName(column.name, names);
    if (!place) {
      const std::optional<std::string> close = Closest(column.name, names);
      throw InputError("The model needs the column {}, and the table has none. {}",
                       Quote(column.name),
                       close ? fmt::format("If it is {}, rename that.", Quote(*close))
                             : "Add it, with empty cells if its values are unknown.");
    }
    column.place = *place;
  }
  return match;
}

// The table may have the columns that were trained on, those without the label, or the inputs
// alone.
std::optional<ColumnMatch> MatchByPlace(const Signature& signature, size_t width) {
  ColumnMatch match = {signature.columns};
  if (width == signature.table_width) {
    match.label = signature.label_place;
  } else if (width + 1 == signature.table_width) {
    for (InputColumn& column : match.columns) {
      if (column.place > signature.label_place) --column.place;
    }
  } else if (width == match.columns.size()) {
    for (size_t index = 0; index < width; ++index) match.columns[index].place = index;
  } else {
    return std::nullopt;
  }
  return match;
}

}  // namespace

bool IsLetterString(std::string_view text, size_t length) {
  return text.size() == length && std::all_of(text.begin(), text.end(),
                                              [](char each) { return each >= 'A' && each <= 'Z'; });
}

Format FormatForModel(const Model& model, std::string_view text, FormatChoices choices) {
  std::vector<std::string> names;
  for (const InputColumn& column : model.signature.columns) names.push_back(column.name);
  Format format = FormatOf(text, choices, names);
  const auto named = [&](const std::string& name) { return FindName(name, format.names); };
  const auto known = [&](const std::string& cell) { return IsKnownValue(model, cell); };
  if (choices.header != Header::kAuto || std::any_of(names.begin(), names.end(), named) ||
      std::none_of(format.names.begin(), format.names.end(), known)) {
    return format;
  }
  choices.header = Header::kNo;
  return FormatOf(text, choices);
}

ColumnMatch MatchColumns(const Signature& signature, const Format& format,
                         std::vector<std::string>& warnings) {
  const std::vector<std::string> names = ColumnNames(format);
  const auto found = [&](const InputColumn& column) { return FindName(column.name, names); };
  // nnlab's own exports give names such as "column 2" to columns that had none.
  if (format.has_header &&
      (signature.named || std::all_of(signature.columns.begin(), signature.columns.end(), found))) {
    return MatchByName(signature, names);
  }
  // An empty last column may be a missing label, or only a separator at the end of each row.
  std::optional<ColumnMatch> match = MatchByPlace(signature, format.used_width);
  if (!match) match = MatchByPlace(signature, names.size());
  if (!match) {
    throw InputError(
        "Without a header in both tables, columns are matched by place. The model's table had {} "
        "columns, with its label, and this one has {}.",
        signature.table_width, format.used_width);
  }
  if ((signature.named || format.has_header) && signature.columns.size() > 1) {
    warnings.push_back(fmt::format("{} no header, so the columns are matched by place.",
                                   signature.named ? "The table has" : "The model's table had"));
  }
  return *match;
}

}  // namespace nnlab
