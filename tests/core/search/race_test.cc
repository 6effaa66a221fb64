#include "nnlab/search/race.h"

#include "support/cases.h"

namespace nnlab {
namespace {

RaceCurve RaceOf(std::string_view link, Race race) {
  race.models = {ReadLink(link).setup};
  ThreadRunner runner({.count = 2});
  std::vector<RaceCurve> curves;
  RunRace(race, runner, curves);
  return curves.at(0);
}

double MeanAccuracy(std::string_view link, size_t trials) {
  return RaceOf(link, {.trials = trials, .points = 1}).points.back().mean;
}

// The figures come from a NumPy version of the original program, over 200 data sets. The slow ones
// vary little, so fewer trials do for them.
TEST(Race, TheArticlesNetworksScoreAsMeasured) {
  EXPECT_NEAR(MeanAccuracy("preset=single", 200), 0.772, 0.025);
  EXPECT_NEAR(MeanAccuracy("preset=two-layer", 200), 0.868, 0.025);
  EXPECT_NEAR(MeanAccuracy("preset=multi-track", 200), 0.879, 0.025);
  EXPECT_NEAR(MeanAccuracy("preset=single&examples=2500", 8), 0.999, 0.002);
  EXPECT_NEAR(MeanAccuracy("preset=two-layer&schemes=C,D&examples=1500", 8), 0.918, 0.025);
  EXPECT_NEAR(MeanAccuracy("preset=multi-track&examples=400", 8), 0.997, 0.005);
}

TEST(Race, BestBeatsThem) {
  EXPECT_GE(MeanAccuracy("preset=best", 200), 0.94);
  EXPECT_GE(MeanAccuracy("preset=best&schemes=C,D&examples=1500", 8), 0.999);
}

// These pairs were written after the settings of `best` were fixed.
TEST(Race, BestIsNoWorseOnOtherSchemes) {
  for (const std::string pair : {"repeats", "ends", "sounds"}) {
    Race race = {.trials = 16, .points = 1};
    for (const Preset preset : {Preset::kMultiTrack, Preset::kBest}) {
      race.models.push_back(
          With(DefaultsOf(preset),
               {{"examples", "200"}, {"schemes", ReadCases("scheme-pairs/" + pair + ".json")}}));
    }
    ThreadRunner runner({.count = 2});
    std::vector<RaceCurve> curves;
    RunRace(race, runner, curves);
    EXPECT_GE(curves.at(1).points.back().mean, curves.at(0).points.back().mean) << pair;
  }
}

TEST(Race, APointOnACurveIsAShorterRun) {
  for (const std::string model : {"preset=multi-track", "preset=best"}) {
    const RaceCurve curve = RaceOf(model + "&examples=300", {.trials = 4});
    ASSERT_EQ(curve.points.size(), 20U);
    const auto human = std::find_if(curve.points.begin(), curve.points.end(),
                                    [](const RacePoint& point) { return point.examples == 43; });
    ASSERT_NE(human, curve.points.end());
    EXPECT_EQ(human->mean, MeanAccuracy(model, 4));
    const auto passing = std::find_if(curve.points.begin(), curve.points.end(),
                                      [](const RacePoint& point) { return point.mean >= 0.8; });
    EXPECT_GT(curve.examples_to_pass.value(), (passing - 1)->examples);
    EXPECT_LE(curve.examples_to_pass.value(), passing->examples);
  }
}

TEST(Race, AtItsBestRateTheSingleLayerCatchesUp) {
  const RaceCurve curve = RaceOf("preset=single&testExamples=200", {.best_rates = true});
  EXPECT_NEAR(curve.points.back().mean, 0.886, 0.025);
  EXPECT_EQ(curve.setup.seed, "1");
}

TEST(Race, ADivergedRunCountsAsAGuess) {
  const RaceCurve curve = RaceOf(
      "preset=two-layer&optimizer=sgd&activation=linear&learningRate=1000000", {.trials = 4});
  EXPECT_EQ(curve.diverged, 4U);
  EXPECT_EQ(curve.points.back().mean, 0.5);
  EXPECT_FALSE(curve.examples_to_pass);
}

}  // namespace
}  // namespace nnlab
