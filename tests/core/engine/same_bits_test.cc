// tests/wasm/same_bits.test.ts runs the same setups as WebAssembly.
#include <set>

#include "nnlab/report/runs.h"
#include "nnlab/training/job.h"
#include "support/cases.h"
#include "support/random_setup.h"

namespace nnlab {
namespace {

// Text that is equal only for outcomes with the same bits.
std::string BitsOf(const Outcome& outcome) {
  return fmt::format("{} {:x} {}", Dump(ToJson(outcome.metrics)), outcome.fingerprint,
                     outcome.diverged_epoch.value_or(0));
}

std::vector<Trial> MixedTrials(size_t index) {
  Stream random(std::to_string(index), "neighbours");
  std::vector<Trial> trials;
  nnlab::Setup setup = RandomSetup(index);
  for (size_t count = 2 + Below(random, 18); count > 0; --count) {
    trials.push_back({std::make_shared<const Experiment>(setup), setup.seed});
    setup = RandomNeighbour(setup, random);
  }
  return trials;
}

Texts RunInRandomSlices(const Job& job, const Kernels& kernels, Stream& random) {
  JobRunner runner(job, kernels);
  while (runner.Advance(Below(random, 40))) {
  }
  Texts bits;
  for (const Outcome& outcome : runner.Finish()) bits.push_back(BitsOf(outcome));
  return bits;
}

TEST(SameBits, OnEveryTargetInBothLayoutsAloneOrAmongOthers) {
  size_t mixed_groups = 0;
  for (size_t index = 0; index < kRandomSetups; ++index) {
    SCOPED_TRACE(WriteLink(RandomSetup(index)));
    std::vector<Trial> trials = MixedTrials(index);
    Texts alone;
    std::set<bool> diverged;
    for (const Trial& trial : trials) {
      const Outcome outcome = JobRunner({Layout::kWithinRun, {trial}}).Finish().front();
      alone.push_back(BitsOf(outcome));
      diverged.insert(outcome.diverged_epoch.has_value());
    }
    mixed_groups += diverged.size() - 1;

    Stream random(std::to_string(index), "slices");
    for (const Kernels* kernels : SupportedKernels()) {
      SCOPED_TRACE(kernels->name);
      ASSERT_EQ(RunInRandomSlices({Layout::kAcrossRuns, trials}, *kernels, random), alone);
      for (const Layout layout : {Layout::kWithinRun, Layout::kAcrossRuns}) {
        ASSERT_EQ(RunInRandomSlices({layout, {trials[0]}}, *kernels, random)[0], alone[0]);
      }
    }
    for (Trial& trial : trials) trial.wanted.curve_points = 3;  // Looking changes nothing.
    const std::vector<Outcome> threaded = ThreadRunner({.count = 1 + index % 2}).Run(trials, {});
    for (size_t run = 0; run < trials.size(); ++run) ASSERT_EQ(BitsOf(threaded[run]), alone[run]);
  }
  EXPECT_GE(mixed_groups, 20) << "too few groups have a diverging lane beside healthy ones";
}

TEST(SameBits, RandomSetupsUseEverySettingThatAffectsTraining) {
  for (const Preset preset : {Preset::kPlayground, Preset::kSoftmax}) {
    for (const Setting& setting : SettingsOf(preset)) {
      if (setting.role == Setting::Role::kDisplay) continue;
      std::set<std::string> values;
      for (size_t index = 0; index < kRandomSetups; ++index) {
        const nnlab::Setup setup = RandomSetup(index);
        if (FindSetting(setup.preset, setting.key) != nullptr)
          values.insert(Get(setup, setting.key));
      }
      EXPECT_GE(values.size(), std::max<size_t>(2, setting.field.choices.size())) << setting.key;
    }
  }
}

// Teachers' verdicts rest on these bits. A change to them is a change of format.
TEST(SameBits, AsInEveryEarlierRelease) {
  const Json pinned = Json::parse(ReadCases("pinned-runs.json"));
  ASSERT_GE(pinned.size(), 20);
  for (const auto& [link, fingerprint] : pinned.items()) {
    EXPECT_EQ(fmt::format("{:016x}", RunSeeds(link, 1).front().fingerprint), fingerprint) << link;
  }
}

}  // namespace
}  // namespace nnlab
