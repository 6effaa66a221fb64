#include "nnlab/training/online.h"

#include "nnlab/schemes/encoding.h"
#include "nnlab/training/experiment.h"

namespace nnlab {

std::vector<size_t> PredictOnline(const Setup& model, std::span<const LabelledString> strings) {
  std::vector<size_t> guesses;
  if (strings.empty()) return guesses;
  Setup setup = model;
  setup.strings.train_count = static_cast<int>(strings.size());
  setup.batch_size = 1;
  setup.order = Order::kInOrder;
  const Experiment experiment(setup);
  Sample sample = {StringEncoder(setup.strings).Encode(strings, strings.size())};
  Trainer trainer(BestKernels(), Layout::kWithinRun, experiment.recipe(),
                  {experiment.Enter(setup.seed, std::move(sample))});
  for (const uint32_t row : trainer.ExamplesOf(0).train) {
    trainer.Visit(0, trainer.ExamplesOf(0), {&row, 1},
                  [&](const PassView& pass) { guesses.push_back(pass.Choice(0)); });
    trainer.Advance(1);
  }
  return guesses;
}

}  // namespace nnlab
