#include <fmt/format.h>

#include <filesystem>

#include "cli/classroom.h"
#include "cli/commands.h"
#include "cli/files.h"
#include "cli/link_options.h"
#include "cli/long_work.h"
#include "cli/terminal.h"
#include "nnlab/report/classroom.h"
#include "nnlab/setup/link.h"

namespace nnlab::cli {
namespace {

void PrintConfirmation(const Challenge& challenge, const Confirmation& confirmation) {
  fmt::print("\n");
  PrintParagraph(SummaryOf(confirmation));
  if (!confirmation.solution) return;
  const Grade& solution = *confirmation.solution;
  for (const std::string& change : ChangesInWords(challenge, solution.review)) {
    PrintParagraph(change, 2);
  }
  fmt::print("  Passes on {} of {} seeds.\n  {}\n", solution.showing->passes.passed,
             challenge.seeds, WriteLink(solution.review.experiment->setup()));
}

struct ChallengeCommand {
  std::string source;
  bool confirm = false;
  std::optional<std::string> out;
  RunOptions options;

  void Declare(CLI::App& command) {
    DeclareChallenge(command, source);
    command.add_flag("--confirm", confirm, "Search for the smallest answer that earns full marks");
    command.add_option("-o,--out,--output", out, "Save it as a challenge's file")
        ->type_name("FILE");
    options.Declare(command);
  }

  Exit Run() const {
    const Challenge challenge = OpenChallenge(source);
    if (out) OutputFile(*out).Write(WriteChallenge(challenge));
    if (out == "-") return Exit::kDone;
    Confirmation confirmation;
    const auto work = [&](Runner& runner, Progress&) {
      ConfirmChallenge(challenge, 0, runner, confirmation);
    };
    if (confirm && !RunLongWork(options.threads, work)) return Exit::kInterrupted;
    if (options.json) {
      Json json = ToJson(challenge);
      if (confirm) json["confirmation"] = ToJson(confirmation, challenge);
      PrintJson(json);
    } else {
      PrintChallenge(challenge);
      fmt::print("\nFor students, after the address of the page:\n?view=challenge{}\n",
                 WriteChallengeLink(StudentsCopy(challenge)));
      if (confirm) PrintConfirmation(challenge, confirmation);
    }
    return confirm && !confirmation.solution ? Exit::kGoalMissed : Exit::kDone;
  }
};

}  // namespace

void DeclareChallenge(CLI::App& command, std::string& challenge) {
  command
      .add_option("CHALLENGE", challenge,
                  "A challenge's file or link, a lesson's file, or a crash-course link with a goal")
      ->required()
      ->type_name("");
}

Challenge OpenChallenge(const std::string& path_or_link) {
  std::error_code too_long;
  const bool link = path_or_link.find('=') != std::string::npos &&
                    !std::filesystem::exists(path_or_link, too_long);
  Challenge challenge =
      ReadChallenge(link ? path_or_link : ReadFile(path_or_link, kClassroomFileBytes));
  for (const std::string& warning : challenge.warnings) Warn(warning);
  return challenge;
}

void PrintChallenge(const Challenge& challenge) {
  if (!challenge.title.empty()) PrintParagraph(challenge.title);
  if (!challenge.text.empty()) PrintParagraph(challenge.text);
  PrintParagraph(GoalInWords(challenge));
  for (const std::string& rule : RulesInWords(challenge)) PrintParagraph(rule, 2);
  fmt::print("Points: {} for the causes, {} for the explanation, {} for the fix.\n",
             challenge.points.causes, challenge.points.explanation, challenge.points.fix);
}

void AddChallenge(CLI::App& app) {
  AddCommand<ChallengeCommand>(app, "challenge",
                               "Show a challenge and its link, or confirm that it can be solved");
}

}  // namespace nnlab::cli
