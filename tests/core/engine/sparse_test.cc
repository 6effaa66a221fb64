// Sparse and centred inputs, tracks and shared biases, on random setups for strings.
#include <set>

#include "nnlab/training/job.h"
#include "support/cases.h"
#include "support/random_setup.h"
#include "support/twin.h"

namespace nnlab {
namespace {

constexpr size_t kStringSetups = 200;

size_t CheckStringGradients(const Experiment& experiment, InputForm form, Layout layout) {
  Recipe recipe = experiment.recipe();
  recipe.form = form;
  Trainer trainer(BestKernels(), layout, recipe, {experiment.Enter("1")});
  trainer.Advance(3);
  return ExpectStepLikeTwin(experiment.network(), trainer, 0,
                            Stream(experiment.setup().seed, "parameters"));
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
