#include "nnlab/report/runs.h"

#include <fmt/format.h>

#include "nnlab/report/csv.h"
#include "nnlab/setup/link.h"

namespace nnlab {

Json ToJson(const Metrics& metrics) {
  Json json;
  for (const Metric metric : kMetrics) json[NameOf(metric)] = metrics[metric];
  if (metrics.Diverged()) json["diverged"] = true;
  return json;
}

Json ToJson(const Spread& spread) {
  return {{"lowest", spread.lowest},
          {"lower_quartile", spread.lower_quartile},
          {"median", spread.median},
          {"upper_quartile", spread.upper_quartile},
          {"highest", spread.highest}};
}

Json SpreadsJson(std::span<const Outcome> outcomes) {
  Json json;
  for (const Metric metric : kMetrics) json[NameOf(metric)] = ToJson(SpreadOf(outcomes, metric));
  return json;
}

Json CurveJson(const Experiment& experiment, Wanted wanted, std::span<const Outcome> outcomes) {
  Json json = {{"epochs", Json::array()}};
  for (const int64_t step : CurveSteps(experiment, wanted.curve_points)) {
    json["epochs"].push_back(experiment.EpochAt(step));
  }
  for (const Metric metric : kMetrics) {
    Json points = Json::array();
    for (const Spread& spread : CurveSpread(outcomes, metric)) points.push_back(ToJson(spread));
    json[NameOf(metric)] = std::move(points);
  }
  return json;
}

Json RunsJson(const Experiment& experiment, std::span<const Trial> trials,
              std::span<const Outcome> outcomes) {
  Json json = {
      {"link", WriteLink(experiment.setup())}, {"epochs", experiment.EpochAt(experiment.steps())},
      {"median", ToJson(MedianOf(outcomes))},  {"spread", SpreadsJson(outcomes)},
      {"warnings", experiment.warnings()},     {"runs", Json::array()}};
  Json& runs = json["runs"];
  for (size_t place = 0; place < outcomes.size(); ++place) {
    Json run = {{"seed", trials[place].seed}};
    run.update(ToJson(outcomes[place].metrics));
    if (const auto epoch = outcomes[place].diverged_epoch) {
      run["diverged_epoch"] = *epoch;
    } else {
      run["fingerprint"] = fmt::format("{:016x}", outcomes[place].fingerprint);
    }
    runs.push_back(std::move(run));
  }
  return json;
}

std::string CurvesCsv(std::span<const Trial> trials, std::span<const Outcome> outcomes) {
  CsvWriter csv;
  csv.Text("seed").Text("epoch");
  for (const Metric metric : kMetrics) csv.Text(NameOf(metric));
  csv.EndRow();
  for (size_t place = 0; place < outcomes.size(); ++place) {
    const Trial& trial = trials[place];
    const std::vector<int64_t> steps = CurveSteps(*trial.experiment, trial.wanted.curve_points);
    for (size_t point = 0; point < steps.size(); ++point) {
      csv.Text(trial.seed).Number(trial.experiment->EpochAt(steps[point]));
      for (const Metric metric : kMetrics) csv.Number(outcomes[place].curve[point][metric]);
      csv.EndRow();
    }
  }
  return csv.Finish();
}

}  // namespace nnlab
