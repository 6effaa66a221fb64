#include "nnlab/search/race.h"

#include <fmt/format.h>

#include <algorithm>

#include "nnlab/setup/error.h"
#include "nnlab/setup/limits.h"
#include "nnlab/setup/setting_rows.h"

namespace nnlab {
namespace {

constexpr size_t kRateTrials = 32;
// About evenly spaced in the logarithm. Every third is tried first, and then the best one's
// neighbours.
constexpr double kRaceRates[] = {0.0001, 0.00015, 0.0002, 0.0003, 0.0005, 0.0007, 0.001,
                                 0.0015, 0.002,   0.003,  0.005,  0.007,  0.01,   0.015,
                                 0.02,   0.03,    0.05,   0.07,   0.1,    0.15,   0.2,
                                 0.3,    0.5,     0.7,    1,      1.5,    2,      3};

int64_t ExamplesSeen(const Experiment& experiment, int64_t step) {
  const Schedule& schedule = experiment.recipe().schedule;
  if (schedule.NeverUpdates()) return 0;
  return step / schedule.StepsPerEpoch() * schedule.train_count +
         step % schedule.StepsPerEpoch() * schedule.batch_size;
}

double ChanceOf(const Experiment& experiment) {
  return 1 / static_cast<double>(experiment.data().classes.size());
}

// Past the end of the outcomes' curves, this is their last measure.
RacePoint PointOf(const Experiment& experiment, std::span<const Outcome> outcomes, size_t point) {
  std::vector<double> accuracies;
  for (const Outcome& outcome : outcomes) {
    const Metrics& metrics = point < outcome.curve.size() ? outcome.curve[point] : outcome.metrics;
    accuracies.push_back(metrics.Diverged() ? ChanceOf(experiment)
                                            : metrics[Metric::kTestAccuracy]);
  }
  return {.mean = Mean(accuracies), .deviation = StandardDeviation(accuracies)};
}

std::optional<double> ExamplesToPass(std::span<const RacePoint> points, double chance) {
  RacePoint before = {.mean = chance};
  for (const RacePoint& point : points) {
    if (point.mean >= kHumanAccuracy) {
      const double share = (kHumanAccuracy - before.mean) / (point.mean - before.mean);
      return static_cast<double>(before.examples) +
             share * static_cast<double>(point.examples - before.examples);
    }
    before = point;
  }
  return std::nullopt;
}

// The index of the best of some rates. Of two that are as accurate, the lower loss wins.
size_t BestRate(const Experiment& model, std::span<const size_t> rates, Runner& runner,
                const Stage& stage) {
  std::vector<Trial> trials;
  for (const size_t rate : rates) {
    Setup setup = model.setup();
    setup.learning_rate = kRaceRates[rate];
    setup.seed += "-rates";
    for (Trial& trial : TrialsOf(model.Variant(setup), kRateTrials))
      trials.push_back(std::move(trial));
  }
  const std::vector<Outcome> outcomes = runner.Run(trials, stage);
  std::vector<std::pair<double, double>> scores;
  for (size_t place = 0; place < rates.size(); ++place) {
    const auto own = std::span(outcomes).subspan(place * kRateTrials, kRateTrials);
    scores.emplace_back(PointOf(model, own, 0).mean, -MedianOf(own)[Metric::kTestLoss]);
  }
  return rates[std::max_element(scores.begin(), scores.end()) - scores.begin()];
}

ExperimentPtr AtBestRate(const Experiment& model, Runner& runner, const Stage& stage) {
  const double middle = (stage.from + 2 * stage.to) / 3;
  std::vector<size_t> rates;
  for (size_t rate = 0; rate < std::size(kRaceRates); rate += 3) rates.push_back(rate);
  const size_t coarse = BestRate(model, rates, runner, {stage.label, stage.from, middle});
  rates.clear();
  for (size_t rate = std::max<size_t>(coarse, 2) - 2;
       rate < std::min(coarse + 3, std::size(kRaceRates)); ++rate) {
    rates.push_back(rate);
  }
  Setup setup = model.setup();
  setup.learning_rate = kRaceRates[BestRate(model, rates, runner, {stage.label, middle, stage.to})];
  return model.Variant(setup);
}

RaceCurve CurveOf(const ExperimentPtr& model, const Race& race, Runner& runner,
                  const Stage& stage) {
  std::vector<int64_t> steps = TestSteps(*model, race.points);
  const std::vector<Outcome> outcomes =
      runner.Run(TrialsOf(model, race.trials, {.test_steps = race.points}), stage);
  steps.push_back(model->steps());
  RaceCurve curve = {model->setup()};
  for (size_t point = 0; point < steps.size(); ++point) {
    curve.points.push_back(PointOf(*model, outcomes, point));
    curve.points.back().examples = ExamplesSeen(*model, steps[point]);
  }
  curve.examples_to_pass = ExamplesToPass(curve.points, ChanceOf(*model));
  for (const Outcome& outcome : outcomes) curve.diverged += outcome.metrics.Diverged() ? 1 : 0;
  return curve;
}

}  // namespace

void RunRace(const Race& race, Runner& runner, std::vector<RaceCurve>& so_far) {
  if (race.trials < 1 || race.trials > limits::kRuns ||
      race.points > limits::kCurvePoints / race.trials) {
    throw InputError("A race has 1 to {} trials, and at most {} points over all their curves.",
                     limits::kRuns, limits::kCurvePoints);
  }
  std::vector<ExperimentPtr> models;
  for (const Setup& setup : race.models) {
    if (!LearnsStrings(setup.preset)) throw InputError("Only networks for strings can race.");
    models.push_back(std::make_shared<const Experiment>(setup));
  }
  const double share = 1 / static_cast<double>(models.size());
  for (ExperimentPtr& model : models) {
    const std::string& name = PresetName(model->setup().preset);
    const double from = share * static_cast<double>(so_far.size());
    const double start = race.best_rates ? from + share / 2 : from;
    if (race.best_rates)
      model = AtBestRate(*model, runner, {"Finding a rate for " + name, from, start});
    so_far.push_back(CurveOf(model, race, runner, {"Training " + name, start, from + share}));
  }
}

}  // namespace nnlab
