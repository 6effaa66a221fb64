#include "nnlab/report/studies.h"

#include <gmock/gmock.h>

#include <climits>

#include "nnlab/setup/error.h"

namespace nnlab {
namespace {

using testing::HasSubstr;

AnswerMarks MarksFrom(std::string_view digits) {
  AnswerMarks marks;
  for (const char digit : digits) marks.push_back(digit == '1');
  return marks;
}

// The original's four steps, word for word.
TestStanding PlainStanding(const StoppingRule& rule, const AnswerMarks& marks) {
  int highest = 0;
  for (size_t n = 1; n <= marks.size(); ++n) {
    if (n == size_t(rule.questions)) return {TestVerdict::kFailed, n, highest};
    if (n < size_t(rule.window) + 2) continue;
    double sum = 0;
    for (size_t i = n - rule.window + 1; i <= n - 1; ++i) sum += marks[i - 1] ? 1 : 0;
    const int score = static_cast<int>(std::lround(100 * sum / rule.window));
    highest = std::max(highest, score);
    if (score >= rule.threshold && marks[n - 1]) return {TestVerdict::kPassed, n, highest};
  }
  return {TestVerdict::kGoingOn, marks.size(), highest};
}

AnswerMarks RandomMarks(Stream& random, size_t count, double accuracy) {
  AnswerMarks marks;
  while (marks.size() < count) marks.push_back(random.Next() < accuracy);
  return marks;
}

TEST(HumanTest, APassNeeds17Of20AndFallsBetween22And79) {
  const auto standing = [](const std::string& digits) { return StandingOf({}, MarksFrom(digits)); };
  EXPECT_EQ(standing(std::string(21, '1')).verdict, TestVerdict::kGoingOn);
  EXPECT_EQ(standing(std::string(80, '1')).questions, 22);
  EXPECT_EQ(standing(std::string(80, '1')).highest_score, 95);
  EXPECT_EQ(standing(std::string(30, '0') + std::string(16, '1')).verdict, TestVerdict::kGoingOn);
  EXPECT_EQ(standing(std::string(62, '0') + std::string(17, '1')).verdict, TestVerdict::kPassed);
  EXPECT_EQ(standing(std::string(63, '0') + std::string(17, '1')).verdict, TestVerdict::kFailed);
}

TEST(HumanTest, TheRuleAgreesWithItsPlainTwin) {
  Stream random("1", "rule");
  for (int trial = 0; trial < 5000; ++trial) {
    const int window = 2 + int(Below(random, 40));
    const StoppingRule rule = {window, 1 + int(Below(random, 99)), window + int(Below(random, 60))};
    const AnswerMarks marks = RandomMarks(random, Below(random, 110), random.Next());
    const TestStanding ours = StandingOf(rule, marks);
    const TestStanding plain = PlainStanding(rule, marks);
    ASSERT_EQ(std::tie(ours.verdict, ours.questions, ours.highest_score),
              std::tie(plain.verdict, plain.questions, plain.highest_score));
  }
}

TEST(HumanTest, SimulatedGuessersPassAsOftenAsTheScreenSays) {
  constexpr int kGuessers = 200'000;
  Stream random("1", "guessers");
  double passed = 0;
  for (int guesser = 0; guesser < kGuessers; ++guesser) {
    passed += StandingOf({}, RandomMarks(random, 80, 0.5)).verdict == TestVerdict::kPassed ? 1 : 0;
  }
  RecordProperty("guessers_passed", std::to_string(passed / kGuessers));
  EXPECT_NEAR(passed / kGuessers, 0.023, 0.0015);
  EXPECT_NEAR(PassChance({}, 0.5), 0.023, 0.0005);
  EXPECT_NEAR(PassChance({}, 0.7), 0.65, 0.01);
}

TEST(HumanTest, PassChanceAgreesWithEveryCaseCounted) {
  const StoppingRule rule = {6, 60, 16};
  for (const double accuracy : {0.02, 1.0 / 3, 0.5}) {
    double exact = 0;
    for (unsigned bits = 0; bits < 1U << 16; ++bits) {
      AnswerMarks marks;
      double chance = 1;
      for (int at = 0; at < 16; ++at) {
        marks.push_back((bits >> at & 1) != 0);
        chance *= marks.back() ? accuracy : 1 - accuracy;
      }
      if (PlainStanding(rule, marks).verdict == TestVerdict::kPassed) exact += chance;
    }
    EXPECT_NEAR(PassChance(rule, accuracy) / exact, 1, 0.01);
  }
  EXPECT_EQ(PassChance({2560, 80, 10'240}, 1.0 / 256), 0);
}

TEST(HumanTest, RefusesATestThatNobodyCouldPass) {
  const Schemes two = *SchemesNamed("A,B");
  EXPECT_EQ(MakeHumanTest(*SchemesNamed("A,B,C"), {}).rule, (StoppingRule{30, 80, 120}));
  EXPECT_THROW(MakeHumanTest(*SchemesNamed("A"), {}), InputError);
  EXPECT_THROW(MakeHumanTest(two, {.threshold = 96}), InputError);
  EXPECT_THROW(MakeHumanTest(two, {.questions = 22}), InputError);
  EXPECT_THROW(MakeHumanTest(two, {.window = INT_MAX}), InputError);
  EXPECT_THROW(MakeHumanTest({two[0], {"Idle", {"cursor.next();"}}}, {}), InputError);
}

Sitting SittingWith(const HumanTest& test, const std::string& name, const std::string& digits) {
  Sitting sitting = {.participant = name, .started_at = 86'400'123};
  for (const auto& string :
       StringMaker(test.schemes).Draw(Stream(name, "sitting"), digits.size())) {
    const bool right = digits[sitting.answers.size()] == '1';
    sitting.answers.push_back({string, right ? string.scheme : 1 - string.scheme});
  }
  sitting.networks = NetworkMarks(test, sitting.answers);
  return sitting;
}

TEST(Studies, TheEndScreenChartsTheLeadAndTheWindowBefore) {
  const HumanTest test = MakeHumanTest(*SchemesNamed("A,B"), {.window = 4, .threshold = 75});
  const Json screen = EndScreenJson(test, 0.5, SittingWith(test, "a", "0101111"));
  EXPECT_EQ(screen["passed"], true);
  EXPECT_EQ(screen["lead"], Json({-1, 0, -1, 0, 1, 2, 3}));
  EXPECT_EQ(screen["recent"], Json({0.5, 0.5, 0.5, 0.5, 0.5, 0.75, 0.75}));
  EXPECT_EQ(screen["networks"].size(), 4);
}

TEST(Studies, ResultsCountOnlyFinishersAndPoolTheCurve) {
  const HumanTest test = MakeHumanTest(*SchemesNamed("A,B"), {});
  const std::vector<Sitting> sittings = {
      SittingWith(test, "a", std::string(22, '1')),
      SittingWith(test, "b", std::string(13, '0') + std::string(17, '1')),
      SittingWith(test, "a", std::string(80, '0')), SittingWith(test, "=1+1", "1"),
      SittingWith(test, "", "")};
  const Json results = StudyResultsJson(test, sittings, true);
  EXPECT_EQ(results["participants"], 5);
  EXPECT_DOUBLE_EQ(results["pass_rate"].get<double>(), 2.0 / 3);
  EXPECT_EQ(results["questions_to_pass"]["mean"], 26);
  EXPECT_EQ(results["curves"][0]["by_question"][0], 0.5);
  EXPECT_DOUBLE_EQ(results["curves"][0]["smoothed"][1].get<double>(), 3.0 / 7);
  EXPECT_GT(results["curves"][4]["smoothed"][79], 0.75);
  EXPECT_THAT(SittingsCsv(test, sittings),
              HasSubstr("\n3,a,2,failed,80,0,0,,1970-01-02T00:00:00.123Z,"));
  EXPECT_THAT(AnswersCsv(test, sittings), HasSubstr("\n4,'=1+1,1,"));
}

}  // namespace
}  // namespace nnlab
