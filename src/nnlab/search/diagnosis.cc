#include "nnlab/search/diagnosis.h"

#include <algorithm>
#include <map>

#include "nnlab/search/explanation.h"
#include "nnlab/search/round.h"
#include "nnlab/setup/error.h"
#include "nnlab/setup/link.h"

namespace nnlab {
namespace {

// Losses in this file are relative to the baseline, so that 1 means that nothing was learned. On
// the Playground, 0.2 is the usual goal of a loss of 0.1.
constexpr double kFlawless = 0.08;  // Nothing is looked for below this.
constexpr double kHealthy = 0.2;    // Below this, more neurons or data are a luxury.
constexpr double kMended = 0.4;     // The same, once a fault has been found and mended.
constexpr double kWorst = 2;        // A run that diverges counts as this.
constexpr double kLeastGap = 0.15;  // Between training and test loss, to suspect overfitting.

constexpr double kScarcePercent = 30;  // Of the examples, to train on.

// The least gain that confirms a cause. Nearly every setup gains a little from more neurons, more
// data or a finer rate, so those must gain more, unless data is plainly scarce.
double LeastGain(Cause cause, const Setup& given) {
  if (cause == Cause::kOverfitting && given.train_percent <= kScarcePercent) return 0.1;
  if (cause == Cause::kTooSmall || cause == Cause::kOverfitting) return 0.15;
  return cause == Cause::kRateTooHigh || cause == Cause::kRateTooLow ? 0.09 : 0.06;
}

constexpr size_t kSeedsLookedInto = 2 * kRunsPerVector;

// Weights are kept of only the runs that are looked into: each may have millions.
std::vector<Trial> PicturedTrials(const ExperimentPtr& experiment, size_t seeds) {
  std::vector<Trial> trials = TrialsOf(experiment, seeds, kPictured);
  for (size_t seed = kSeedsLookedInto; seed < seeds; ++seed) trials[seed].wanted.parameters = false;
  return trials;
}

bool ClearlyAbove(double loss, double other) {
  return loss > kFlawless && loss - other > std::max(0.05, 0.1 * loss);
}

// A treatment on the search's seeds.
struct Arm {
  Treatment treatment;
  Runs runs;
  double train = 0;
  double test = 0;
};

// The best arm of the plainest hypothesis that is about as good as any. `arms` has no empty list.
const Arm& Plainest(const std::vector<std::vector<Arm>>& arms, double Arm::*loss) {
  const auto lower = [&](const Arm& first, const Arm& second) {
    return first.*loss < second.*loss;
  };
  std::vector<const Arm*> bests;
  double lowest = kWorst;
  for (const std::vector<Arm>& hypothesis : arms) {
    bests.push_back(&*std::min_element(hypothesis.begin(), hypothesis.end(), lower));
    lowest = std::min(lowest, bests.back()->*loss);
  }
  return **std::find_if(bests.begin(), bests.end(),
                        [&](const Arm* arm) { return !ClearlyAbove(arm->*loss, lowest); });
}

class Examination {
 public:
  Examination(ExperimentPtr given, size_t seeds, Runner& runner, Diagnosis& result)
      : given_(std::move(given)), seeds_(seeds), runner_(runner), result_(result) {}

  void Run() {
    const std::vector<Trial> trials = PicturedTrials(given_, seeds_);
    std::vector<Outcome> outcomes = runner_.Run(trials, {"Looking at the runs", 0, 0.1});
    result_.runs = trials.size();
    result_.evidence = GatherEvidence(trials, outcomes);
    result_.given = {given_, std::move(outcomes)};
    measured_[WriteLink(given_->setup())] = result_.given;

    if (Median(Losses(result_.given, result_.JudgedBy())) > kFlawless) Confirm(Explore());
    CheckLuck();
    Explain(result_);
  }

 private:
  std::vector<double> Losses(const Runs& runs, Metric metric) const {
    std::vector<double> losses;
    for (const Outcome& outcome : runs.outcomes) {
      losses.push_back(std::min(kWorst, outcome.metrics[metric] / result_.evidence.baseline));
    }
    return losses;
  }

  // Between the mean, which a few stuck runs sway, and the median, which jumps when half are stuck.
  double Typical(const Runs& runs, Metric metric) const {
    const std::vector<double> losses = Losses(runs, metric);
    return (Mean(losses) + Median(losses)) / 2;
  }
  double Typical(const Runs& runs) const { return Typical(runs, result_.JudgedBy()); }

  // Scaling a table scales its label too. Such losses are put back into the given setup's units.
  void Keep(std::span<const Outcome> outcomes, Runs& runs) const {
    runs.outcomes.assign(outcomes.begin(), outcomes.end());
    const Experiment& experiment = *runs.experiment;
    if (experiment.classifies() || experiment.setup().table.scale == given_->setup().table.scale)
      return;
    const double factor = result_.evidence.baseline / BaselineLoss(experiment);
    const auto convert = [&](Metrics& metrics) {
      for (const Metric loss : {Metric::kTrainLoss, Metric::kTestLoss}) metrics[loss] *= factor;
    };
    for (Outcome& outcome : runs.outcomes) {
      convert(outcome.metrics);
      std::for_each(outcome.curve.begin(), outcome.curve.end(), convert);
    }
  }

  void RunRound(Round& round, const Stage& stage) {
    round.Run(runner_, stage);
    result_.runs += round.runs();
  }

  std::vector<std::vector<Arm>> Try(const std::vector<Hypothesis>& hypotheses, const Stage& stage) {
    const size_t seeds = WorkOf(*given_) > 50 ? kRunsPerVector / 2 : kRunsPerVector;
    Round round;
    std::map<std::string, size_t> groups;
    std::vector<std::vector<Arm>> arms;
    for (const Hypothesis& hypothesis : hypotheses) {
      arms.emplace_back();
      for (const Treatment& treatment : hypothesis) {
        const ExperimentPtr experiment = TryVariant(*given_, EditsOf(treatment));
        if (!experiment) continue;
        arms.back().push_back({treatment, {experiment}});
        const auto [group, added] = groups.try_emplace(WriteLink(experiment->setup()));
        if (added)
          group->second = round.Add(SearchTrials(experiment, 0, seeds, {.parameters = true}));
      }
      if (arms.back().empty()) arms.pop_back();
    }
    RunRound(round, stage);
    for (std::vector<Arm>& hypothesis : arms) {
      for (Arm& arm : hypothesis) {
        const auto outcomes = round.Of(groups[WriteLink(arm.runs.experiment->setup())]);
        Keep(outcomes, arm.runs);
        arm.train = Mean(Losses(arm.runs, Metric::kTrainLoss));
        arm.test = Mean(Losses(arm.runs, result_.JudgedBy()));
      }
    }
    return arms;
  }

  // A remedy for a poor fit must not be one that only stops training early. Where overfitting
  // hides its gain on the test examples, the training loss decides.
  void LookAtFit(std::vector<std::vector<Arm>> arms) {
    arms.insert(arms.begin(), {current_});
    for (std::vector<Arm>& hypothesis : arms) {
      std::erase_if(hypothesis, [&](const Arm& arm) { return arm.train > current_.train; });
    }
    std::erase_if(arms, [](const std::vector<Arm>& hypothesis) { return hypothesis.empty(); });
    const Arm& by_test = Plainest(arms, &Arm::test);
    Adopt(&by_test != &arms.front().front() ? by_test : Plainest(arms, &Arm::train));
  }

  void LookAtGap(const Stage& stage) {
    if (GoodEnough() || current_.test - current_.train < kLeastGap) return;
    std::vector<std::vector<Arm>> arms = Try(OverfittingHypotheses(CourseSoFar()), stage);
    arms.insert(arms.begin(), {current_});
    Adopt(Plainest(arms, &Arm::test));
  }

  void Adopt(const Arm& arm) {
    current_ = arm;
    if (ClearlyAbove(best_.test, arm.test)) best_ = arm;
  }

  bool GoodEnough() const {
    return best_.test <= (given_loss_ - best_.test > kMended ? kMended : kHealthy);
  }

  Course CourseSoFar() const {
    const Evidence& evidence = result_.evidence;
    return {*given_, *current_.runs.experiment, current_.treatment,
            evidence.diverged > 0 || evidence.swing > 0.2 * evidence.baseline};
  }

  // Whether a whole layer dies on the link's own seed, or on two others. Even a slight penalty
  // wears away the weights of a dead ReLU, since no gradient holds them up.
  bool HasDeadLayer() const {
    const std::vector<Trial> trials = TrialsOf(given_, std::min(seeds_, kSeedsLookedInto));
    size_t found = 0;
    for (size_t seed = 0; seed < trials.size(); ++seed) {
      const NeuronStates states = StatesOf(trials[seed], result_.given.outcomes[seed]);
      bool dead = false;
      for (size_t layer = 0; layer < states.size(); ++layer) {
        const bool relu = given_->network().layers[layer + 1].activation == Activation::kRelu;
        dead =
            dead || std::all_of(states[layer].begin(), states[layer].end(), [&](NeuronState state) {
              return state == NeuronState::kDead || (relu && state == NeuronState::kSilenced);
            });
      }
      if (dead) found += seed == 0 ? 2 : 1;
    }
    return found >= 2;
  }

  static bool HasDeadUnits(const Runs& runs) {
    std::vector<double> shares;
    const std::vector<Trial> trials = SearchTrials(runs.experiment, 0, 4);
    for (size_t seed = 0; seed < trials.size(); ++seed) {
      shares.push_back(ShareIn(StatesOf(trials[seed], runs.outcomes[seed]), NeuronState::kDead));
    }
    return Mean(shares) >= 0.25;
  }

  // Mends the setup step by step. Each look is at the run as mended so far, where faults show
  // that were hidden before.
  Treatment Explore() {
    given_loss_ = Typical(result_.given);
    const double given_train = Typical(result_.given, Metric::kTrainLoss);
    std::vector<Hypothesis> hypotheses = {{Treatment()}};
    if (given_train > kFlawless) {
      for (Hypothesis& each : FitHypotheses(*given_, HasDeadLayer())) {
        if (each.size() > 1 || !each.front().empty()) hypotheses.push_back(std::move(each));
      }
    }
    // The ladders of rates are most of the work, and a plainer remedy often makes them needless.
    const auto ladder = std::find_if(hypotheses.begin(), hypotheses.end(),
                                     [](const Hypothesis& each) { return each.size() > 1; });
    auto arms = Try({hypotheses.begin(), ladder}, {"Trying the likely remedies", 0.1, 0.2});
    // Where runs often get stuck, the search's few seeds may miss what the given ones showed.
    Arm& untreated = arms.front().front();
    if (untreated.test < given_loss_ - kHealthy) {
      untreated.train = given_train;
      untreated.test = given_loss_;
    }
    if (Plainest(arms, &Arm::test).test > kFlawless) {
      for (auto& more : Try({ladder, hypotheses.end()}, {"Trying other rates", 0.2, 0.4})) {
        arms.push_back(std::move(more));
      }
    }
    current_ = best_ = arms.front().front();
    LookAtFit(arms);
    LookAtGap({"Trying more data and a penalty", 0.4, 0.5});
    if (!GoodEnough() && current_.train > kFlawless) {
      LookAtFit(Try(CapacityHypotheses(CourseSoFar(), HasDeadUnits(current_.runs)),
                    {"Trying more neurons and inputs", 0.5, 0.7}));
      // With enough data, overfitting that shows only now is the doing of the last remedy.
      if (given_->setup().train_percent <= kScarcePercent)
        LookAtGap({"Trying more data", 0.7, 0.8});
    }
    return best_.treatment;
  }

  // On the link's own seeds, which no remedy was chosen on.
  std::vector<const Runs*> MeasureAll(const std::vector<Treatment>& treatments,
                                      const Stage& stage) {
    Round round;
    std::vector<const Runs*> all;
    std::vector<Runs*> fresh;
    for (const Treatment& treatment : treatments) {
      const ExperimentPtr experiment = TryVariant(*given_, EditsOf(treatment));
      Runs& runs = measured_[WriteLink((experiment ? experiment : given_)->setup())];
      all.push_back(&runs);
      if (runs.experiment) continue;
      runs.experiment = experiment;
      round.Add(PicturedTrials(experiment, seeds_));
      fresh.push_back(&runs);
    }
    RunRound(round, stage);
    for (size_t group = 0; group < fresh.size(); ++group) {
      Keep(round.Of(group), *fresh[group]);
    }
    return all;
  }

  // How far the gain passes what a cause needs. Over pairs of runs with one seed, it must
  // also be twice its standard error or, as a few stuck runs swell that, show in three of four.
  double Margin(Cause cause, const Runs& without, const Runs& with) const {
    std::vector<double> gains = Losses(without, result_.JudgedBy());
    const std::vector<double> after = Losses(with, result_.JudgedBy());
    for (size_t seed = 0; seed < gains.size(); ++seed) gains[seed] -= after[seed];
    const double error = StandardDeviation(gains) / std::sqrt(static_cast<double>(gains.size()));
    const double certain = std::max(Mean(gains) - 2 * error, SpreadOf(gains).lower_quartile);
    return std::min(Typical(without) - Typical(with) - LeastGain(cause, given_->setup()), certain);
  }

  // Two remedies may stand in for each other, so the needless ones go one at a time.
  void Confirm(Treatment treatment) {
    for (double from = 0.8; !treatment.empty(); from = (from + 1) / 2) {
      std::vector<Treatment> variants(treatment.size() + 1, treatment);
      for (size_t place = 0; place < treatment.size(); ++place) {
        variants[place].erase(variants[place].begin() + static_cast<ptrdiff_t>(place));
      }
      const auto runs = MeasureAll(variants, {"Taking each remedy away", from, (from + 1) / 2});
      std::vector<double> margins;
      for (size_t place = 0; place < treatment.size(); ++place) {
        margins.push_back(Margin(treatment[place].cause, *runs[place], *runs.back()));
      }
      const auto weakest = std::min_element(margins.begin(), margins.end());
      if (*weakest > 0) return Conclude(treatment, runs);
      treatment.erase(treatment.begin() + (weakest - margins.begin()));
    }
  }

  // The main cause is the one whose remedy is missed most. Causes that each spoil the run entirely
  // keep the order in which they were found.
  void Conclude(const Treatment& treatment, const std::vector<const Runs*>& runs) {
    const Runs& mended = *runs.back();
    for (const Remedy& remedy : treatment) {
      if (Margin(remedy.cause, result_.given, mended) <= 0) return;
    }
    result_.mended = mended;
    for (size_t place = 0; place < treatment.size(); ++place) {
      result_.findings.push_back({treatment[place], *runs[place]});
    }
    const double spoiled = 0.85 * std::min(1.0, given_loss_) + 0.15 * Typical(mended);
    std::stable_sort(result_.findings.begin(), result_.findings.end(),
                     [&](const Finding& first, const Finding& second) {
                       return std::min(spoiled, Typical(first.without)) >
                              std::min(spoiled, Typical(second.without));
                     });
  }

  // The link's own seed is unlucky if it is stuck far above the best quarter, on both losses.
  void CheckLuck() {
    if (!result_.findings.empty()) return;
    for (const Metric metric : {Metric::kTrainLoss, result_.JudgedBy()}) {
      const std::vector<double> losses = Losses(result_.given, metric);
      const double good = SpreadOf(losses).lower_quartile;
      if (losses.front() < std::max(2.5 * good, good + 1.5 * kHealthy)) return;
    }
    const std::vector<double> losses = Losses(result_.given, result_.JudgedBy());
    const double good = SpreadOf(losses).lower_quartile;
    const auto other =
        std::find_if(losses.begin(), losses.end(), [&](double loss) { return loss <= good; });
    const Edits edits = {{"seed", NthSeed(given_->setup(), other - losses.begin())}};
    result_.findings.push_back({{Cause::kUnluckySeed, edits}, result_.given});
    const ExperimentPtr lucky = TryVariant(*given_, edits);
    result_.mended = {lucky, runner_.Run(PicturedTrials(lucky, 1), {"Trying another seed", 1, 1})};
    ++result_.runs;
  }

  ExperimentPtr given_;
  size_t seeds_;
  Runner& runner_;
  Diagnosis& result_;
  double given_loss_ = 0;
  Arm current_;  // What the next look starts from.
  Arm best_;     // The last that clearly lowered the test loss.
  std::map<std::string, Runs> measured_;
};

}  // namespace

Metric Diagnosis::JudgedBy() const {
  return given.experiment->data().test_count > 0 ? Metric::kTestLoss : Metric::kTrainLoss;
}

void Diagnose(const ExperimentPtr& experiment, size_t seeds, Runner& runner, Diagnosis& so_far) {
  if (seeds > kMostDiagnosisSeeds) {
    throw InputError("A diagnosis takes at most {} seeds. Use fewer.", kMostDiagnosisSeeds);
  }
  so_far = {};
  Examination(experiment, std::max(seeds, kRunsPerVector), runner, so_far).Run();
}

}  // namespace nnlab
