#include "nnlab/analysis/string_network.h"

#include "nnlab/analysis/importance.h"
#include "support/cases.h"

namespace nnlab {
namespace {

TEST(StringNetwork, TracksAddUpToTheLogits) {
  StringNetwork network(ReadLink("preset=best&examples=200").setup);
  network.GoTo(200);
  const StringProbe probe = network.Probe(" psweafs ");
  const std::vector<size_t> ends = network.experiment().network().TrackEnds();
  ASSERT_EQ(ends.size(), 2U);
  const std::vector<float>& logits = probe.outputs.back();
  EXPECT_EQ(logits[1], probe.outputs[ends[0]][1] + probe.outputs[ends[1]][1]);
  EXPECT_NEAR(probe.probabilities[0], 1 / (1 + std::exp(logits[1] - logits[0])), 1e-6);
  EXPECT_EQ(probe.choice, 0U);
  EXPECT_THAT([&] { network.Probe("AB1DEFG"); }, RefusesWith("7 letters from A to Z"));
}

TEST(StringNetwork, GoingBackGivesTheSameRun) {
  StringNetwork network(ReadLink("preset=best&examples=60").setup);
  network.GoTo(60);
  network.GoTo(43);
  EXPECT_EQ(network.Measure()[Metric::kTestLoss],
            RunSeeds("preset=best", 1).front().metrics[Metric::kTestLoss]);
}

// In a linear network, an input's importance is the change that it makes to a logit.
TEST(StringNetwork, ImportanceFollowsEveryTrack) {
  StringNetwork subject(ReadLink("preset=multi-track&networkShape=5&activation=linear&"
                                 "trackActivation=linear&initDeviation=0.5")
                            .setup);
  const Network& network = subject.experiment().network();
  const StringProbe with_a = subject.Probe("AQQQQQQ");
  const StringProbe with_b = subject.Probe("BQQQQQQ");
  for (const size_t end : {size_t{2}, size_t{3}, network.last()}) {
    const std::vector<double> importance = OldenImportance(network, subject.parameters(), end)[1];
    EXPECT_NEAR(importance[0] - importance[1], with_a.outputs[end][1] - with_b.outputs[end][1],
                1e-5);
  }
}

TEST(StringNetwork, TheArticlesReluUsuallyShutsTheFirstTrackOff) {
  int silent = 0;
  for (int seed = 0; seed < 50; ++seed) {
    StringNetwork network(ReadLink(fmt::format("preset=multi-track&seed={}", seed)).setup);
    network.GoTo(43);
    silent += network.SilentShares().front() == 1 ? 1 : 0;
  }
  EXPECT_NEAR(silent / 50.0, 0.88, 0.14);
}

}  // namespace
}  // namespace nnlab
