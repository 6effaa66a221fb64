#include "nnlab/search/rules.h"

#include "nnlab/search/causes.h"
#include "nnlab/search/goal.h"
#include "support/cases.h"
#include "support/tables.h"

namespace nnlab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Texts Broken(const Rules& rules, std::string_view link, const Edits& edits) {
  const Setup start = ReadLink(link).setup;
  return RulesBroken(CheckRules(rules, start), start, With(start, edits));
}

TEST(Goal, ReadsWhatPeopleType) {
  EXPECT_EQ(ReadGoal("test_loss<=0.1"), Goal());
  EXPECT_EQ(WriteGoal(ReadGoal(" Training loss < 0.15 ")), "train_loss<0.15");
  EXPECT_EQ(WriteGoal(ReadGoal("test accuracy ≥ 99.9%")), "test_accuracy>=0.999");
  EXPECT_THAT([] { ReadGoal("test_loss>=0.1"); }, RefusesWith("worse run"));
  EXPECT_THAT([] { ReadGoal("test_accuracy>=95"); }, RefusesWith("0.95"));
  EXPECT_THAT([] { ReadGoal("loss<1"); }, RefusesWith("test_loss"));
  EXPECT_THAT([] { ReadGoal("test_loss<"); }, RefusesWith("bound"));
}

TEST(Goal, IsMissedByRunsThatDivergeOrLackTheMetric) {
  const double infinity = std::numeric_limits<double>::infinity();
  EXPECT_TRUE(Goal().MetBy({{0.2, 0.1, 1, 1}}));
  EXPECT_FALSE(ReadGoal("test_loss<0.1").MetBy({{0.2, 0.1, 1, 1}}));
  EXPECT_FALSE(Goal().MetBy({{infinity, 0, 1, 1}}));
  EXPECT_FALSE(ReadGoal("test_accuracy>=0").MetBy({{0, 0, kNoValue, kNoValue}}));
}

TEST(Rules, CountEachInputAndTheWholeShapeOnce) {
  const nnlab::Setup start;
  const Edits edits = {{"sinX", "true"},   {"sinY", "true"}, {"networkShape", "8,8,8"},
                       {"seed", "other"},  {"noise", "5"},   {"regularizationRate", "1"},
                       {"discretize", "1"}};
  EXPECT_EQ(ChangesBetween(start, With(start, edits)).size(), 3);
}

TEST(Rules, KeepAPlaygroundLinkToItsMenus) {
  EXPECT_THAT(Broken({}, "learningRate=0.5", {{"batchSize", "7"}, {"seed", "2"}}), IsEmpty());
  EXPECT_THAT(Broken({}, "x=true", {{"networkShape", "7,1,5"}}), IsEmpty());
  EXPECT_THAT(Broken({}, "x=true", {{"networkShape", "9"}}), ElementsAre(HasSubstr("8 neurons")));
  EXPECT_THAT(Broken({}, "x=true", {{"learningRate", "0.5"}}), ElementsAre(HasSubstr("must be")));
  EXPECT_THAT(Broken({}, "x=true", {{"optimizer", "adam"}}), ElementsAre(HasSubstr("may not")));
  EXPECT_THAT(Broken({.menus = Rules::Menus::kAll}, "x=true", {{"optimizer", "adam"}}), IsEmpty());
  EXPECT_THAT(Broken({.menus = Rules::Menus::kAnyValue}, "x=true", {{"learningRate", "0.5"}}),
              IsEmpty());
}

TEST(Rules, KeepTheUnitOfTheLoss) {
  EXPECT_THAT(Broken({}, "preset=softmax", {{"head", "tanh"}}), ElementsAre(HasSubstr("may not")));
  EXPECT_THAT(Broken({}, "preset=table&problem=regression", {{"scale", "none"}}),
              ElementsAre(HasSubstr("may not")));
  EXPECT_THAT(Broken({.allowed = {{"head", {"tanh"}}}}, "preset=softmax", {{"head", "tanh"}}),
              IsEmpty());
}

TEST(Rules, NameEveryBreach) {
  const Rules rules = {.locked = {"activation"},
                       .allowed = {{"networkShape", {"8-8", "none"}}},
                       .required_inputs = {"x"},
                       .most_changes = 2};
  EXPECT_THAT(Broken(rules, "x=true", {{"networkShape", "8,8"}}), IsEmpty());
  EXPECT_THAT(
      Broken(rules, "x=true",
             {{"noise", "5"}, {"x", "false"}, {"networkShape", "3"}, {"activation", "relu"}}),
      ElementsAre("Noise from 0 to 5: that is part of the task.",
                  "Hidden layers from 4-2 to 3: it must be 8-8 or none.",
                  "Activation from tanh to relu: that may not change.", "The input x₁ is required.",
                  "It makes 3 changes, and the most is 2."));
}

TEST(Causes, AreFoundByName) {
  for (const CauseText& text : AllCauses()) {
    EXPECT_EQ(FindCause(text.name), text.cause);
    EXPECT_EQ(&TextOf(text.cause), &text);
  }
}

TEST(Goals, OnATableTheUsualOneHalvesTheErrorsOfAConstantAnswer) {
  EXPECT_EQ(UsualGoal(*ExperimentOf("dataset=xor")), ReadGoal("test_loss<=0.1"));
  EXPECT_EQ(UsualGoal(*ExperimentOnTable(FlowerTable())), ReadGoal("test_accuracy>=0.67"));
  EXPECT_EQ(UsualGoal(*ExperimentOnTable(FlowerTable(), "label=height")),
            ReadGoal("test_loss<=0.25"));
}

}  // namespace
}  // namespace nnlab
