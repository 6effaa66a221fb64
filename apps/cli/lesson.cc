#include <fmt/format.h>

#include "cli/classroom.h"
#include "cli/commands.h"
#include "cli/files.h"
#include "cli/link_options.h"
#include "cli/long_work.h"
#include "cli/terminal.h"
#include "nnlab/report/lessons.h"

namespace nnlab::cli {
namespace {

// The columns that a row has, each under its heading.
Edits LessonCells(const Json& row, size_t seeds) {
  const auto loss = [](const Json& value) { return ShowLoss(value.get<double>()); };
  const std::string series = row["series"];
  const Json& spread = row["spread"]["test_loss"];
  Edits cells = {{"", series + (series.empty() ? "" : ": ") + row["label"].get<std::string>()},
                 {"train", loss(row["median"]["train_loss"])},
                 {"test", loss(row["median"]["test_loss"])}};
  if (seeds > 1)
    cells.push_back(
        {"middle half", loss(spread["lower_quartile"]) + "-" + loss(spread["upper_quartile"])});
  if (row.contains("pass_rate")) cells.push_back({"pass", ShowShare(row["pass_rate"])});
  if (row.contains("published")) {
    const Json& published = row["published"];
    cells.push_back({"published", (published["metric"] == "train_loss" ? "train " : "") +
                                      FormatNumber(published["value"])});
  }
  if (row.contains("middle_half")) {
    const Json& half = row["middle_half"];
    cells.push_back({"expected", fmt::format("{:.3f}-{:.3f}", half["low"].get<double>(),
                                             half["high"].get<double>())});
    cells.push_back({"inside", half["inside"] == true ? "yes" : "NO"});
  }
  return cells;
}

void PrintLessonFigure(const Json& figure) {
  if (figure["kind"] == "step") return;  // Its numbers are in the text.
  const size_t seeds = figure["seeds"];
  std::vector<Texts> rows(1);
  for (const Json& row : figure["rows"]) {
    Texts cells;
    for (const Edit& cell : LessonCells(row, seeds)) {
      const size_t column = std::find(rows[0].begin(), rows[0].end(), cell.key) - rows[0].begin();
      if (column == rows[0].size()) rows[0].push_back(cell.key);
      cells.resize(rows[0].size());
      cells[column] = cell.value;
    }
    rows.push_back(std::move(cells));
  }
  fmt::print("\n");
  PrintTable(rows, "<>");

  fmt::print("{}", seeds == 1 ? "Losses on one seed." : fmt::format("Medians of {} seeds.", seeds));
  if (!figure["goal"].is_null()) fmt::print(" A pass is {}.", figure["goal"].get<std::string>());
  fmt::print("\n");
}

void PrintLesson(const Lesson& lesson, const Json& json) {
  if (lesson.challenge) {
    PrintChallenge(*lesson.challenge);
  } else {
    PrintParagraph(lesson.title);
  }
  for (const Json& section : json["sections"]) {
    fmt::print("\n");
    PrintParagraph(section["heading"].get<std::string>());
    const std::string text = section["text"];
    for (const std::string_view paragraph : Split(text, "\n")) {
      if (!paragraph.empty()) PrintParagraph(paragraph, 2);
    }
    if (!section["figure"].is_null()) PrintLessonFigure(section["figure"]);
  }
  if (lesson.credit.empty()) return;
  fmt::print("\n");
  PrintParagraph(lesson.credit);
}

struct LessonCommand {
  std::string path;
  size_t seeds = 0;
  RunOptions options;

  void Declare(CLI::App& command) {
    command.add_option("FILE", path, "A lesson, such as lessons/olympiad-table.json")
        ->required()
        ->type_name("");
    command.add_option("--seeds", seeds, "Seeds for each row of a figure [the lesson's]")
        ->check(CLI::Range(size_t{1}, kMostChallengeSeeds).description(""))
        ->type_name("N");
    options.Declare(command);
  }

  Exit Run() const {
    const Lesson lesson = ReadLesson(ReadFile(path, kClassroomFileBytes), seeds);
    LessonOutcomes outcomes;
    const bool finished = RunLongWork(
        options.threads, [&](Runner& runner, Progress&) { RunLesson(lesson, runner, outcomes); });
    if (!finished) return Exit::kInterrupted;
    const Json json = LessonJson(lesson, outcomes);
    if (options.json) {
      PrintJson(json);
    } else {
      PrintLesson(lesson, json);
    }
    return Exit::kDone;
  }
};

}  // namespace

void AddLesson(CLI::App& app) {
  AddCommand<LessonCommand>(app, "lesson", "Print a lesson, with its figures computed afresh");
}

}  // namespace nnlab::cli
