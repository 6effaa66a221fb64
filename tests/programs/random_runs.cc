// Prints the native results of the random setups, a line each, for other builds to be checked
// against.
#include <fmt/format.h>

#include "nnlab/report/runs.h"
#include "nnlab/training/threads.h"
#include "support/random_setup.h"

int main() {
  using namespace nnlab;
  for (size_t index = 0; index < kRandomSetups + 30; ++index) {
    const auto experiment = std::make_shared<const Experiment>(
        index < kRandomSetups ? RandomSetup(index) : RandomStringSetup(index));
    const std::vector<Trial> trials = TrialsOf(experiment, 5);
    fmt::print("{}\n", Dump(RunsJson(*experiment, trials, ThreadRunner({}).Run(trials, {}))));
  }
}
