#include "cli/inspect.h"

#include <fmt/format.h>

#include "cli/terminal.h"
#include "nnlab/report/inspection.h"
#include "nnlab/setup/error.h"
#include "nnlab/setup/field.h"

namespace nnlab::cli {
namespace {

// The shortest text that gives the same float.
std::string Exact(const Json& number) { return fmt::format("{}", number.get<float>()); }

std::string Rounded(const Json& numbers) {
  constexpr size_t kMost = 12;
  Texts texts;
  for (const Json& number : numbers) {
    if (texts.size() < kMost) texts.push_back(fmt::format("{:.7g}", number.get<double>()));
  }
  return Join(texts, ", ") + (numbers.size() > kMost ? ", ..." : "");
}

void PrintArithmetic(const Json& weight) {
  const std::string rule = weight["direction_rule"];
  const std::string gradient =
      fmt::format("({} + {})", Exact(weight["data_gradient"]), Exact(weight["penalty_gradient"]));
  fmt::print("\n{}{}:\n", weight["name"].get<std::string>(),
             weight["steepest"] ? ", the weight with the largest gradient" : "");
  if (!rule.empty()) {
    fmt::print("  g = data gradient + penalty gradient = {}\n  direction = {}\n", gradient, rule);
  }
  fmt::print("  after = before - rate × {}\n  {} = {} - {} × {}\n",
             rule.empty() ? "(data gradient + penalty gradient)" : "direction",
             Exact(weight["after"]), Exact(weight["before"]), Exact(weight["rate"]),
             rule.empty() ? gradient : Exact(weight["direction"]));
  if (const std::string note = weight["note"]; !note.empty()) PrintParagraph(note, 2);
}

}  // namespace

Json InspectLastUpdate(const Experiment& experiment, const std::optional<std::string>& weight) {
  if (experiment.steps() == 0 || experiment.recipe().schedule.NeverUpdates()) {
    throw InputError("This run makes no update to inspect. Train for longer, or lower batchSize.");
  }
  const auto parameter =
      weight ? std::optional(ParameterNamed(experiment.wiring(), *weight)) : std::nullopt;
  const Setup& setup = experiment.setup();
  const Sample sample = experiment.source().Draw(setup.seed);
  Trainer trainer(BestKernels(), Layout::kWithinRun, experiment.recipe(),
                  {experiment.Enter(setup.seed, sample)});
  trainer.Advance(experiment.steps() - 1);
  if (const auto epoch = trainer.Diverged().front()) {
    throw InputError(
        "The run diverges in epoch {}. Inspect an update before that, with --updates N.", *epoch);
  }
  return InspectionJson(experiment, sample,
                        *InspectStep(experiment.network(), RatesOf(setup).rate, trainer),
                        parameter);
}

void PrintInspection(const Json& inspection) {
  const Json& example = inspection["example"];
  const size_t batch = inspection["batch"].size();
  fmt::print("\nUpdate {}, on {}:\n", inspection["update"].get<int64_t>(),
             batch == 1 ? "one example"
                        : fmt::format("{} examples with a mean loss of {}. The last of them", batch,
                                      Rounded(inspection["batch_loss"])));
  std::vector<Texts> rows;
  for (const auto& [name, value] : example.items()) {
    rows.push_back({"  " + name, value.is_string() ? value.get<std::string>() : Rounded(value)});
  }
  PrintTable(rows, "<");
  PrintArithmetic(inspection["weight"]);
  rows = {{}, {"gradient norm", "data", "penalty", "total"}};
  for (const Json& norms : inspection["gradient_norms"]) {
    rows.push_back({norms["layer"], Rounded(norms["data"]), Rounded(norms["penalty"]),
                    Rounded(norms["total"])});
  }
  PrintTable(rows, "<>");
}

}  // namespace nnlab::cli
