#include <fmt/format.h>

#include "cli/classroom.h"
#include "cli/commands.h"
#include "cli/files.h"
#include "cli/link_options.h"
#include "cli/long_work.h"
#include "cli/terminal.h"
#include "nnlab/report/classroom.h"

namespace nnlab::cli {
namespace {

Texts GradeCells(const Challenge& challenge, const Grade& grade) {
  Texts cells = {std::to_string(grade.submission.line), grade.submission.name,
                 VerdictOf(challenge, grade)};
  if (!grade.error.empty()) return cells;
  cells.push_back(std::to_string(grade.review.changes.size()));
  if (grade.showing) {
    const Showing& showing = *grade.showing;
    const double value = HeadlineValue(challenge, grade);
    cells.push_back(IsLoss(GoalMetricOf(challenge)) ? ShowLoss(value) : ShowShare(value));
    cells.push_back(fmt::format("{}/{}", showing.passes.passed, showing.passes.runs));
  } else {
    cells.insert(cells.end(), 2, "-");
  }
  cells.push_back(fmt::format("{:.4g}", grade.points.Sum()));
  cells.push_back(Join(NamesOf(grade.answer.causes), " "));
  return cells;
}

void PrintGradeDetails(const Challenge& challenge, const Grade& grade) {
  fmt::print("\n");
  PrintParagraph(fmt::format("{} (line {})", grade.submission.name, grade.submission.line));
  const auto print = [](std::string_view label, const std::string& text) {
    if (!text.empty()) PrintParagraph(fmt::format("{}: {}", label, text), 2);
  };
  print("Error", grade.error);
  print("Changes", Join(ChangesInWords(challenge, grade.review), "; "));
  for (const std::string& rule : grade.review.rules_broken) print("Broken", rule);
  for (const std::string& note : grade.review.notes) print("Note", note);
  print("Explanation", grade.answer.explanation);
}

void PrintGrading(const Grading& grading) {
  const Challenge& challenge = grading.challenge;
  PrintChallenge(challenge);
  for (const Grade& grade : grading.grades) PrintGradeDetails(challenge, grade);

  std::vector<Texts> rows = {
      {"line", "name", "verdict", "changes", HeadlineOf(challenge), "passes", "points", "causes"}};
  for (const Grade& grade : grading.grades) rows.push_back(GradeCells(challenge, grade));
  fmt::print("\n");
  PrintTable(rows, "><<>>>><");
  fmt::print("\n{}\n", SummaryOf(grading));
  if (challenge.points.explanation > 0) {
    fmt::print("The explanations are yours to mark, for up to {} more.\n",
               challenge.points.explanation);
  }
}

struct GradeCommand {
  std::string source;
  TableOptions answers;
  SheetChoices columns;
  std::optional<size_t> seeds;
  std::optional<std::string> csv;
  RunOptions options;

  void Declare(CLI::App& command) {
    DeclareChallenge(command, source);
    answers.DeclarePath(command, "ANSWERS")
        ->required()
        ->description("A table with a name and a link in each row, such as a form's export");
    const auto add_column = [&](const char* option, std::string& choice, const char* help) {
      command.add_option(option, choice, help)->type_name("NAME_OR_NUMBER");
    };
    add_column("--name-column", columns.name, "The column of names, if another is taken");
    add_column("--link-column", columns.link, "The column of links, where there are several");
    add_column("--explanation-column", columns.explanation, "A column of written explanations");
    command.add_option("--seeds", seeds, "Seeds to run each answer on [the challenge's]")
        ->check(CLI::Range(size_t{1}, kMostChallengeSeeds).description(""))
        ->type_name("N");
    command.add_option("--csv", csv, "Save the grades for a spreadsheet")->type_name("FILE");
    options.Declare(command);
  }

  Exit Run() const {
    Challenge challenge = OpenChallenge(source);
    challenge.seeds = seeds.value_or(challenge.seeds);
    const Sheet sheet = ReadSheet(*answers.Read(), columns);
    const std::optional<OutputFile> file(csv);
    Grading grading;
    const bool finished = RunLongWork(options.threads, [&](Runner& runner, Progress&) {
      GradeAnswers(challenge, sheet, runner, grading);
    });
    if (!finished) return Exit::kInterrupted;
    for (const std::string& warning : grading.warnings) Warn(warning);
    if (file) file->Write(GradesCsv(grading));
    if (csv == "-") return Exit::kDone;
    if (options.json) {
      PrintJson(ToJson(grading));
    } else {
      PrintGrading(grading);
    }
    return Exit::kDone;
  }
};

}  // namespace

void AddGrade(CLI::App& app) {
  AddCommand<GradeCommand>(app, "grade", "Grade a class's answers to a challenge");
}

}  // namespace nnlab::cli
