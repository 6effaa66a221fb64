#include <fmt/format.h>

#include "cli/commands.h"
#include "cli/link_options.h"
#include "cli/progress.h"
#include "cli/terminal.h"
#include "nnlab/report/meters.h"
#include "nnlab/setup/link.h"

namespace nnlab::cli {
namespace {

constexpr size_t kListedInputs = 20;

// These bound the memory that trained weights take while they wait to be measured.
constexpr size_t kSeedsAtOnce = 256;
constexpr size_t kParametersAtOnce = 16'000'000;

double NumberOrNone(const Json& value) {
  return value.is_number() ? value.get<double>() : kNoValue;
}

// Of the meters that are single numbers, over the runs that have them.
Json SpreadOfMeters(const Json& runs, double Spread::*quantile) {
  Json json = Json::object();
  for (const auto& meter : runs[0].items()) {
    std::vector<double> values;
    for (const Json& run : runs) {
      const double value = NumberOrNone(run[meter.key()]);
      if (!std::isnan(value)) values.push_back(value);
    }
    if (!values.empty()) json[meter.key()] = SpreadOf(std::move(values)).*quantile;
  }
  return json;
}

std::string ShowMeter(const Json& meters, const char* key) {
  const double value = meters.contains(key) ? NumberOrNone(meters[key]) : kNoValue;
  if (std::isnan(value)) return "not defined";
  const std::string_view name = key;
  if (name.ends_with("generalization")) return fmt::format("{:.2f}", value);
  return FormatNumber(value) + (name == "live_parameters" ? "" : " bits");
}

void PrintMeters(const Json& json) {
  const bool several = json["runs"].size() > 1;
  std::vector<Texts> rows = {{"meter", "value"}};
  if (several) rows[0] = {"meter", "first seed", "lowest", "median", "highest"};
  for (const MeterNote& note : MeterNotes()) {
    if (json[note.key].is_structured() || std::string_view(note.key) == "importance") continue;
    rows.push_back({note.name, ShowMeter(json, note.key)});
    for (const char* quantile : {"lowest", "median", "highest"}) {
      if (several) rows.back().push_back(ShowMeter(json[quantile], note.key));
    }
  }
  PrintTable(rows, "<>");
}

void PrintBalance(const Json& json) {
  if (json["classes"].empty()) return;
  const auto show = [](const Json& share) {
    return std::isnan(NumberOrNone(share)) ? "none" : ShowShare(share.get<double>());
  };
  std::vector<Texts> rows = {{"class", "share", "train accuracy", "test accuracy"}};
  for (const Json& each : json["classes"]) {
    rows.push_back({each["name"], show(each["share"]), show(each["train_accuracy"]),
                    show(each["test_accuracy"])});
  }
  rows.emplace_back();
  for (const auto& [name, key] : {std::pair("all", "accuracy"),
                                  {"balanced", "balanced_accuracy"},
                                  {"baseline", "baseline"}}) {
    rows.push_back({name, "", show(json[fmt::format("train_{}", key)]),
                    show(json[fmt::format("test_{}", key)])});
  }
  fmt::print("\n");
  PrintTable(rows, "<>");
}

void PrintImportance(const Json& importance) {
  if (importance.is_null() || importance["inputs"].empty()) return;
  std::vector<Json> inputs = importance["inputs"];
  std::stable_sort(inputs.begin(), inputs.end(), [](const Json& one, const Json& other) {
    return one["share"] > other["share"];
  });
  std::vector<Texts> rows = {{"input", "importance", "", "pushes most towards"}};
  for (size_t place = 0; place < std::min(inputs.size(), kListedInputs); ++place) {
    const std::vector<double> values = inputs[place]["values"];
    const size_t output = std::max_element(values.begin(), values.end()) - values.begin();
    const double share = inputs[place]["share"];
    const double length = share == 0 ? 0 : 20 * share / inputs[0]["share"].get<double>();
    const bool away = values.size() == 1 && values[0] < 0;
    rows.push_back({inputs[place]["label"], ShowShare(share), std::string(std::lround(length), '#'),
                    share == 0 ? "" : importance[away ? "opposite" : "outputs"][output]});
  }
  if (inputs.size() > kListedInputs) {
    rows.push_back({fmt::format("{} more", inputs.size() - kListedInputs)});
  }
  fmt::print("\n");
  PrintTable(rows, "<><");
}

struct MeasureCommand {
  LinkOptions options;
  bool explain = false;

  void Declare(CLI::App& command) {
    options.Declare(command, 1);
    command.add_flag("--explain", explain, "Also say what each meter means, and its limits");
  }

  // The first seed's meters and importance, with every seed's meters under "runs".
  Json Measure(const ExperimentPtr& experiment) const {
    Progress progress;
    ThreadRunner runner(progress.OnThreads(options.threads));
    const std::vector<Trial> trials = TrialsOf(experiment, options.seeds, {.parameters = true});
    const auto done = [&](size_t count) {
      return static_cast<double>(count) / static_cast<double>(trials.size());
    };
    Json json = {{"link", WriteLink(experiment->setup())}};
    Json runs = Json::array();
    const size_t fitting =
        kParametersAtOnce / std::max<size_t>(1, experiment->network().parameter_count);
    const size_t at_once = std::max(options.threads, std::min(kSeedsAtOnce, fitting));
    while (runs.size() < trials.size()) {
      const size_t first = runs.size();
      const size_t count = std::min(at_once, trials.size() - first);
      for (const Outcome& outcome : runner.Run(std::span(trials).subspan(first, count),
                                               {"Training", done(first), done(first + count)})) {
        const std::string& seed = trials[runs.size()].seed;
        const Sample sample = experiment->source().Draw(seed);
        Meters meters(*experiment, sample);
        Json run = {{"seed", seed}, {"diverged", outcome.diverged_epoch.has_value()}};
        run.update(MetersJson(*experiment, meters.Read(outcome.parameters)));
        if (runs.empty()) {
          json.update(run);
          json["importance"] = outcome.diverged_epoch ? Json()
                                                      : ImportanceJson(*experiment, sample.examples,
                                                                       outcome.parameters);
        }
        runs.push_back(std::move(run));
      }
    }
    json["lowest"] = SpreadOfMeters(runs, &Spread::lowest);
    json["median"] = SpreadOfMeters(runs, &Spread::median);
    json["highest"] = SpreadOfMeters(runs, &Spread::highest);
    json["runs"] = std::move(runs);
    return json;
  }

  void Print(const Json& json) const {
    fmt::print("{}\n\n", json["link"].get<std::string>());
    PrintMeters(json);
    PrintBalance(json);
    PrintImportance(json["importance"]);
    fmt::print("\n");
    for (const Json& remark : json["remarks"]) PrintParagraph(remark.get<std::string>());
    if (!explain) return fmt::print("--explain says what each meter means, and its limits.\n");
    for (const MeterNote& note : MeterNotes()) {
      fmt::print("\n{}\n", note.name);
      PrintParagraph(note.explanation, 2);
      PrintParagraph(fmt::format("Limits: {}", note.limits), 2);
    }
  }

  Exit Run() const try {
    const Opened opened = options.Open();
    Json json = Measure(opened.experiment);
    json["warnings"] = opened.warnings;
    if (explain) json["notes"] = MeterNotesJson();
    options.json ? PrintJson(json) : Print(json);
    return Exit::kDone;
  } catch (const Stopped&) {
    return Exit::kInterrupted;
  }
};

}  // namespace

void AddMeasure(CLI::App& app) {
  AddCommand<MeasureCommand>(app, "measure",
                             "Train a link, and print its capacity meters and input importance");
}

}  // namespace nnlab::cli
