#include <numeric>

#include "nnlab/setup/json.h"
#include "nnlab/training/job.h"
#include "support/cases.h"
#include "support/random_setup.h"
#include "support/twin.h"

namespace nnlab {
namespace {

size_t CompareWithTwin(const Experiment& experiment, Layout layout, Stream random) {
  std::vector<Entrant> entrants(layout == Layout::kWithinRun ? 1 : 3, experiment.Enter("other"));
  entrants.back() = experiment.Enter(experiment.setup().seed);
  const size_t run = entrants.size() - 1;
  Trainer trainer(BestKernels(), layout, experiment.recipe(), entrants);
  trainer.Advance(experiment.recipe().schedule.StepsPerEpoch());  // To a batch with carried rows.
  return ExpectStepLikeTwin(experiment.network(), trainer, run, random);
}

TEST(Gradients, MatchSignedFiniteDifferencesInBothLayouts) {
  size_t telling = 0;
  for (size_t index = 0; index < kRandomSetups; ++index) {
    nnlab::Setup setup = RandomSetup(index);
    setup.learning_rate = 1e-6;
    setup.start = Start::kXavier;
    SCOPED_TRACE(WriteLink(setup));
    for (const Layout layout : {Layout::kWithinRun, Layout::kAcrossRuns}) {
      telling += CompareWithTwin(Experiment(setup), layout, Stream(setup.seed, "parameters"));
    }
  }
  EXPECT_GT(telling, 2000);
}

// One hidden neuron with weight 1 and no bias shows the activation itself.
TEST(Activations, AreWithinAMillionthOfTheLibrarys) {
  const std::pair<const char*, double (*)(double)> activations[] = {
      {"tanh", [](double z) { return std::tanh(z); }},
      {"sigmoid", [](double z) { return 1 / (1 + std::exp(-z)); }},
      {"elu", [](double z) { return z > 0 ? z : std::expm1(z); }},
      {"sine", [](double z) { return std::sin(z); }}};
  auto rows = std::make_shared<Rows>(Rows{.width = 1});
  Examples sweep = {.rows = rows};
  for (uint32_t row = 0; row <= 200'000; ++row) {
    rows->inputs.push_back(static_cast<float>(row * 1e-4 - 10));
    rows->targets.push_back(0);
    sweep.train.push_back(row);
  }
  for (const auto& activation : activations) {
    const ExperimentPtr experiment =
        ExperimentOf(fmt::format("y=false&networkShape=1&activation={}", activation.first));
    Trainer trainer(BestKernels(), Layout::kWithinRun, experiment->recipe(),
                    {experiment->Enter("1")});
    trainer.SetParameters(0, {{1, 1, 0, 0}, {1, 1}});
    double worst = 0;
    trainer.Visit(0, sweep, sweep.train, [&](const PassView& pass) {
      for (size_t row = 0; row < pass.rows.size(); ++row) {
        worst = std::max(worst, std::abs(pass.Output(row, {1, 0}) -
                                         activation.second(pass.Output(row, {0, 0}))));
      }
    });
    EXPECT_LT(worst, 1e-6) << activation.first;
  }
}

// Recorded by tests/cases/record_optimizers.py.
TEST(Optimizers, FollowPyTorchForAHundredSteps) {
  const Json cases = Json::parse(ReadCases("optimizers.json"));
  auto rows = std::make_shared<Rows>(Rows{2, cases["inputs"], cases["labels"]});
  ASSERT_EQ(cases["runs"].size(), 8);
  for (const Json& run : cases["runs"]) {
    const ExperimentPtr experiment = ExperimentOf(run["link"].get<std::string>());
    Recipe recipe = experiment->recipe();
    recipe.schedule.train_count = static_cast<int64_t>(rows->size());
    Entrant entrant = experiment->Enter("1");
    entrant.examples = {.rows = rows, .train = std::vector<uint32_t>(rows->size())};
    std::iota(entrant.examples.train.begin(), entrant.examples.train.end(), 0);
    entrant.start.values = cases["start"].get<std::vector<float>>();
    for (const Layout layout : {Layout::kWithinRun, Layout::kAcrossRuns}) {
      Trainer trainer(BestKernels(), layout, recipe, {entrant});
      for (const auto& [step, values] : run["parameters"].items()) {
        trainer.Advance(std::stoi(step) - trainer.step());
        EXPECT_THAT(trainer.ParametersOf(0).values,
                    testing::Pointwise(testing::FloatNear(1e-4F), values.get<std::vector<float>>()))
            << run["link"] << " at step " << step;
      }
      EXPECT_EQ(trainer.step(), 100);
    }
  }
}

}  // namespace
}  // namespace nnlab
