#include "nnlab/training/live_run.h"

#include "support/cases.h"
#include "support/tables.h"

namespace nnlab {
namespace {

constexpr const char* kLiveLink = "dataset=xor&optimizer=adam&order=reshuffle&percTrainData=10";

Parameters ParametersAfter(int64_t updates) {
  return RunSeeds(fmt::format("{}&updates={}", kLiveLink, updates), 1, {.parameters = true})[0]
      .parameters;
}

TEST(LiveRun, SeeksToAnyEarlierStepOfALongRun) {
  LiveRun run(ExperimentOf(kLiveLink));
  ASSERT_TRUE(run.Advance(20'003));
  EXPECT_LE(run.history().size(), 1025);
  for (const int64_t step : {7'777, 0, 20'003, 12}) {
    run.Seek(step);
    EXPECT_EQ(run.trainer().ParametersOf(0), ParametersAfter(step)) << step;
  }
  EXPECT_EQ(run.history().back().step, 20'003);
  run.Advance(30);
  EXPECT_EQ(run.trainer().ParametersOf(0), ParametersAfter(42));
  EXPECT_EQ(run.history().back().step, 42);
}

TEST(LiveRun, TrainsOnMoreExamplesBetweenLooksThanHalfOfThoseItScores) {
  std::string text = "a,b,c,label\n";
  for (int row = 0; row < 50'000; ++row)
    text += fmt::format("{},{},1.5,{}\n", row % 7, row % 11, row % 3);
  const LiveRun run(ExperimentOnTable(text, "batchSize=10"));
  EXPECT_GE(run.StepsPerLook() * 10, 25'000);
}

TEST(LiveRun, TinkeringCarriesOnAndSurvivesSeeking) {
  LiveRun run(ExperimentOf(kLiveLink));
  run.Advance(13);
  run.SetParameter(0, 2);
  run.SetRate(0);
  run.Advance(5000);
  EXPECT_TRUE(run.tinkered());
  run.Seek(14);
  Parameters expected = ParametersAfter(13);
  expected.values[0] = 2;
  EXPECT_EQ(run.trainer().ParametersOf(0), expected);
  run.Seek(5);
  run.Advance(20);
  EXPECT_FALSE(run.tinkered());
  EXPECT_EQ(run.trainer().ParametersOf(0), ParametersAfter(25));
}

TEST(LiveRun, StopsAtTheLastFiniteState) {
  const std::string link = "problem=regression&activation=linear&learningRate=1";
  LiveRun run(ExperimentOf(link));
  EXPECT_FALSE(run.Advance(1000));
  EXPECT_FALSE(run.metrics().Diverged());
  EXPECT_TRUE(
      RunSeeds(fmt::format("{}&updates={}", link, run.step() + 1), 1)[0].metrics.Diverged());
}

}  // namespace
}  // namespace nnlab
