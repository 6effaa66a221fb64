// Processors are many times slower on denormals, so a run may make one only by a rare chance,
// such as a sum that nearly cancels.
#include <cfenv>

#include "nnlab/engine/trainer.h"
#include "support/cases.h"

namespace nnlab {
namespace {

TEST(Denormals, ValuesThatDieAwayDoNotReachThem) {
  const std::string decay = "regularization=L2&regularizationRate=0.1";
  for (const std::string& settings : std::vector<std::string>{
           "networkShape=8&batchSize=1", "networkShape=8,8&batchSize=1",
           "networkShape=8,8,8,8,8,8&" + decay, "networkShape=8,8&optimizer=momentum&" + decay,
           "networkShape=8,8&optimizer=adagrad&learningRate=1&" + decay,
           "networkShape=8,8&optimizer=adam&activation=silu&" + decay,
           "networkShape=8,8&optimizer=adam&activation=relu&learningRate=3",
           "networkShape=8,8&optimizer=adam&learningRate=1"}) {
    const ExperimentPtr experiment = ExperimentOf("dataset=spiral&" + settings);
    std::vector<Entrant> entrants;
    for (size_t run = 0; run < BestKernels().lanes; ++run) {
      entrants.push_back(experiment->Enter(std::to_string(run)));
    }
    Trainer trainer(BestKernels(), Layout::kAcrossRuns, experiment->recipe(), std::move(entrants));
    int epochs_with_one = 0;
    while (trainer.step() < experiment->steps()) {
      std::feclearexcept(FE_UNDERFLOW);
      trainer.Advance(experiment->recipe().schedule.StepsPerEpoch());
      if (std::fetestexcept(FE_UNDERFLOW) != 0) ++epochs_with_one;
    }
    EXPECT_LE(epochs_with_one, 10) << settings;
  }
}

}  // namespace
}  // namespace nnlab
