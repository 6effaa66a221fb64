#include <fmt/format.h>

#include "cli/commands.h"
#include "cli/files.h"
#include "cli/inspect.h"
#include "cli/link_options.h"
#include "cli/progress.h"
#include "cli/report_file.h"
#include "cli/terminal.h"
#include "nnlab/report/illustrated.h"
#include "nnlab/report/runs.h"
#include "nnlab/setup/error.h"
#include "nnlab/setup/limits.h"
#include "nnlab/setup/link.h"

namespace nnlab::cli {
namespace {

constexpr int64_t kSparkPoints = 24;
constexpr int64_t kReportPoints = 200;
constexpr size_t kSparkSeeds = 32;  // Measuring a curve for every seed would slow large batches.
constexpr size_t kListedSeeds = 32;

// A point costs about as much as an epoch, so a short run of a large network gets fewer, or none.
int64_t SparkPointsFor(const Experiment& experiment) {
  const DataShape& data = experiment.data();
  const size_t work = (data.train_count + data.test_count) * experiment.network().parameter_count;
  const auto epochs = static_cast<int64_t>(experiment.EpochAt(experiment.steps()));
  return work < 10'000'000 ? kSparkPoints : std::min(kSparkPoints, epochs / 5);
}

Texts MetricCells(std::string name, const Metrics& metrics, bool classifies) {
  Texts cells = {std::move(name)};
  for (const Metric metric : kMetrics) {
    if (IsLoss(metric)) cells.push_back(ShowLoss(metrics[metric]));
    if (!IsLoss(metric) && classifies) cells.push_back(ShowShare(metrics[metric]));
  }
  return cells;
}

void AddSpreadRows(std::span<const Outcome> outcomes, bool classifies, std::vector<Texts>& rows) {
  const std::pair<const char*, double Spread::*> quantiles[] = {
      {"lowest", &Spread::lowest},
      {"lower quartile", &Spread::lower_quartile},
      {"median", &Spread::median},
      {"upper quartile", &Spread::upper_quartile},
      {"highest", &Spread::highest}};
  std::array<Spread, kMetrics.size()> spreads;
  for (size_t index = 0; index < spreads.size(); ++index) {
    spreads[index] = SpreadOf(outcomes, kMetrics[index]);
  }
  rows.emplace_back();
  for (const auto& [name, quantile] : quantiles) {
    Metrics metrics;
    for (size_t index = 0; index < spreads.size(); ++index) {
      metrics.values[index] = spreads[index].*quantile;
    }
    rows.push_back(MetricCells(name, metrics, classifies));
  }
}

void PrintSparklines(std::span<const Outcome> outcomes) {
  for (const Metric metric : {Metric::kTrainLoss, Metric::kTestLoss}) {
    const std::vector<Spread> curve = CurveSpread(outcomes, metric);
    if (curve.size() < 2 || std::isnan(curve.front().median)) continue;
    std::vector<double> medians;
    const size_t points = std::min<size_t>(kSparkPoints, curve.size() - 1);
    for (size_t point = 0; point <= points; ++point) {
      medians.push_back(curve[point * (curve.size() - 1) / points].median);
    }
    fmt::print("{:<10}  {}  {} to {}\n", metric == Metric::kTrainLoss ? "train loss" : "test loss",
               Sparkline(medians), ShowLoss(medians.front()), ShowLoss(medians.back()));
  }
}

// A table's label is standardized, so its loss alone says little.
void PrintErrorInUnits(const Experiment& experiment, std::span<const Outcome> outcomes) {
  const Setup& setup = experiment.setup();
  const double loss = MedianOf(outcomes)[Metric::kTestLoss];
  if (setup.preset != Preset::kTable || experiment.classifies() || !std::isfinite(loss) ||
      setup.table.scale == Scale::kNone) {
    return;
  }
  const double spread = 1.0 / experiment.source().Draw(setup.seed).examples.scaling.target_factor;
  fmt::print(
      "\nIn the label's units, the test error (root mean square) is about {:.4g}, and that of "
      "always\nguessing the mean about {:.4g}.\n",
      spread * std::sqrt(2 * loss), spread);
}

void PrintRuns(const Experiment& experiment, std::span<const Trial> trials,
               std::span<const Outcome> outcomes, size_t listed) {
  fmt::print("{}\n\nAfter {}:\n", WriteLink(experiment.setup()),
             experiment.setup().duration.InWords());
  std::vector<Texts> rows = {
      {"seed", "train loss", "test loss", "train accuracy", "test accuracy"}};
  if (!experiment.classifies()) rows.front().resize(3);
  size_t diverged = 0;
  for (size_t place = 0; place < outcomes.size(); ++place) {
    const Outcome& outcome = outcomes[place];
    diverged += outcome.metrics.Diverged() ? 1 : 0;
    if (place >= listed) continue;
    rows.push_back(MetricCells(trials[place].seed, outcome.metrics, experiment.classifies()));
    if (const auto epoch = outcome.diverged_epoch) {
      rows.back().push_back(fmt::format("at epoch {}", *epoch));
    }
  }
  if (outcomes.size() > listed) rows.push_back({fmt::format("{} more", outcomes.size() - listed)});
  if (outcomes.size() > 1) AddSpreadRows(outcomes, experiment.classifies(), rows);
  PrintTable(rows, "<>");
  fmt::print("\n");
  PrintSparklines(outcomes);
  PrintErrorInUnits(experiment, outcomes);
  if (outcomes.size() > 1) {
    if (!outcomes.front().curve.empty()) {
      fmt::print(
          "\nThe curves are medians{}.\n",
          outcomes.back().curve.empty() ? fmt::format(" of the first {} seeds", kSparkSeeds) : "");
    }
    fmt::print("Replay one run with --set seed=SEED{}.\n",
               outcomes.size() > listed ? "; list all with --all" : "");
  }
  if (diverged > 0) {
    fmt::print("{} of {} runs diverged: their numbers grew without bound. Lower learningRate.\n",
               diverged, outcomes.size());
  }
}

// Drops the trials that have no outcome.
std::vector<Outcome> KeepFinished(std::vector<Trial>& trials,
                                  std::vector<std::optional<Outcome>> results) {
  std::vector<Outcome> outcomes;
  outcomes.reserve(results.size());
  for (size_t place = 0; place < results.size(); ++place) {
    if (!results[place]) continue;
    std::swap(trials[outcomes.size()], trials[place]);
    outcomes.push_back(std::move(*results[place]));
  }
  trials.resize(outcomes.size());
  return outcomes;
}

struct TrainCommand {
  LinkOptions options;
  ReportFile report;
  std::optional<std::string> curves_path;
  int64_t curve_points = 1000;
  bool all = false;
  bool inspect = false;
  std::optional<std::string> weight;

  void Declare(CLI::App& command) {
    options.Declare(command, 1);
    report.Declare(command);
    command.add_flag("--all", all, fmt::format("List every seed, not the first {}", kListedSeeds));
    CLI::Option* curves =
        command.add_option("--curves", curves_path, "Write each seed's loss curve as CSV")
            ->type_name("FILE");
    command.add_option("--curve-points", curve_points, "The most points on a curve, after epoch 0")
        ->check(CLI::Range(size_t{1}, limits::kCurvePoints).description(""))
        ->type_name("N")
        ->capture_default_str()
        ->needs(curves);
    CLI::Option* inspects = command.add_flag(
        "--inspect", inspect, "Write out the arithmetic of the first seed's last update");
    command
        .add_option("--weight", weight,
                    "The weight to inspect, such as x-h1.2, or a bias, such as h1.2")
        ->type_name("NAME")
        ->needs(inspects);
  }

  std::vector<Trial> Plan(const ExperimentPtr& experiment) const {
    if (curves_path) {
      const size_t points = CurveSteps(*experiment, curve_points).size() * options.seeds;
      if (points > limits::kCurvePoints) {
        throw InputError("The curves have {} points, and the limit is {}. Lower --curve-points.",
                         points, limits::kCurvePoints);
      }
      return TrialsOf(experiment, options.seeds, {.curve_points = curve_points});
    }
    std::vector<Trial> trials = TrialsOf(experiment, options.seeds);
    const int64_t points = report.path    ? kReportPoints
                           : options.json ? 0
                                          : SparkPointsFor(*experiment);
    for (size_t place = 0; place < std::min(kSparkSeeds, trials.size()); ++place) {
      trials[place].wanted.curve_points = points;
    }
    return trials;
  }

  Exit Run() const {
    Opened opened = options.Open();
    const std::optional<OutputFile> curves(curves_path);
    report.Check();
    const Json inspection = inspect ? InspectLastUpdate(*opened.experiment, weight) : Json();
    std::vector<Trial> trials = Plan(opened.experiment);
    if (report.path) trials.front().wanted.parameters = true;
    const std::vector<Outcome> outcomes =
        KeepFinished(trials, RunTrials(trials, Progress().OnThreads(options.threads)));
    const bool interrupted = outcomes.size() < options.seeds;
    if (interrupted) {
      Warn(opened.warnings.emplace_back(
          fmt::format("Interrupted after {} of {} seeds.", outcomes.size(), options.seeds)));
    }
    if (options.json) {
      Json json = RunsJson(*opened.experiment, trials, outcomes);
      json["warnings"] = opened.warnings;
      if (interrupted) json["interrupted"] = true;
      if (inspect) json["inspection"] = inspection;
      PrintJson(json);
    } else if (!outcomes.empty()) {
      PrintRuns(*opened.experiment, trials, outcomes, all ? outcomes.size() : kListedSeeds);
      if (inspect) PrintInspection(inspection);
    }
    if (curves && !outcomes.empty()) curves->Write(CurvesCsv(trials, outcomes));
    if (report.path && !interrupted) {
      Json json = RunsJson(*opened.experiment, trials, outcomes);
      json["warnings"] = opened.warnings;
      json["picture"] =
          PictureJson(*opened.experiment, trials.front().wanted,
                      std::span(outcomes).first(std::min(kSparkSeeds, outcomes.size())));
      report.Write("training", json);
    }
    return interrupted ? Exit::kInterrupted : Exit::kDone;
  }
};

}  // namespace

void AddTrain(CLI::App& app) {
  AddCommand<TrainCommand>(app, "train", "Train a link, on one seed or many");
}

}  // namespace nnlab::cli
