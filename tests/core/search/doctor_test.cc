#include "nnlab/report/doctor.h"

#include "nnlab/search/guide.h"
#include "support/cases.h"

namespace nnlab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

Diagnosis Diagnosed(std::string_view link, size_t threads = 2) {
  ThreadRunner runner({.count = threads});
  Diagnosis diagnosis;
  Diagnose(ExperimentOf(link), 16, runner, diagnosis);
  return diagnosis;
}

Texts CausesOf(std::string_view link) {
  Texts causes;
  for (const Finding& finding : Diagnosed(link).findings) {
    causes.emplace_back(TextOf(finding.remedy.cause).name);
  }
  return causes;
}

// Counts runs, checks that progress only grows, and stops after some rounds.
class WatchingRunner : public Runner {
 public:
  std::vector<Outcome> Run(std::span<const Trial> trials, const Stage& stage) override {
    if (rounds_left-- == 0) throw Stopped();
    EXPECT_GE(stage.from, progress - 1e-9);
    progress = stage.to;
    runs += trials.size();
    return ThreadRunner({.count = threads}).Run(trials, stage);
  }

  size_t threads = 2;
  int rounds_left = 1000;
  size_t runs = 0;
  double progress = 0;
};

Repair Repaired(std::string_view link, RepairOptions options, WatchingRunner runner = {}) {
  options.budget = options.budget == 0 ? 800 : options.budget;
  options.seeds = 64;
  Repair repair;
  try {
    FindFixes(ExperimentOf(link), options, runner, repair);
    EXPECT_EQ(repair.runs, runner.runs);
  } catch (const Stopped&) {
  }
  return repair;
}

TEST(Diagnosis, FindsDeadUnitsWhoseWeightsAPenaltyHasWornAway) {
  EXPECT_THAT(
      CausesOf(
          "dataset=xor&percTrainData=80&networkShape=8,2,1,1&activation=relu&"
          "learningRate=0.1&batchSize=5&regularization=L2&regularizationRate=0.001&seed=0.55363"),
      ElementsAre("dead-units"));
}

TEST(Diagnosis, BlamesNarrowRelusAndNotTheirDepth) {
  EXPECT_THAT(CausesOf("dataset=spiral&percTrainData=70&networkShape=8,8,6,2,1,1&activation=relu&"
                       "batchSize=5&xSquared=true&ySquared=true&sinX=true&sinY=true&seed=0.66221"),
              ElementsAre("dead-units"));
}

// The five setups of the 2024 Hungarian AI Olympiad's national final.
TEST(Diagnosis, NamesTheOlympiadsCauses) {
  const std::string spiral = "dataset=spiral&percTrainData=70&networkShape=4,3&xSquared=true&";
  EXPECT_THAT(CausesOf(spiral + "ySquared=true&learningRate=3&seed=0.98020"),
              ElementsAre("rate-too-high"));
  EXPECT_THAT(CausesOf("dataset=spiral&networkShape=2,2&seed=0.94453"), ElementsAre("too-small"));
  EXPECT_THAT(CausesOf(spiral + "ySquared=true&networkShape=4,4&activation=linear&seed=0.49158"),
              ElementsAre("linear-model"));
  EXPECT_THAT(CausesOf(spiral + "xTimesY=true&activation=linear&learningRate=0.001&seed=0.83581"),
              testing::IsSupersetOf({"linear-model", "rate-too-low"}));
  EXPECT_THAT(
      CausesOf("dataset=spiral&percTrainData=10&networkShape=7&x=false&y=false&xTimesY=true&"
               "activation=linear&learningRate=0.00001&batchSize=2&seed=0.83352"),
      UnorderedElementsAre("linear-model", "too-small", "rate-too-low", "overfitting"));
}

TEST(Diagnosis, NamesEachPlantedCauseFirst) {
  const std::pair<const char*, const char*> cases[] = {
      {"regularization=L2&regularizationRate=1", "over-regularized"},
      {"initZero=true", "symmetric-start"},
      {"batchSize=300", "no-updates"},
      {"learningRate=0", "no-updates"},
      {"activation=sigmoid&networkShape=5,5,5,5,5", "vanishing-gradients"},
      {"activation=relu&networkShape=6,1,1&dataset=xor&seed=4", "dead-units"},
      {"cut=y-h1.1,y-h1.2,y-h1.3,y-h1.4", "cut-links"},
      {"problem=regression&activation=linear&learningRate=3", "rate-too-high"},
      {"percTrainData=4&networkShape=8,8", "overfitting"}};
  for (const auto& [fault, cause] : cases) {
    const Texts causes = CausesOf(std::string("epochs=200&") + fault);
    EXPECT_EQ(causes.empty() ? "nothing" : causes.front(), cause) << fault;
  }
}

TEST(Diagnosis, FindsNothingInSoundRuns) {
  for (const char* link : {"dataset=gauss&activation=linear", "dataset=gauss&noise=50",
                           "networkShape=none&xSquared=true&ySquared=true", "percTrainData=100",
                           "dataset=xor&noise=40&networkShape=6", "preset=softmax"}) {
    EXPECT_THAT(CausesOf(std::string("epochs=200&") + link), IsEmpty()) << link;
  }
}

TEST(Diagnosis, BlamesTheSeedOfAStuckRunInASoundSetup) {
  const std::string link = "epochs=200&activation=relu&networkShape=4,2";
  const std::vector<Outcome> outcomes = RunSeeds(link, 64);
  const auto stuck = std::find_if(outcomes.begin(), outcomes.end(), [](const Outcome& outcome) {
    return outcome.metrics[Metric::kTrainLoss] > 0.2;
  });
  ASSERT_NE(stuck, outcomes.end());
  const Diagnosis diagnosis = Diagnosed(link + "&seed=" + NthSeed({}, stuck - outcomes.begin()));
  ASSERT_EQ(diagnosis.findings.size(), 1);
  EXPECT_EQ(diagnosis.findings[0].remedy.cause, Cause::kUnluckySeed);
  EXPECT_LT(
      RunSeeds(WriteLink(diagnosis.mended.experiment->setup()), 1)[0].metrics[Metric::kTestLoss],
      0.05);
}

TEST(Evidence, HasTheBaselineOfEachHead) {
  EXPECT_NEAR(BaselineLoss(*ExperimentOf("dataset=spiral&percTrainData=100")), 0.5, 1e-9);
  EXPECT_NEAR(BaselineLoss(*ExperimentOf("preset=softmax&dataset=pinwheel")), std::log(3), 1e-9);
  // The plane is (x + y) / 10 with x and y uniform within ±6, so its variance is 0.24.
  EXPECT_NEAR(BaselineLoss(*ExperimentOf("problem=regression&percTrainData=100")), 0.12, 0.01);
}

TEST(Doctor, GivesOneResultOnAnyNumberOfThreads) {
  const std::string link = "epochs=60&activation=linear&learningRate=0.001";
  EXPECT_EQ(Dump(ToJson(Diagnosed(link, 1))), Dump(ToJson(Diagnosed(link, 5))));
  WatchingRunner five;
  five.threads = 5;
  EXPECT_EQ(Dump(ToJson(Repaired(link, {}))), Dump(ToJson(Repaired(link, {}, five))));
}

TEST(Repair, KeepsTheRulesAndReportsRatesThatReplay) {
  const std::string link = "epochs=60&activation=linear&learningRate=0.0001";
  const Rules rules = {.locked = {"networkShape"}, .required_inputs = {"sinX"}, .most_changes = 4};
  const Repair repair = Repaired(link, {.rules = rules});
  ASSERT_EQ(repair.verdict, Repair::Verdict::kFixed);
  double last_rate = 0;
  for (const Fix& fix : repair.fixes) {
    const nnlab::Setup& setup = fix.measured.experiment->setup();
    EXPECT_THAT(RulesBroken(rules, ReadLink(link).setup, setup), IsEmpty());
    EXPECT_EQ(CountPasses({}, RunSeeds(WriteLink(setup), 64)).passed, fix.measured.passes.passed);
    EXPECT_GT(fix.measured.passes.Rate(), std::exchange(last_rate, fix.measured.passes.Rate()));
    for (const Change& change : fix.changes)
      EXPECT_THAT(ReasonFor(change, {}), HasSubstr("Without"));
  }
}

TEST(Repair, ClaimsAProofOnlyWhereItTriedEverything) {
  const std::string link = "epochs=100&activation=linear&learningRate=0.0001";
  Rules rules = {.locked = {kFeatureKeys.begin(), kFeatureKeys.end()}};
  rules.locked.insert({"batchSize", "percTrainData", "regularization"});
  const Repair open = Repaired(link, {.rules = rules});
  EXPECT_EQ(open.fixes.at(0).changes.size(), 2);
  EXPECT_FALSE(open.exhaustive);  // There are too many shapes.

  rules.locked.insert("networkShape");
  EXPECT_THAT(SummaryOf(Repaired(link, {.rules = rules})), HasSubstr("proven smallest"));

  rules.most_changes = 1;
  const Repair none = Repaired(link, {.rules = rules});
  EXPECT_EQ(none.verdict, Repair::Verdict::kNoFix);
  EXPECT_TRUE(none.exhaustive && none.closest);
}

TEST(Repair, LeavesASoundSetupAlone) {
  const Repair repair = Repaired("dataset=gauss&epochs=20", {});
  EXPECT_EQ(repair.verdict, Repair::Verdict::kAlreadyMet);
  EXPECT_EQ(repair.search_runs, 0);
}

TEST(Repair, HasAFixToShowAfterAFewRounds) {
  WatchingRunner hasty;
  hasty.rounds_left = 4;
  const Repair repair = Repaired("epochs=60&learningRate=10", {}, hasty);
  EXPECT_EQ(repair.verdict, Repair::Verdict::kSearching);
  EXPECT_THAT(repair.fixes, testing::Not(IsEmpty()));
}

TEST(Guide, RecoversEffectsThatAddUp) {
  const Space space({}, {});
  Stream random("guide", "test");
  Effects truth;
  for (const Dial& dial : space.dials()) {
    for (double& effect : truth.of.emplace_back(dial.values.size())) effect = random.Next();
  }
  std::vector<Position> positions(1000);
  std::vector<Observation> observations;
  for (Position& position : positions) {
    for (const Dial& dial : space.dials()) position.push_back(Below(random, dial.values.size()));
    observations.push_back({&position, truth.At(position), 1e4});
  }
  const Effects drawn = Guide(space, observations).Draw(random);
  EXPECT_NEAR(drawn.At(positions[0]) - drawn.At(space.origin()),
              truth.At(positions[0]) - truth.At(space.origin()), 0.02);
}

}  // namespace
}  // namespace nnlab
