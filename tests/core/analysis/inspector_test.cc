#include "nnlab/analysis/inspector.h"

#include "nnlab/training/job.h"
#include "support/cases.h"
#include "support/random_setup.h"
#include "support/twin.h"

namespace nnlab {
namespace {

std::optional<Inspection> InspectLast(const Experiment& experiment) {
  Trainer trainer(BestKernels(), Layout::kWithinRun, experiment.recipe(),
                  {experiment.Enter(experiment.setup().seed)});
  trainer.Advance(experiment.steps() - 1);
  return InspectStep(experiment.network(), RatesOf(experiment.setup()).rate, trainer);
}

TEST(Inspector, ReproducesTheRealUpdateExactly) {
  size_t checked = 0;
  for (size_t index = 0; index < kRandomSetups; ++index) {
    const auto experiment = std::make_shared<const Experiment>(RandomSetup(index));
    SCOPED_TRACE(WriteLink(experiment->setup()));
    const Outcome real =
        JobRunner({Layout::kAcrossRuns, TrialsOf(experiment, 1, {.parameters = true})}).Finish()[0];
    const std::optional<Inspection> step = InspectLast(*experiment);
    if (!step || real.diverged_epoch) continue;
    ++checked;
    ASSERT_EQ(step->after, real.parameters);
    for (size_t parameter = 0; parameter < real.parameters.values.size(); ++parameter) {
      const float direction = step->terms.direction[parameter];
      if (experiment->setup().optimizer == Optimizer::kSgd) {
        ASSERT_EQ(direction, step->TotalGradient(parameter));
      }
      const float after = step->before.values[parameter] - step->rate * direction;
      const bool killed = parameter < step->after.live.size() && step->after.live[parameter] == 0;
      if (killed || std::abs(after) < 1e-10) continue;
      ASSERT_EQ(real.parameters.values[parameter], after);
    }
  }
  EXPECT_GT(checked, 150);
}

TEST(Inspector, ShowsTheExampleAndTheNormsFromBeforeTheUpdate) {
  const ExperimentPtr lab = ExperimentOf("preset=softmax&activation=tanh&learningRate=1&updates=5");
  const Inspection step = *InspectLast(*lab);
  const std::vector<double> before(step.before.values.begin(), step.before.values.end());
  const Examples examples = lab->Enter("1").examples;
  EXPECT_NEAR(step.example.loss, TwinLoss(lab->network(), before, examples, step.rows).loss, 1e-6);
  EXPECT_NEAR(step.example.predictions[static_cast<size_t>(step.example.target)],
              std::exp(-step.example.loss), 1e-6);
  double squares = 0;
  double steepest = 0;
  for (size_t parameter = 0; parameter < before.size(); ++parameter) {
    const double gradient = TwinGradient(lab->network(), before, parameter, examples, step.rows);
    EXPECT_NEAR(step.terms.data_gradient[parameter], gradient, 1e-5);
    squares += gradient * gradient;
    if (parameter < lab->network().weight_count) steepest = std::max(steepest, std::abs(gradient));
  }
  EXPECT_NEAR(step.norms.total, std::sqrt(squares), 1e-5);
  EXPECT_NEAR(
      std::hypot(step.layer_norms[0].data, step.layer_norms[1].data, step.layer_norms[2].data),
      step.norms.data, 1e-9);
  EXPECT_NEAR(std::abs(step.TotalGradient(*SteepestWeight(lab->network(), step))), steepest, 1e-5);
}

TEST(Inspector, TiesGoToTheSmallestLayerThenTargetThenSource) {
  const ExperimentPtr lab =
      ExperimentOf("preset=softmax&networkShape=12,12&updates=1&initZero=true");
  Inspection step = *InspectLast(*lab);
  for (const char* name : {"h1.1-h2.1", "x-h1.10", "y-h1.2", "h1.1"}) {
    step.terms.data_gradient[ParameterNamed(lab->wiring(), name)] = -3;
  }
  EXPECT_EQ(ParameterName(lab->wiring(), *SteepestWeight(lab->network(), step)), "y-h1.2");
  EXPECT_THAT([&] { ParameterNamed(lab->wiring(), "x-out1"); }, RefusesWith("such as x-h1.1"));
}

}  // namespace
}  // namespace nnlab
