#include "nnlab/setup/link.h"

#include "support/cases.h"
#include "support/random_setup.h"

namespace nnlab {
namespace {

using testing::Contains;
using testing::HasSubstr;

constexpr const char* kClean =
    "dataset=spiral&regDataset=reg-gauss&networkShape=8,3&seed=0.10&x=false";

TEST(Link, EverySetupComesBackFromItsLinkWithoutAWarning) {
  for (size_t index = 0; index < kRandomSetups; ++index) {
    const std::string link = WriteLink(RandomSetup(index));
    const Reading reading = ReadLink(link);
    EXPECT_EQ(reading.setup, RandomSetup(index)) << link;
    EXPECT_THAT(reading.warnings, testing::IsEmpty()) << link;
  }
}

TEST(Link, AnySeedComesBackFromItsLink) {
  Stream random("seeds", "test");
  const Texts pieces = {"a", "&", "=",   "#",     " ",  "%2C", "é",
                        ")", ".", "\\_", "&amp;", "](", "®",   "\t"};
  for (int count = 0; count < 500; ++count) {
    std::string seed;
    for (int length = 0; length < 4; ++length) seed += pieces[Below(random, pieces.size())];
    const nnlab::Setup setup = With({}, {{"seed", seed}});
    EXPECT_EQ(ReadLink(WriteLink(setup)).setup.seed, setup.seed);
  }
}

TEST(Link, IsMendedAsPeoplePasteItAndSaysSo) {
  for (const char* pasted :
       {"https://a.example/lab/"
        "?q=1#dataset=spiral&amp;regDataset=reg-gauss&amp;networkShape=8,3&amp;seed=0.10&amp;x="
        "false",
        "#dataset=spiral®Dataset=reg-gauss&networkShape=8,3&seed=0.10&x=false",
        R"(dataset=spiral\&regDataset=reg\-gauss\&networkShape=8,3\&seed=0.10\&x=false)",
        "dataset=spiral&regDataset=reg-gauss&networkShape=8%2C3&seed=0.10&x=false",
        "dataset=spiral&regData\r\nset=reg-gauss& networkShape=8, 3&seed=0.10&x=false",
        "(https://a.example/"
        "#dataset=spiral&regDataset=reg-gauss&networkShape=8,3&seed=0.10&x=false)."}) {
    const Reading reading = ReadLink(pasted);
    EXPECT_EQ(reading.setup, ReadLink(kClean).setup) << pasted;
    EXPECT_THAT(reading.warnings, Contains(HasSubstr("Mended"))) << pasted;
  }
}

TEST(Link, FollowsThePlaygroundsRules) {
  EXPECT_EQ(ReadLink("seed=a=c").setup.seed, "a");
  EXPECT_EQ(ReadLink("seed=a%20b").setup.seed, "a%20b");
  EXPECT_EQ(ReadLink("seed=é").setup.seed, "%C3%A9");
  EXPECT_EQ(ReadLink("noise=1&noise=2").setup.noise_percent, 2);
  EXPECT_EQ(ReadLink("batchSize=&activation").setup, nnlab::Setup());
  EXPECT_THAT(ReadLink("networkShape=").setup.shape, testing::IsEmpty());
  EXPECT_THAT(ActiveFeatures(ReadLink("x=true&x_hide=true").setup), testing::ElementsAre(1));
  EXPECT_EQ(ReadLink("activation=ReLU&regularization=l1&y=0").setup,
            ReadLink("activation=relu&regularization=L1&y=false").setup);
}

TEST(Link, WarnsOfWhatItIgnoresOrBounds) {
  EXPECT_THAT(ReadLink("colour=red").warnings, Contains(HasSubstr("colour")));
  EXPECT_THAT(ReadLink("goalTrainLossMinThresholdFirst=1").warnings,
              Contains(HasSubstr("goalTrain")));
  EXPECT_EQ(ReadLink("noise=81").setup.noise_percent, 50);
  EXPECT_THAT(ReadLink("noise=81").warnings, Contains(HasSubstr("noise")));
  EXPECT_THAT(ReadLink("https://a.example/#noise=1").warnings, Contains(HasSubstr("no seed")));
}

TEST(Link, RefusesAnUnusableValueByNameAndOffersTheNearest) {
  for (const std::string piece :
       {"learningRate=NaN", "dataset=spirals", "batchSize=0", "networkShape=4,0",
        "networkShape=1025", "x=perhaps", "cut=a-b", "epochs=1.5", "preset=other"}) {
    EXPECT_THAT([&] { ReadLink(piece); },
                RefusesWith(piece.substr(0, piece.find('=')) + " cannot be"));
  }
  EXPECT_EQ(ReadLinkLeniently("dataset=spirals&batchSize=0&networkShape=4,0,9999").setup,
            ReadLink("dataset=spiral&batchSize=1&networkShape=4,1024").setup);
  EXPECT_THAT([] { ReadLink("nnlab=2"); }, RefusesWith("Update nnlab"));
  EXPECT_THAT([] { ReadLink("seed=" + std::string(70'000, 'a')); }, RefusesWith("64 KB"));
  EXPECT_THAT([] { ExperimentOf("networkShape=1024,1024,1024,1024,1024"); }, RefusesWith("limit"));
}

TEST(Link, DoesNotMisreadAForksKeys) {
  EXPECT_EQ(ReadLink("learningRate=-1.5&trueLearningRate=0.1").setup.learning_rate, 0.1);
  EXPECT_THAT([] { ReadLink("trueLearningRate=0.1&noise=35"); }, RefusesWith("decibels"));
  EXPECT_EQ(ReadLink("momentum=0.5&learningRateAutotuning=-1").setup, nnlab::Setup());
}

TEST(Link, GoesBackToThePlaygroundOnlyWhereThatCanExpressIt) {
  const nnlab::Setup setup = ReadLink(kClean).setup;
  EXPECT_EQ(ReadLink(PlaygroundAddress(setup).value()).setup, setup);
  for (const char* ours : {"optimizer=adam", "activation=elu", "activation=relu,tanh", "cut=x-h1.1",
                           "preset=softmax", "regularization=elastic"}) {
    EXPECT_FALSE(PlaygroundAddress(ReadLink(ours).setup)) << ours;
  }
}

}  // namespace
}  // namespace nnlab
