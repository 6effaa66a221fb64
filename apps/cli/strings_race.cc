#include "cli/strings_race.h"

#include <fmt/format.h>

#include "cli/files.h"
#include "cli/link_options.h"
#include "cli/progress.h"
#include "cli/scheme_options.h"
#include "cli/terminal.h"
#include "nnlab/report/race.h"
#include "nnlab/setup/limits.h"
#include "nnlab/setup/link.h"
#include "nnlab/setup/setting_rows.h"

namespace nnlab::cli {
namespace {

void PrintRace(const Race& race, std::span<const RaceCurve> curves) {
  const StringChoices& task = curves.front().setup.strings;
  fmt::print("Test accuracy after {} examples, over {} trials of {} test strings:\n\n",
             task.train_count, race.trials, task.test_count);
  std::vector<Texts> rows = {
      {"model", "rate", "mean", "sd", "examples to 80%", "from 50% to 100%"}};
  for (const RaceCurve& curve : curves) {
    std::vector<double> heights = {0.5};  // Sets the sparkline's scale, and is then cut off.
    for (const RacePoint& point : curve.points) heights.push_back(std::max(0.0, point.mean - 0.5));
    const auto reached = curve.examples_to_pass;
    rows.push_back({PresetName(curve.setup.preset), FormatNumber(curve.setup.learning_rate),
                    ShowShare(curve.points.back().mean), ShowShare(curve.points.back().deviation),
                    reached ? fmt::format("{:.0f}", *reached) : "not reached",
                    Sparkline(heights).substr(Sparkline(std::span(heights).first(1)).size())});
  }
  PrintTable(rows, "<>>>><");
  for (const RaceCurve& curve : curves) {
    if (curve.diverged == 0) continue;
    fmt::print("\n{} trials of {} diverged, and count as guessing. Lower learningRate.\n",
               curve.diverged, PresetName(curve.setup.preset));
  }
  if (!race.best_rates && curves.size() > 1) {
    fmt::print(
        "\nThe ranking depends on the rates. Add --best-rate to give each model its best.\n");
  }
  if (task.schemes != "A,B") return;
  fmt::print("\n");
  PrintParagraph(kHumanCaveat);
}

struct RaceCommand {
  SchemeOptions schemes;
  RunOptions options;
  Race race;
  Texts models;
  int examples = kHumanExamples;
  std::string seed = "1";
  Texts sets;
  std::optional<std::string> curves_path;

  void Declare(CLI::App& command) {
    for (const Preset preset : kStringPresets) models.push_back(PresetName(preset));
    schemes.Declare(command);
    command.add_option("--model", models, "One model or several, with commas; all if left out")
        ->delimiter(',')
        ->transform(CLI::IsMember(Texts(models), CLI::ignore_case))
        ->type_name("");
    const auto add_count = [&](const char* name, auto& count, size_t most, const char* help) {
      command.add_option(name, count, help)
          ->check(CLI::Range(size_t{1}, most).description(""))
          ->type_name("N")
          ->capture_default_str();
    };
    add_count("--examples", examples, limits::kRunStrings, "Strings to learn from");
    add_count("--trials", race.trials, limits::kRuns, "Data sets; all models get the same ones");
    add_count("--points", race.points, limits::kCurvePoints, "The most points on a curve");
    command.add_flag("--best-rate", race.best_rates,
                     "Give each model its best learning rate, as found on other data sets");
    command.add_option("--seed", seed, "That of the first trial")->capture_default_str();
    DeclareSets(command, sets);
    command.add_option("--curves", curves_path, "Write the curves as CSV")->type_name("FILE");
    options.Declare(command);
  }

  Texts EnterModels() {
    Edits edits = {{"schemes", TextOfSchemes(OpenSchemes(schemes.schemes))},
                   {"stringLength", std::to_string(schemes.length)},
                   {"examples", std::to_string(examples)},
                   {"seed", seed}};
    for (const std::string& text : sets) edits.push_back(ReadAssignment("--set", text));
    Texts warnings;
    for (const std::string& model : models) {
      const Reading reading = ReadLink("preset=" + model, edits);
      const Experiment experiment(race.models.emplace_back(reading.setup));
      for (const Texts* some : {&reading.warnings, &experiment.warnings()}) {
        for (const std::string& warning : *some)
          Warn(warnings.emplace_back(fmt::format("{}: {}", model, warning)));
      }
    }
    return warnings;
  }

  Exit Run() {
    Texts warnings = EnterModels();
    const std::optional<OutputFile> curves_file(curves_path);
    std::vector<RaceCurve> curves;
    try {
      Progress progress;
      ThreadRunner runner(progress.OnThreads(options.threads));
      RunRace(race, runner, curves);
    } catch (const Stopped&) {
      Warn(warnings.emplace_back(
          fmt::format("Interrupted after {} of {} models.", curves.size(), models.size())));
    }
    const bool interrupted = curves.size() < models.size();
    if (options.json) {
      Json json = RaceJson(race, curves);
      json["warnings"] = warnings;
      if (interrupted) json["interrupted"] = true;
      PrintJson(json);
    } else if (!curves.empty()) {
      PrintRace(race, curves);
    }
    if (curves_file && !curves.empty()) curves_file->Write(RaceCsv(curves));
    return interrupted ? Exit::kInterrupted : Exit::kDone;
  }
};

}  // namespace

void AddRace(CLI::App& strings) {
  AddCommand<RaceCommand>(strings, "race", "Compare how fast networks learn to tell schemes apart");
}

}  // namespace nnlab::cli
