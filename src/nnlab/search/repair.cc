#include "nnlab/search/repair.h"

#include <algorithm>

#include "nnlab/search/breeder.h"
#include "nnlab/setup/error.h"

namespace nnlab {
namespace {

constexpr size_t kQuickSeeds = 32;  // For a first figure, and for what happens without a change.
constexpr size_t kMostFreshSeeds = 10'000;
constexpr size_t kMostSearchRuns = 500'000;
constexpr size_t kMostExhausted = 200;
constexpr int kGenerations = 9;
constexpr int kSettlingRounds = 7;
constexpr double kAlreadyReliable = 0.95;
constexpr double kWorthAChange = 0.02;  // In pass rate.
constexpr double kSearchShare = 0.75;   // Of the progress bar.

Measured MeasuredFrom(const Goal& goal, ExperimentPtr experiment,
                      std::span<const Outcome> outcomes) {
  return {std::move(experiment), CountPasses(goal, outcomes), MedianOf(outcomes),
          goal.MetBy(outcomes.front().metrics), outcomes.front()};
}

std::vector<Trial> FreshTrials(const ExperimentPtr& experiment, size_t seeds, Wanted own) {
  std::vector<Trial> trials = TrialsOf(experiment, seeds);
  trials.front().wanted = own;
  return trials;
}

class Repairer {
 public:
  Repairer(const ExperimentPtr& start, const RepairOptions& options, Runner& runner, Repair& result)
      : start_(start),
        goal_(options.goal),
        rules_(CheckRules(options.rules, start->setup())),
        most_changes_(rules_.most_changes.value_or(kUsualMostChanges)),
        space_(start->setup(), rules_),
        pool_(start, space_, goal_),
        runner_(runner),
        result_(result) {
    const double work = std::max(1.0, WorkOf(*start));
    const auto scaled = [&](double most, double least) { return std::max(least, most / work); };
    budget_ = options.budget > 0 ? static_cast<double>(options.budget) : scaled(8500, 600);
    seeds_ = options.seeds > 0 ? options.seeds
                               : std::min<size_t>(256, 32 * static_cast<size_t>(scaled(40, 1)));
    most_changes_ = std::min(most_changes_, space_.dials().size());
  }

  void Run() {
    MeasureGiven();
    const bool lawful = RulesBroken(rules_, start_->setup(), start_->setup()).empty();
    given_rate_ = lawful ? result_.given->passes.Rate() : 0;
    if (given_rate_ < kAlreadyReliable) {
      Search();
      MeasureLeaders();
      ExplainChanges();
      result_.exhaustive = Exhausted();
    }
    using enum Repair::Verdict;
    result_.verdict = !result_.fixes.empty() ? kFixed : given_rate_ >= 0.5 ? kAlreadyMet : kNoFix;
    if (result_.verdict != kNoFix) result_.closest.reset();
  }

 private:
  std::vector<Measured> Measure(const std::vector<ExperimentPtr>& experiments, size_t seeds,
                                const Stage& stage, Wanted own = kPictured) {
    Round round;
    for (const ExperimentPtr& experiment : experiments)
      round.Add(FreshTrials(experiment, seeds, own));
    round.Run(runner_, stage);
    result_.runs += round.runs();
    std::vector<Measured> all;
    for (size_t group = 0; group < experiments.size(); ++group) {
      all.push_back(MeasuredFrom(goal_, experiments[group], round.Of(group)));
    }
    return all;
  }

  // A setup that never passes needs no exact figure, and the first fix comes sooner without one.
  void MeasureGiven() {
    const char* label = "Measuring the setup as given";
    result_.given = Measure({start_}, std::min(seeds_, kQuickSeeds), {label, 0, 0.01}).front();
    if (result_.given->passes.passed == 0 || seeds_ <= kQuickSeeds) return;
    result_.given = Measure({start_}, seeds_, {label, 0.01, 0.03}).front();
  }

  Fix FixOf(Measured measured) const {
    Fix fix = {.measured = std::move(measured)};
    for (const Edit& edit : ChangesBetween(start_->setup(), fix.measured.experiment->setup())) {
      fix.changes.push_back({edit});
    }
    return fix;
  }

  // Keeps the fixes in which more changes buy reliability.
  void Show(std::vector<Fix> fixes) {
    std::stable_sort(fixes.begin(), fixes.end(), [](const Fix& first, const Fix& second) {
      return std::pair(first.changes.size(), second.measured.passes.Rate()) <
             std::pair(second.changes.size(), first.measured.passes.Rate());
    });
    result_.fixes.clear();
    for (Fix& fix : fixes) {
      if (fix.measured.passes.Rate() >= RateToBeat(fix.changes.size())) {
        result_.fixes.push_back(std::move(fix));
      }
    }
  }

  double RateToBeat(size_t changes) const {
    double rate = given_rate_;
    for (const Fix& fix : result_.fixes) {
      if (fix.changes.size() <= changes) rate = fix.measured.passes.Rate();
    }
    return std::max(kLeastPassRate, rate + kWorthAChange);
  }

  // The best candidate for each allowed number of changes.
  std::vector<const Candidate*> Leaders() {
    std::vector<const Candidate*> leaders;
    const auto levels = pool_.Levels();
    for (size_t changes = 1; changes <= most_changes_; ++changes) {
      const auto leader =
          std::find_if(levels[changes].begin(), levels[changes].end(), [&](const Candidate* each) {
            return RulesBroken(rules_, start_->setup(), each->experiment->setup()).empty();
          });
      if (leader != levels[changes].end()) leaders.push_back(*leader);
    }
    return leaders;
  }

  // The leader that would add most to the fixes on show.
  const Candidate* NextToShow() {
    const Candidate* next = nullptr;
    double most = 0.05;
    for (const Candidate* leader : Leaders()) {
      const double rate =
          static_cast<double>(leader->passes.passed) / static_cast<double>(leader->passes.runs + 1);
      const double gain = rate - RateToBeat(leader->changes);
      if (gain > most && std::find(shown_.begin(), shown_.end(), leader) == shown_.end()) {
        most = gain;
        next = leader;
      }
    }
    return next;
  }

  // Runs what is queued, and then measures one leader for a first figure, which the search ignores.
  void SearchRound(double from, double to) {
    result_.runs += pool_.Run(runner_, {"Searching", from, to});
    result_.search_runs = pool_.runs();
    const Candidate* next = NextToShow();
    if (next == nullptr) return;
    shown_.push_back(next);
    std::vector<Fix> fixes = result_.fixes;
    fixes.push_back(FixOf(
        Measure({next->experiment}, std::min(seeds_, kQuickSeeds), {"Searching", to, to}).front()));
    Show(std::move(fixes));
  }

  // Where there are few enough, queues every setup that is smaller than the first fix on show.
  void QueueEverythingSmaller() {
    const size_t most = std::min(kMostExhausted, static_cast<size_t>(budget_) / 16);
    const auto positions = space_.Everything(SmallerThanFix(), most);
    if (!positions) return;
    for (const Position& position : *positions) {
      Candidate& candidate = pool_.At(position);
      if (candidate.passes.runs == 0) pool_.Queue(candidate, kRunsPerVector);
    }
  }

  size_t SmallerThanFix() const {
    return result_.fixes.empty() ? most_changes_ : result_.fixes.front().changes.size() - 1;
  }

  bool Exhausted() {
    const auto positions = space_.Everything(SmallerThanFix(), kMostExhausted);
    return positions &&
           std::all_of(positions->begin(), positions->end(), [&](const Position& each) {
             const Candidate& candidate = pool_.At(each);
             return !candidate.experiment || candidate.passes.runs > 0;
           });
  }

  void Search() {
    Breeder breeder(space_, pool_, most_changes_, start_->setup().seed);
    constexpr int kRounds = 1 + kGenerations + kSettlingRounds;
    const auto progress = [](int round) { return 0.03 + (kSearchShare - 0.03) * round / kRounds; };
    for (int round = 0; round < kRounds; ++round) {
      const double quota =
          std::clamp((budget_ - pool_.spent()) / (kRounds - round), budget_ / 50, budget_ / 8);
      if (round == 0) {
        breeder.Scatter(budget_ / 10);
      } else if (round <= kGenerations) {
        if (round % 2 == 0) breeder.Vary(quota);
        breeder.Breed(std::min(quota, budget_ / (round % 2 == 0 ? 44 : 22)));
      } else {
        breeder.Settle(quota);
      }
      if (round == kGenerations - 2) QueueEverythingSmaller();
      SearchRound(progress(round), progress(round + 1));
    }
  }

  void MeasureLeaders() {
    const std::vector<const Candidate*> leaders = Leaders();
    if (leaders.empty()) return;
    std::vector<ExperimentPtr> finalists;
    const Candidate* best = leaders.front();
    double to_beat = std::max(kLeastPassRate - 0.05, given_rate_);
    for (const Candidate* leader : leaders) {
      if (leader->Merit() > 1.05 * best->Merit()) best = leader;
      if (leader->passes.Rate() <= to_beat || to_beat > 1 - kWorthAChange / 2) continue;
      finalists.push_back(leader->experiment);
      to_beat = std::max(to_beat, leader->passes.Rate() - (leader->passes.Rate() < 0.9 ? 0.03 : 0));
    }
    const bool hopeless = finalists.empty();
    if (hopeless) finalists.push_back(best->experiment);
    std::vector<Fix> fixes;
    for (Measured& measured :
         Measure(finalists, hopeless ? std::min(seeds_, 2 * kQuickSeeds) : seeds_,
                 {"Measuring on fresh seeds", kSearchShare, 0.92})) {
      fixes.push_back(FixOf(std::move(measured)));
    }
    result_.closest = fixes.back();
    Show(std::move(fixes));
    if (!result_.fixes.empty()) result_.closest.reset();
  }

  void ExplainChanges() {
    std::vector<ExperimentPtr> variants;
    std::vector<std::pair<Change*, size_t>> waiting;
    for (Fix& fix : result_.fixes) {
      for (Change& change : fix.changes) {
        const Edit undo = {change.edit.key, Get(start_->setup(), change.edit.key)};
        const ExperimentPtr variant = TryVariant(*fix.measured.experiment, {undo});
        if (!variant) continue;
        const auto same = [&](const ExperimentPtr& other) {
          return other->setup() == variant->setup();
        };
        if (same(start_)) change.without = result_.given;
        for (const Fix& other : result_.fixes) {
          if (same(other.measured.experiment)) change.without = other.measured;
        }
        if (change.without) continue;
        const size_t place =
            std::find_if(variants.begin(), variants.end(), same) - variants.begin();
        if (place == variants.size()) variants.push_back(variant);
        waiting.emplace_back(&change, place);
      }
    }
    const std::vector<Measured> measured =
        Measure(variants, std::min(seeds_, kQuickSeeds), {"Taking each change back", 0.92, 1}, {});
    for (const auto& [change, place] : waiting) change->without = measured[place];
  }

  ExperimentPtr start_;
  Goal goal_;
  Rules rules_;
  size_t most_changes_;
  Space space_;
  Pool pool_;
  Runner& runner_;
  Repair& result_;
  double budget_ = 0;
  size_t seeds_ = 0;
  double given_rate_ = 0;
  std::vector<const Candidate*> shown_;
};

}  // namespace

void FindFixes(const ExperimentPtr& start, const RepairOptions& options, Runner& runner,
               Repair& so_far) {
  CheckGoal(options.goal, *start);
  if (options.seeds > kMostFreshSeeds || options.budget > kMostSearchRuns) {
    throw InputError("A repair takes at most {} seeds and a budget of {} runs. Use fewer.",
                     kMostFreshSeeds, kMostSearchRuns);
  }
  so_far = {.goal = options.goal};
  Repairer(start, options, runner, so_far).Run();
}

std::string SummaryOf(const Repair& repair) {
  const std::string goal = InWords(repair.goal);
  switch (repair.verdict) {
    case Repair::Verdict::kSearching:
      return fmt::format("The search for {} is not finished, so a smaller or better fix may exist.",
                         goal);
    case Repair::Verdict::kAlreadyMet:
      return fmt::format("Nothing to fix: the setup as given reaches {} on {} of the seeds.", goal,
                         ShareInWords(repair.given->passes.Rate()));
    case Repair::Verdict::kNoFix:
      return fmt::format(
          "No fix reaches {} on even one seed in five{}. {}", goal,
          repair.given->passes.Rate() < kLeastPassRate ? "" : " and beats the setup as given",
          repair.exhaustive ? "Every setup that the rules allow was tried."
                            : "Not every allowed setup was tried, so one may exist.");
    case Repair::Verdict::kFixed:
      break;
  }
  const size_t changes = repair.fixes.front().changes.size();
  const char* proof =
      !repair.exhaustive ? "That is the smallest found; not every smaller setup was tried."
      : changes == 1     ? "No fix can be smaller."
                     : "That is proven smallest: every allowed setup with fewer changes was tried.";
  return fmt::format("{} change{} enough for {} on {} of the seeds. {}", changes,
                     changes == 1 ? " is" : "s are", goal,
                     ShareInWords(repair.fixes.front().measured.passes.Rate()), proof);
}

std::string ReasonFor(const Change& change, const Goal& goal) {
  if (!change.without) return "";
  const Measured& without = *change.without;
  const double median = without.median[goal.metric];
  const std::string passes =
      fmt::format("Without it, {} of {} seeds pass", without.passes.passed, without.passes.runs);
  if (without.median.Diverged()) return passes + ", and most runs diverge.";
  return fmt::format("{}, with a median {} of {}.", passes, InWords(goal.metric),
                     IsLoss(goal.metric) ? LossInWords(median) : ShareInWords(median));
}

}  // namespace nnlab
