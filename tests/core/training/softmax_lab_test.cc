#include <set>

#include "nnlab/analysis/inspector.h"
#include "nnlab/data/split.h"
#include "nnlab/training/live_run.h"
#include "support/cases.h"
#include "support/twin.h"

namespace nnlab {
namespace {

using testing::ElementsAre;

ExperimentPtr Lab(const std::string& more = "") { return ExperimentOf("preset=softmax&" + more); }

Trainer TrainerOf(const Experiment& experiment) {
  return Trainer(BestKernels(), Layout::kWithinRun, experiment.recipe(),
                 {experiment.Enter(experiment.setup().seed)});
}

std::vector<uint32_t> DrawnRows(const Experiment& experiment, int updates) {
  Trainer trainer = TrainerOf(experiment);
  std::vector<uint32_t> rows;
  for (; updates > 0; --updates, trainer.Advance(1)) {
    const std::vector<uint32_t> batch = trainer.NextRows(0);
    rows.insert(rows.end(), batch.begin(), batch.end());
  }
  return rows;
}

TEST(SoftmaxLab, HasTwoHiddenLayersOfTheChosenActivationAndTwoOutputs) {
  const Network network = Lab("activation=sigmoid")->network();
  ASSERT_EQ(network.layers.size(), 4);
  EXPECT_EQ(network.layers[1].activation, Activation::kSigmoid);
  EXPECT_EQ(network.layers[2].activation, Activation::kSigmoid);
  EXPECT_EQ(network.head, Head::kSoftmax);
  EXPECT_EQ(network.outputs(), 2);
}

TEST(SoftmaxLab, StartsUniformByFanInWithZeroBiases) {
  const ExperimentPtr lab = Lab("networkShape=32,32");
  const std::vector<float> values = lab->Enter("1").start.values;
  std::array<double, 4> reach = {};
  lab->network().ForEachConnection([&](const Connection& link) {
    reach[link.to.layer] = std::max<double>(reach[link.to.layer], std::abs(values[link.parameter]));
  });
  const auto just_under = [](double bound) {
    return testing::AllOf(testing::Le(bound), testing::Gt(0.9 * bound));
  };
  EXPECT_THAT(reach, ElementsAre(0, just_under(1), just_under(0.25), just_under(0.25)));
  EXPECT_THAT(std::vector(values.end() - 66, values.end()), testing::Each(0));
}

TEST(SoftmaxLab, CrossEntropyIsInNatsAndStableForHugeLogits) {
  const ExperimentPtr lab = Lab("networkShape=&regularizationRate=1");
  Trainer trainer = TrainerOf(*lab);
  trainer.SetParameters(0, {{0, 0, 0, 0, 0, 0}, {1, 1, 1, 1}});
  EXPECT_NEAR(trainer.Evaluate(Part::kTrain)[0].loss, std::log(2), 1e-6);
  trainer.SetParameters(0, {{0, 0, 0, 0, 10'000, -10'000}, {1, 1, 1, 1}});
  EXPECT_EQ(trainer.Evaluate(Part::kTest)[0].loss, 10'000);  // Half are wrong, by 20,000.
  trainer.Advance(8);
  EXPECT_FALSE(trainer.Diverged()[0]);
}

TEST(SoftmaxLab, EqualLogitsPredictClassZero) {
  const Metrics metrics =
      RunSeeds("preset=softmax&dataset=blobs&initZero=true&updates=0", 1)[0].metrics;
  EXPECT_DOUBLE_EQ(metrics[Metric::kTrainAccuracy], 96.0 / 144);
  EXPECT_DOUBLE_EQ(metrics[Metric::kTestAccuracy], 24.0 / 36);
}

TEST(SoftmaxLab, LossesLeaveOutThePenalty) {
  const ExperimentPtr lab = Lab("regularizationRate=1");
  const Entrant entrant = lab->Enter("1");
  const std::vector<double> parameters(entrant.start.values.begin(), entrant.start.values.end());
  const LiveRun run(lab);
  for (const Part part : {Part::kTrain, Part::kTest}) {
    EXPECT_NEAR(
        run.metrics().values[static_cast<size_t>(part)],
        TwinLoss(lab->network(), parameters, entrant.examples, entrant.examples.Of(part)).loss,
        1e-6);
  }
}

TEST(SoftmaxLab, EveryDataSetHas180UnscaledPointsInItsAxesAndAStratifiedSplit) {
  const std::map<std::string, std::vector<size_t>> held_out = {
      {"blobs", {24, 12}},         {"circles", {18, 18}}, {"xor", {18, 18}},
      {"moons", {18, 18}},         {"spiral", {18, 18}},  {"pinwheel", {12, 12, 12}},
      {"islands", {8, 8, 8, 8, 8}}};
  for (const auto& [name, sizes] : held_out) {
    for (int seed = 0; seed < 50; ++seed) {
      const Sample sample = Lab("dataset=" + name)->source().Draw(std::to_string(seed));
      ASSERT_EQ(sample.points->size(), 180);
      for (size_t row = 0; row < 180; ++row) {
        const Point& point = (*sample.points)[row];
        ASSERT_LE(std::max(std::abs(point.x), std::abs(point.y)), 1) << name;
        ASSERT_EQ(sample.examples.rows->inputs[2 * row], static_cast<float>(point.x));
      }
      std::vector<size_t> counts(sizes.size());
      for (const uint32_t row : sample.examples.test)
        ++counts[static_cast<size_t>(sample.examples.Target(row))];
      ASSERT_EQ(counts, sizes) << name;
    }
  }
}

TEST(SoftmaxLab, BlobsAreTwoClustersOfClassZeroAndOneOfClassOne) {
  const Sample sample = Lab("dataset=blobs")->source().Draw("1");
  std::array<int, 3> near = {};
  for (const Point& point : *sample.points) {
    const auto within = [&](double x, double y, double label) {
      return std::abs(point.x - x) <= 0.3 && std::abs(point.y - y) <= 0.3 && point.target == label
                 ? 1
                 : 0;
    };
    near = {near[0] + within(-0.55, -0.35, 0), near[1] + within(0.55, -0.35, 0),
            near[2] + within(0, 0.1, 1)};
  }
  EXPECT_THAT(near, testing::Each(60));
}

TEST(SoftmaxLab, DrawsSingleTrainingPointsWithReplacement) {
  const std::vector<uint32_t> rows = DrawnRows(*Lab(), 3000);
  const std::vector<uint32_t> train = Lab()->source().Draw("1").examples.train;
  EXPECT_EQ(rows.size(), 3000);
  EXPECT_EQ(std::set(rows.begin(), rows.end()), std::set(train.begin(), train.end()));
  EXPECT_LT(std::set(rows.begin(), rows.begin() + 144).size(), 110);
}

TEST(SoftmaxLab, WidthChangesNeitherDataNorSplitNorDraws) {
  const Sample narrow = Lab("networkShape=2,3")->source().Draw("1");
  const Sample wide = Lab("networkShape=32,9")->source().Draw("1");
  EXPECT_EQ(narrow.examples.rows->inputs, wide.examples.rows->inputs);
  EXPECT_EQ(narrow.examples.train, wide.examples.train);
  EXPECT_EQ(DrawnRows(*Lab("networkShape=2,3"), 300), DrawnRows(*Lab("networkShape=32,9"), 300));
  // Nor does the data set, which draws more or fewer numbers, change the weights or the split.
  EXPECT_EQ(Lab("dataset=circles")->Enter("1").start, Lab("dataset=moons")->Enter("1").start);
  EXPECT_EQ(Lab("dataset=circles")->Enter("1").examples.train, narrow.examples.train);
  EXPECT_NE(Lab()->Enter("2").examples.train, narrow.examples.train);
}

TEST(SoftmaxLab, PenaltyIsTheElasticNetOnWeightsAloneAndKillsNothing) {
  for (const double alpha : {0.0, 0.3, 1.0}) {
    const ExperimentPtr lab =
        Lab(fmt::format("regularizationRate=0.5&l1Ratio={}&learningRate=1", alpha));
    Trainer trainer = TrainerOf(*lab);
    Parameters parameters = trainer.ParametersOf(0);
    parameters.values.front() = 0;
    parameters.values.back() = 1;
    trainer.SetParameters(0, parameters);
    const Inspection step = *InspectStep(lab->network(), 1, trainer);
    for (size_t index = 0; index < parameters.values.size(); ++index) {
      const double w = index < lab->network().weight_count ? parameters.values[index] : 0;
      const double sign = w == 0 ? 0 : std::copysign(1, w);
      EXPECT_NEAR(step.terms.penalty_gradient[index], 0.5 * (alpha * sign + 2 * (1 - alpha) * w),
                  1e-6);
    }
    EXPECT_THAT(step.after.live, testing::Each(1));
  }
}

TEST(SoftmaxLab, AtRateZeroUpdatesAreRecordedAndNothingMoves) {
  const ExperimentPtr lab = Lab("learningRate=0&regularizationRate=0.1");
  Trainer trainer = TrainerOf(*lab);
  trainer.Advance(4);
  const Inspection step = *InspectStep(lab->network(), 0, trainer);
  EXPECT_EQ(step.update, 5);
  EXPECT_GT(step.norms.data, 0);
  EXPECT_EQ(step.after, lab->Enter("1").start);
}

TEST(SoftmaxLab, EightSingleUpdatesEqualOneBatchToTheBit) {
  LiveRun singly(Lab());
  LiveRun together(Lab());
  for (int update = 0; update < 8; ++update) singly.Advance(1);
  together.Advance(kUpdatesPerShowing);
  EXPECT_EQ(singly.trainer().ParametersOf(0), together.trainer().ParametersOf(0));
  EXPECT_EQ(singly.metrics().values, together.metrics().values);
}

TEST(SoftmaxLab, ABatchThatIsNotFiniteIsNeverShown) {
  const std::string link =
      "preset=softmax&activation=linear&learningRate=3&l1Ratio=0&regularizationRate=1";
  LiveRun run(ExperimentOf(link));
  EXPECT_FALSE(run.Advance(8000));
  const int64_t last_good = run.step();
  EXPECT_EQ(last_good % 8, 0);
  const Outcome there =
      RunSeeds(fmt::format("{}&updates={}", link, last_good), 1, {.parameters = true})[0];
  EXPECT_FALSE(there.metrics.Diverged());
  EXPECT_TRUE(RunSeeds(fmt::format("{}&updates={}", link, last_good + 8), 1)[0].metrics.Diverged());
  EXPECT_FALSE(run.Advance(8));
  EXPECT_EQ(run.step(), last_good);
  EXPECT_EQ(run.trainer().ParametersOf(0), there.parameters);
}

TEST(SoftmaxLab, ReluLearnsEveryDataSet) {
  for (const std::string& name : SettingFor(Preset::kSoftmax, "dataset").Menu()) {
    EXPECT_GE(MedianOf(RunSeeds("preset=softmax&dataset=" + name, 32))[Metric::kTestAccuracy], 0.95)
        << name;
  }
}

}  // namespace
}  // namespace nnlab
