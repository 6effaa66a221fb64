#include "nnlab/search/goal.h"

#include <algorithm>

#include "nnlab/setup/error.h"
#include "nnlab/setup/text.h"
#include "nnlab/table/table.h"

namespace nnlab {
namespace {

Metric ReadGoalMetric(std::string_view text) {
  std::string name = Lower(Trim(text));
  ReplaceAll(name, " ", "_");
  ReplaceAll(name, "-", "_");
  ReplaceAll(name, "training", "train");
  std::vector<std::string> names;
  for (const Metric metric : kMetrics) {
    if (name == names.emplace_back(NameOf(metric))) return metric;
  }
  throw InputError("A goal cannot be set on {}. Use {}.", Quote(Trim(text)),
                   ListInWords(names, "or"));
}

double ReadGoalBound(std::string_view text, Metric metric) {
  const bool percent = !IsLoss(metric) && text.ends_with('%');
  const std::optional<double> bound =
      ParseNumber(percent ? std::string(Trim(text.substr(0, text.size() - 1))) + "e-2" : text);
  if (bound && *bound >= 0 && (IsLoss(metric) || *bound <= 1)) return *bound;
  throw InputError("The goal's bound cannot be {}. It takes {}.", Quote(text),
                   IsLoss(metric) ? "a number from 0 up, such as 0.1"
                                  : "a fraction such as 0.95, or a share such as 95%");
}

}  // namespace

bool Goal::MetBy(const Metrics& metrics) const {
  const double value = metrics[metric];
  if (metrics.Diverged()) return false;
  if (value == bound) return !strict;
  return IsLoss(metric) ? value < bound : value > bound;
}

Goal UsualGoal(const Experiment& experiment) {
  const Setup& setup = experiment.setup();
  if (setup.preset != Preset::kTable || setup.table.scale == Scale::kNone) return {};
  const bool tests = experiment.data().test_count > 0;
  // The target is standardized, and the loss is half the squared error.
  if (!experiment.classifies()) return {tests ? Metric::kTestLoss : Metric::kTrainLoss, 0.25};
  const auto dataset = experiment.attachments().table->DatasetFor(setup);
  const size_t commonest =
      *std::max_element(dataset->class_sizes.begin(), dataset->class_sizes.end());
  const double share = static_cast<double>(commonest) / static_cast<double>(dataset->rows.size());
  return {tests ? Metric::kTestAccuracy : Metric::kTrainAccuracy, std::ceil(50 + 50 * share) / 100};
}

Goal ReadGoal(std::string_view text) {
  std::string plain(text);
  ReplaceAll(plain, "≤", "<=");
  ReplaceAll(plain, "≥", ">=");
  const size_t sign = plain.find_first_of("<>");
  if (sign == std::string::npos) {
    throw InputError(
        "A goal looks like 'test_loss<=0.1' or 'test_accuracy>=0.95', in quotes, and this is {}.",
        Quote(text));
  }
  Goal goal = {.metric = ReadGoalMetric(plain.substr(0, sign)), .strict = plain[sign + 1] != '='};
  if (IsLoss(goal.metric) != (plain[sign] == '<')) {
    throw InputError("The goal {} asks for a worse run. Use {}.", Quote(text),
                     IsLoss(goal.metric) ? "<= with a loss" : ">= with an accuracy");
  }
  goal.bound = ReadGoalBound(Trim(plain.substr(sign + (goal.strict ? 1 : 2))), goal.metric);
  return goal;
}

std::string WriteGoal(const Goal& goal) {
  return fmt::format("{}{}{}{}", NameOf(goal.metric), IsLoss(goal.metric) ? "<" : ">",
                     goal.strict ? "" : "=", FormatNumber(goal.bound));
}

std::string InWords(Metric metric) {
  constexpr std::array kWords = {"training loss", "test loss", "training accuracy",
                                 "test accuracy"};
  return kWords[static_cast<size_t>(metric)];
}

std::string InWords(const Goal& goal) {
  if (IsLoss(goal.metric)) {
    return fmt::format("a {} {} {}", InWords(goal.metric), goal.strict ? "under" : "of at most",
                       FormatNumber(goal.bound));
  }
  return fmt::format("a {} {} {:.6g}%", InWords(goal.metric), goal.strict ? "over" : "of at least",
                     100 * goal.bound);
}

void CheckGoal(const Goal& goal, const Experiment& experiment) {
  if (!IsLoss(goal.metric) && !experiment.classifies()) {
    throw InputError("Regression has no accuracy. Set the goal on test_loss or train_loss.");
  }
  const bool on_test = goal.metric == Metric::kTestLoss || goal.metric == Metric::kTestAccuracy;
  if (on_test && experiment.data().test_count == 0) {
    throw InputError(
        "There are no test examples to measure {} on. Lower percTrainData, or set the goal on "
        "train_loss.",
        NameOf(goal.metric));
  }
}

double Passes::Rate() const {
  return runs == 0 ? 0 : static_cast<double>(passed) / static_cast<double>(runs);
}

Interval Passes::Bounds() const {
  return runs == 0 ? Interval{0, 1} : ShareInterval(Rate(), static_cast<double>(runs));
}

Passes CountPasses(const Goal& goal, std::span<const Outcome> outcomes) {
  Passes passes = {.runs = outcomes.size()};
  for (const Outcome& outcome : outcomes) passes.passed += goal.MetBy(outcome.metrics) ? 1 : 0;
  return passes;
}

}  // namespace nnlab
