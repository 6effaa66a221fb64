#include <fmt/format.h>
#include <unistd.h>

#include <set>

#include "cli/commands.h"
#include "cli/link_options.h"
#include "cli/long_work.h"
#include "cli/report_file.h"
#include "cli/terminal.h"
#include "nnlab/report/illustrated.h"
#include "nnlab/search/sweep.h"
#include "nnlab/setup/link.h"

namespace nnlab::cli {
namespace {

std::string PassesInWords(const Measured& measured) {
  const Interval bounds = measured.passes.Bounds();
  return fmt::format("passes on {} of {} seeds ({} to {}); the link's own seed {}",
                     ShareInWords(measured.passes.Rate()), measured.passes.runs,
                     ShareInWords(bounds.low), ShareInWords(bounds.high),
                     measured.own_seed_passes ? "passes" : "fails");
}

std::string FixHeading(const Fix& fix) {
  return fmt::format("{}: {}", Counted(fix.changes.size(), "change"), PassesInWords(fix.measured));
}

void PrintFix(const Repair& repair, const Fix& fix, std::string_view prefix) {
  fmt::print("\n{}{}\n", prefix, FixHeading(fix));
  std::vector<Texts> rows;
  for (const Change& change : fix.changes) {
    rows.push_back({"", InWords(repair.given->experiment->setup(), change.edit),
                    ReasonFor(change, repair.goal)});
  }
  PrintTable(rows, "<");
  fmt::print("  {}\n", WriteLink(fix.measured.experiment->setup()));
}

void PrintRepair(const Repair& repair) {
  if (!repair.given) return;
  fmt::print("{}\nAs given: {}\n\n", WriteLink(repair.given->experiment->setup()),
             PassesInWords(*repair.given));
  PrintParagraph(SummaryOf(repair));
  for (const Fix& fix : repair.fixes) PrintFix(repair, fix, "");
  if (repair.closest) {
    PrintFix(repair, *repair.closest, "Closest, with ");
    const double median = repair.closest->measured.median[repair.goal.metric];
    fmt::print("  Its median {} is {}.\n", InWords(repair.goal.metric),
               IsLoss(repair.goal.metric) ? ShowLoss(median) : ShowShare(median));
  }
  fmt::print("\n{} runs in all. The pass rates are from seeds that the search never saw.\n",
             repair.runs);
}

// Tells of each fix on a terminal as it is found.
class Announcer : public Runner {
 public:
  Announcer(Runner& runner, Progress& progress, const Repair& repair)
      : runner_(runner), progress_(progress), repair_(repair) {}

  std::vector<Outcome> Run(std::span<const Trial> trials, const Stage& stage) override {
    for (const Fix& fix : repair_.fixes) {
      const Setup& setup = fix.measured.experiment->setup();
      if (isatty(STDERR_FILENO) != 1 || !told_.insert(WriteLink(setup)).second) continue;
      const Setup& given = repair_.given->experiment->setup();
      progress_.Clear();
      fmt::print(stderr, "so far, about {}: {}\n", ShareInWords(fix.measured.passes.Rate()),
                 RemedyInWords(given, ChangesBetween(given, setup)));
    }
    return runner_.Run(trials, stage);
  }

 private:
  Runner& runner_;
  Progress& progress_;
  const Repair& repair_;
  std::set<std::string> told_;
};

struct RepairCommand {
  LinkOptions options;
  ReportFile report;
  std::optional<std::string> goal;
  Texts locks;
  Texts allowed;
  size_t most_changes = kUsualMostChanges;
  size_t budget = 0;
  bool all_menus = false;

  void Declare(CLI::App& command) {
    options.Declare(command, 0);
    command.get_option("--seeds")
        ->description("Fresh seeds to measure each fix on [256, or fewer for long runs]")
        ->default_str("");
    command
        .add_option("--goal", goal, "A bound on a loss or an accuracy, such as 'test_loss<=0.1'")
        ->type_name("GOAL");
    command
        .add_option("--lock", locks,
                    "Keep a setting as it is, or `inputs` for all seven. Repeatable")
        ->type_name("KEY")
        ->delimiter(',')
        ->allow_extra_args(false);
    command.add_option("--allow", allowed, "Try only these values of a setting. Repeatable")
        ->type_name("KEY=A,B,C")
        ->allow_extra_args(false);
    command.add_option("--max-changes", most_changes, "The most changes in a fix")
        ->check(CLI::Range(0, 1000).description(""))
        ->type_name("N")
        ->capture_default_str();
    command.add_option("--budget", budget, "Runs to search with [8500, or fewer for long runs]")
        ->check(CLI::Range(100, 500'000).description(""))
        ->type_name("N");
    command.add_flag("--all-menus", all_menus,
                     "Go beyond the Playground's menus for one of its links");
    report.Declare(command);
  }

  Rules RulesGiven(const Setup& setup) const {
    Rules rules = {.most_changes = most_changes,
                   .menus = all_menus ? Rules::Menus::kAll : Rules::Menus::kUsual};
    for (const std::string& key : locks) {
      if (key == "inputs") {
        rules.locked.insert(kFeatureKeys.begin(), kFeatureKeys.end());
      } else {
        rules.locked.insert(key == "shape" ? "networkShape" : key);
      }
    }
    for (const std::string& text : allowed) {
      Axis axis = ReadAxis(setup, text);
      rules.allowed[axis.key] = std::move(axis.values);
    }
    return rules;
  }

  Exit Run() const {
    const Opened opened = options.Open();
    report.Check();
    const RepairOptions asked = {goal ? ReadGoal(*goal) : UsualGoal(*opened.experiment),
                                 RulesGiven(opened.experiment->setup()), options.seeds, budget};
    Repair repair;
    const bool finished = RunLongWork(options.threads, [&](Runner& runner, Progress& progress) {
      Announcer announcer(runner, progress, repair);
      FindFixes(opened.experiment, asked, announcer, repair);
    });
    if (!finished) Warn("Interrupted. These are the fixes so far.");
    if (report.path) report.Write("repair", IllustratedJson(repair));
    if (options.json) {
      Json json = ToJson(repair);
      json["warnings"] = opened.warnings;
      if (!finished) json["interrupted"] = true;
      PrintJson(json);
    } else {
      PrintRepair(repair);
    }
    if (!finished) return Exit::kInterrupted;
    return repair.verdict == Repair::Verdict::kNoFix ? Exit::kGoalMissed : Exit::kDone;
  }
};

}  // namespace

void AddRepair(CLI::App& app) {
  AddCommand<RepairCommand>(app, "repair",
                            "Find the fewest changes with which a link meets a goal");
}

}  // namespace nnlab::cli
