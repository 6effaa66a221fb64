// Sparse and centred inputs, tracks and shared biases, on random setups for strings.
#include <set>

#include "nnlab/training/job.h"
#include "support/cases.h"
#include "support/random_setup.h"
#include "support/twin.h"

namespace nnlab {
namespace {

constexpr size_t kStringSetups = 200;

// Most gradients are 0, so the parameters are taken from among those that the engine moves as well.
size_t CheckStringGradients(const Experiment& experiment, InputForm form, Layout layout) {
  Recipe recipe = experiment.recipe();
  recipe.form = form;
  Trainer trainer(BestKernels(), layout, recipe, {experiment.Enter("1")});
  trainer.Advance(3);
  const std::vector<float> values = trainer.ParametersOf(0).values;
  const std::vector<double> parameters(values.begin(), values.end());
  const Network& network = experiment.network();
  const Examples& examples = trainer.ExamplesOf(0);
  const double loss = TwinLoss(network, parameters, examples, examples.test).loss;
  EXPECT_NEAR(trainer.Evaluate(Part::kTest)[0].loss, loss, 1e-5 * (1 + loss));

  const std::vector<uint32_t> rows = trainer.NextRows(0);
  const std::optional<UpdateRecord> record = trainer.AdvanceAndRecord(0);
  if (!record || values.empty() ||
      TwinLoss(network, parameters, examples, rows).nearest_kink < 1e-5)
    return 0;
  std::vector<size_t> chosen = {values.size() - 1};
  Stream random(experiment.setup().seed, "parameters");
  for (int tries = 0; tries < 500 && chosen.size() < 8; ++tries) {
    const size_t parameter = Below(random, values.size());
    if (tries < 2 || std::abs(record->data_gradient[parameter]) > 1e-3) chosen.push_back(parameter);
  }
  size_t telling = 0;
  for (const size_t parameter : chosen) {
    const double expected = TwinGradient(network, parameters, parameter, examples, rows);
    EXPECT_NEAR(record->data_gradient[parameter], expected,
                5e-5 * (1 + loss) + 1e-3 * std::abs(expected))
        << "parameter " << parameter;
    telling += std::abs(expected) > 1e-3 ? 1 : 0;
  }
  return telling;
}

TEST(StringSetups, GradientsMatchSignedFiniteDifferences) {
  size_t telling = 0;
  for (size_t index = 0; index < kStringSetups; ++index) {
    nnlab::Setup setup = RandomStringSetup(index);
    setup.learning_rate = 1e-6;
    setup.start = Start::kXavier;
    SCOPED_TRACE(WriteLink(setup));
    const Experiment experiment(setup);
    telling += CheckStringGradients(experiment, experiment.recipe().form, Layout::kWithinRun);
    if (index % 4 == 0 && setup.strings.centring != Centring::kRunning) {
      CheckStringGradients(experiment, InputForm::kDense, Layout::kAcrossRuns);
    }
  }
  EXPECT_GT(telling, 600U);
}

TEST(StringSetups, GiveTheSameBitsOnEveryTargetHoweverTheyAreStepped) {
  for (size_t index = 0; index < kStringSetups; ++index) {
    const std::string link = WriteLink(RandomStringSetup(index));
    SCOPED_TRACE(link);
    const ExperimentPtr experiment = ExperimentOf(link);
    ASSERT_EQ(experiment->setup(), RandomStringSetup(index));
    const Outcome usual = RunSeeds(link, 1, {.curve_points = 3, .parameters = true}).front();
    Stream random(link, "slices");
    for (const Kernels* kernels : SupportedKernels()) {
      JobRunner runner({Layout::kWithinRun, TrialsOf(experiment, 1)}, *kernels);
      while (runner.Advance(Below(random, 20))) {
      }
      const Outcome outcome = runner.Finish().front();
      ASSERT_EQ(outcome.fingerprint, usual.fingerprint) << kernels->name;
      ASSERT_EQ(outcome.metrics.values, usual.metrics.values) << kernels->name;
    }
    if (usual.diverged_epoch) continue;
    Trainer trainer(BestKernels(), Layout::kWithinRun, experiment->recipe(),
                    {experiment->Enter(experiment->setup().seed)});
    const Trainer::Snapshot start = trainer.Save();
    trainer.Advance(5);
    trainer.Restore(start);
    while (trainer.step() < experiment->steps()) trainer.AdvanceAndRecord(0);
    ASSERT_EQ(trainer.ParametersOf(0), usual.parameters);
  }
}

TEST(StringSetups, UseEverySettingThatAffectsTraining) {
  for (const Setting& setting : SettingsOf(Preset::kSingle)) {
    if (setting.role == Setting::Role::kDisplay) continue;
    std::set<std::string> values;
    for (size_t index = 0; index < kStringSetups; ++index)
      values.insert(Get(RandomStringSetup(index), setting.key));
    EXPECT_GE(values.size(), std::max<size_t>(2, setting.field.choices.size())) << setting.key;
  }
}

}  // namespace
}  // namespace nnlab
