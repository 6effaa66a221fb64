#include "nnlab/classroom/sheet.h"

#include <algorithm>

#include "nnlab/setup/error.h"
#include "nnlab/setup/limits.h"
#include "nnlab/setup/pasted.h"
#include "nnlab/setup/settings.h"
#include "nnlab/table/dialect.h"
#include "nnlab/table/format.h"

namespace nnlab {
namespace {

struct SheetRow {
  size_t line = 0;
  Texts cells;
  std::string error;

  std::string At(size_t column) const { return column < cells.size() ? cells[column] : ""; }
};

bool HasAny(std::string_view text, std::string_view letters) {
  return text.find_first_of(letters) != std::string_view::npos;
}

bool StartsAsLink(std::string_view cell) {
  if (!HasAny(cell, "=")) return false;
  cell.remove_prefix(cell.find_first_not_of("<[("));
  const std::string_view key = cell.substr(0, cell.find('='));
  const bool address = HasAny(cell, "#") && !HasAny(cell.substr(0, cell.find('#')), " \t,;|");
  return address || key == "preset" || FindSetting(Preset::kPlayground, key) != nullptr;
}

bool HoldsLink(std::string_view cell) {
  const size_t address = cell.find("http");
  return StartsAsLink(cell) ||
         (address != std::string_view::npos && StartsAsLink(WithoutRedirect(cell.substr(address))));
}

// In a file that was typed, networkShape=8,8 splits its link over two cells. These are the cells
// after `link` that are parts of it.
size_t LinkPartsAfter(const Texts& cells, size_t link) {
  const auto is_width = [](const std::string& cell) { return Range{1, 1e4, true}.Read(cell); };
  size_t parts = 0;
  for (size_t next = link + 1; next < cells.size() && !HasAny(cells[next], " #"); ++next) {
    const std::string_view last = cells[link + parts];
    const bool in_shape =
        last.substr(last.rfind('&') + 1).find("networkShape=") != std::string::npos;
    if (HasAny(cells[next], "=") && (HasAny(cells[next], "&") || last.ends_with("&amp"))) {
      parts = next - link;
    } else if (next + 1 == cells.size() && in_shape &&
               std::all_of(cells.begin() + static_cast<ptrdiff_t>(link + parts + 1), cells.end(),
                           is_width)) {
      return next - link;
    }
  }
  return parts;
}

// `width` is the number of cells that a whole row has, or 0 if that is not known.
void RejoinLinks(Texts& cells, Separator separator, size_t width) {
  if (separator != Separator::kComma && separator != Separator::kSemicolon) return;
  for (size_t link = 0; link < cells.size() && cells.size() > width; ++link) {
    if (!HoldsLink(cells[link])) continue;
    const size_t parts = std::min(LinkPartsAfter(cells, link), cells.size() - width);
    cells[link] =
        Join(std::span(cells).subspan(link, parts + 1), std::string(1, CharacterOf(separator)));
    const auto first_part = cells.begin() + static_cast<ptrdiff_t>(link + 1);
    cells.erase(first_part, first_part + static_cast<ptrdiff_t>(parts));
  }
}

// Links are full of commas, which mislead the usual guess. The right separator sets them apart.
Separator SeparatorAroundLinks(std::string_view text) {
  using enum Separator;
  Separator best = kTab;  // Leaves a list of bare links whole.
  ptrdiff_t most = 0;
  for (const Separator separator : {kTab, kSemicolon, kBar, kComma}) {
    std::vector<SampledRow> rows = FirstRows(text, separator, {});
    const ptrdiff_t fitting = std::count_if(rows.begin(), rows.end(), [&](SampledRow& row) {
      if (row.cells.size() <= kMostSheetColumns) RejoinLinks(row.cells, separator, 0);
      return row.cells.size() > 1 && std::any_of(row.cells.begin(), row.cells.end(), StartsAsLink);
    });
    if (fitting > most) best = separator;
    most = std::max(most, fitting);
  }
  const std::vector<SampledRow> lines = FirstRows(text, kTab, {});
  const bool bare = std::any_of(lines.begin(), lines.end(),
                                [](const SampledRow& row) { return StartsAsLink(row.cells[0]); });
  return most > 0 || bare ? best : GuessSeparator(text, {});
}

void CheckAnswerCount(size_t count) {
  if (count <= kMostAnswers) return;
  throw InputError("There are more than {} answers, which is the limit. Split the table.",
                   kMostAnswers);
}

std::vector<SheetRow> SheetRowsOf(std::string_view text, Separator separator) {
  std::vector<SheetRow> rows;
  for (CellReader reader(text, separator);;) {
    // The titles and the header are not yet told from the answers.
    CheckAnswerCount(rows.size() - std::min(rows.size(), limits::kTitleLines + 1));
    try {
      if (!reader.Next()) return rows;
      if (reader.cells().size() > kMostSheetColumns) {
        throw InputError("The row has more than {} cells, which is the limit.", kMostSheetColumns);
      }
      rows.push_back({reader.start().line, {reader.cells().begin(), reader.cells().end()}});
    } catch (const InputError& error) {
      const TextPlace start = reader.start();
      const size_t length = AfterLines(text.substr(start.offset), 1).offset;
      const std::string_view line = text.substr(start.offset, length);
      const std::string_view first = Trim(line.substr(0, line.find(CharacterOf(separator))));
      rows.push_back({start.line, {std::string(first)}, error.what()});
      reader = CellReader(text, separator, {start.offset + length, start.line + 1});
    }
  }
}

bool HeadingHas(std::string_view heading, std::initializer_list<std::string_view> words) {
  const std::string key = NameKey(heading);
  return std::any_of(words.begin(), words.end(),
                     [&](std::string_view word) { return key.find(word) != std::string::npos; });
}

bool RowHoldsLink(const SheetRow& row) {
  return std::any_of(row.cells.begin(), row.cells.end(), HoldsLink);
}

// Takes the header, and any titles above it, off the rows.
Texts TakeSheetHeader(std::vector<SheetRow>& rows, Texts& warnings) {
  const auto first_link = std::find_if(rows.begin(), rows.end(), RowHoldsLink);
  auto header = std::find_if(rows.begin(), first_link, [](const SheetRow& row) {
    return row.cells.size() > 1 && std::any_of(row.cells.begin(), row.cells.end(), [](auto& cell) {
             return HeadingHas(cell, {"name", "link", "url", "student"});
           });
  });
  if (header == first_link) {
    header = rows.begin();
    if (header == first_link || first_link == rows.end() || !header->error.empty()) return {};
    warnings.push_back(fmt::format("Line {} ({}) is taken for the header.", header->line,
                                   Quote(Join(header->cells, ", "))));
  }
  Texts headings = std::move(header->cells);
  rows.erase(rows.begin(), header + 1);
  return headings;
}

class SheetColumns {
 public:
  SheetColumns(Texts headings, const std::vector<SheetRow>& rows)
      : headings_(std::move(headings)), rows_(rows) {
    for (const SheetRow& row : rows) headings_.resize(std::max(headings_.size(), row.cells.size()));
    taken_.resize(headings_.size());
  }

  size_t Link(const std::string& choice) {
    if (!choice.empty()) return Chosen(choice);
    std::vector<size_t> counts;
    for (size_t column = 0; column < headings_.size(); ++column) {
      counts.push_back(CountIn(column, HoldsLink));
    }
    const auto most = std::max_element(counts.begin(), counts.end());
    if (most == counts.end() || *most == 0) {
      for (const SheetRow& row : rows_) {
        if (!row.error.empty()) throw InputError("Line {} cannot be read. {}", row.line, row.error);
      }
      throw InputError(
          "No row holds a link. Each needs a name, and a link with settings after its #.");
    }
    const auto best = static_cast<size_t>(most - counts.begin());
    const auto has_both = [&](size_t column) {
      return column != best && std::any_of(rows_.begin(), rows_.end(), [&](const SheetRow& row) {
               return HoldsLink(row.At(column)) && HoldsLink(row.At(best));
             });
    };
    for (size_t column = 0; column < counts.size(); ++column) {
      if (2 * counts[column] < *most || !has_both(column)) continue;
      throw InputError("Both {} and {} hold links. Choose the link column.",
                       Quote(Heading(std::min(best, column))),
                       Quote(Heading(std::max(best, column))));
    }
    return Take(best);
  }

  // More than one where first and last names stand apart.
  std::vector<size_t> Names(const std::string& choice, Texts& warnings) {
    if (!choice.empty()) return {Chosen(choice)};
    const auto first = Headed({"firstname", "givenname"});
    const auto last = Headed({"lastname", "surname", "familyname"});
    if (first && last && first != last) return {Take(*first), Take(*last)};
    for (const std::string_view word : {"yourname", "fullname", "name", "student", "mail"}) {
      if (const auto column = Headed({word})) return {Take(*column)};
    }
    // Times, dates and row numbers start with a digit.
    const auto is_word = [](std::string_view cell) {
      return !cell.empty() && !HasAny(cell.substr(0, 1), "0123456789") && !HoldsLink(cell);
    };
    for (const bool words_only : {true, false}) {
      for (size_t column = 0; column < headings_.size(); ++column) {
        const size_t count = words_only ? CountIn(column, is_word) : Filled(column);
        if (taken_[column] || 2 * count < rows_.size()) continue;
        if (!words_only) {
          warnings.push_back(fmt::format("No column looks like names, so {} stands for them.",
                                         Quote(Heading(column))));
        }
        return {Take(column)};
      }
    }
    return {};
  }

  std::optional<size_t> Explanation(const std::string& choice) {
    if (!choice.empty()) return Chosen(choice);
    const auto column = Headed({"expla", "why", "wrong", "reason"});
    return column ? std::optional(Take(*column)) : std::nullopt;
  }

  std::vector<size_t> Rest() const {
    std::vector<size_t> rest;
    for (size_t column = 0; column < headings_.size(); ++column) {
      if (!taken_[column] && Filled(column) > 0) rest.push_back(column);
    }
    return rest;
  }

  std::string Heading(size_t column) const {
    return headings_[column].empty() ? fmt::format("column {}", column + 1) : headings_[column];
  }

 private:
  size_t Take(size_t column) {
    taken_[column] = true;
    return column;
  }

  template <class Test>
  size_t CountIn(size_t column, Test test) const {
    return std::count_if(rows_.begin(), rows_.end(), [&](const SheetRow& row) {
      return column < row.cells.size() && test(row.cells[column]);
    });
  }

  size_t Filled(size_t column) const {
    return CountIn(column, [](std::string_view cell) { return !cell.empty(); });
  }

  // Of the free columns with one of these words in their heading, the fullest.
  std::optional<size_t> Headed(std::initializer_list<std::string_view> words) const {
    std::optional<size_t> best;
    for (size_t column = 0; column < headings_.size(); ++column) {
      if (taken_[column] || !HeadingHas(headings_[column], words)) continue;
      if (Filled(column) > (best ? Filled(*best) : 0)) best = column;
    }
    return best;
  }

  size_t Chosen(const std::string& choice) {
    Texts known;
    for (size_t column = 0; column < headings_.size(); ++column) {
      if (NameKey(Heading(column)) == NameKey(choice)) return Take(column);
      known.push_back(Quote(Heading(column)));
    }
    if (const auto number = Range{1, static_cast<double>(known.size()), true}.Read(choice)) {
      return Take(static_cast<size_t>(*number) - 1);
    }
    throw InputError("There is no column {}. The columns are {}.", Quote(choice),
                     ListInWords(known, "and"));
  }

  Texts headings_;
  const std::vector<SheetRow>& rows_;
  std::vector<bool> taken_;
};

// A comma in a name that has no quotes, as in Doe, Jane, pushes the row's link to the right.
void PullLinkIntoPlace(SheetRow& row, size_t name, size_t link, size_t width) {
  const auto found = std::find_if(row.cells.begin(), row.cells.end(), HoldsLink);
  const auto at = static_cast<size_t>(found - row.cells.begin());
  if (found == row.cells.end() || at <= link || name > link || row.cells.size() <= width) return;
  row.cells[name] = Join(std::span(row.cells).subspan(name, at - link + 1), ", ");
  const auto after_name = row.cells.begin() + static_cast<ptrdiff_t>(name + 1);
  row.cells.erase(after_name, after_name + static_cast<ptrdiff_t>(at - link));
}

}  // namespace

Sheet ReadSheet(const Table& table, const SheetChoices& choices) {
  Sheet sheet;
  const Separator separator = SeparatorAroundLinks(table.text());
  std::vector<SheetRow> rows = SheetRowsOf(table.text(), separator);
  const Texts headings = TakeSheetHeader(rows, sheet.warnings);
  CheckAnswerCount(rows.size());
  for (SheetRow& row : rows) RejoinLinks(row.cells, separator, headings.size());

  SheetColumns columns(headings, rows);
  const size_t link = columns.Link(choices.link);

  const std::optional<size_t> explanation = columns.Explanation(choices.explanation);
  const std::vector<size_t> names = columns.Names(choices.name, sheet.warnings);
  for (SheetRow& row : rows) {
    if (!names.empty()) PullLinkIntoPlace(row, names.back(), link, headings.size());
  }
  const std::vector<size_t> rest = columns.Rest();
  for (const size_t column : rest) sheet.other_headings.push_back(columns.Heading(column));

  for (const SheetRow& row : rows) {
    Submission submission = {.line = row.line, .link = row.At(link), .error = row.error};
    for (const size_t column : names) submission.name += " " + row.At(column);
    submission.name = std::string(Trim(submission.name));
    if (explanation) submission.explanation = row.At(*explanation);
    for (const size_t column : rest) submission.others.push_back(row.At(column));
    sheet.submissions.push_back(std::move(submission));
  }
  return sheet;
}

}  // namespace nnlab
