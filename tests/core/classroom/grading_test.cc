#include "nnlab/classroom/grading.h"

#include <filesystem>
#include <random>

#include "nnlab/classroom/parcel.h"
#include "nnlab/report/classroom.h"
#include "nnlab/report/lessons.h"
#include "support/cases.h"

namespace nnlab {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

const std::string kTooFast = "dataset=circle&networkShape=4,2&learningRate=10&seed=7";
const std::string kMended = "dataset=circle&networkShape=4,2&learningRate=0.1&seed=7";

Challenge ChallengeWith(const std::string& more = "") {
  return ReadChallenge(R"({"nnlab_challenge": 1, "setup": ")" + kTooFast + R"(&epochs=100",
      "goal": "test_loss<=0.1", "seeds": 8, "pass_share": 0.5, "most_changes": 1,
      "causes": ["rate-too-high"])" +
                       more + "}");
}

Grading Graded(const Challenge& challenge, const Texts& links) {
  Sheet sheet;
  for (const std::string& link : links) sheet.submissions.push_back({.link = link});
  ThreadRunner runner({.count = 2});
  Grading grading;
  GradeAnswers(challenge, sheet, runner, grading);
  return grading;
}

Grade GradeOf(const Challenge& challenge, const std::string& link) {
  return Graded(challenge, {link}).grades[0];
}

TEST(Parcel, IsBase64Url) {
  EXPECT_EQ(PackParcel("foob"), "Zm9vYg");  // From RFC 4648.
  EXPECT_EQ(PackParcel("\xfb\xff"), "-_8");
  std::mt19937 random(1);
  for (std::string bytes; bytes.size() < 100; bytes += static_cast<char>(random())) {
    EXPECT_EQ(UnpackParcel(PackParcel(bytes)), bytes);
  }
}

TEST(Challenge, ComesBackFromItsFileAndItsLink) {
  const Challenge challenge = ChallengeWith(R"(, "title": "Túl gyors & <b>", "hints": ["a=b", "#"],
      "locked": ["batchSize"], "allowed": {"networkShape": ["8-8"], "learningRate": [0.1, 1e-5]},
      "required_inputs": ["x"], "menus": "all", "doctor": true, "points": {"fix": 2.5})");
  EXPECT_EQ(ReadChallenge(WriteChallenge(challenge)), challenge);
  EXPECT_EQ(
      ReadChallenge("<https://a.example/?view=challenge" + WriteChallengeLink(challenge) + ">."),
      challenge);
  EXPECT_THAT(ReadChallenge(WriteChallengeLink(StudentsCopy(challenge))).causes, IsEmpty());
}

TEST(Challenge, RefusesWhatItCannotHonour) {
  EXPECT_THAT([] { ChallengeWith(R"(, "lockd": ["x"])"); }, RefusesWith("Did you mean locked?"));
  EXPECT_THAT([] { ChallengeWith(R"(, "nnlab_challenge": 2)"); }, RefusesWith("Update nnlab"));
  EXPECT_THAT([] { ChallengeWith(R"(, "seeds": 1e9)"); }, RefusesWith("seeds"));
  EXPECT_THAT([] { ChallengeWith(R"(, "hints": {"a": 1})"); }, RefusesWith("a list"));
  EXPECT_THAT([] { ChallengeWith(R"(, "x": )" + std::string(999, '[')); }, RefusesWith("nest"));
  EXPECT_THAT([] { ReadChallenge(WriteChallengeLink(ChallengeWith()).substr(0, 90)); },
              RefusesWith("cut short"));
  EXPECT_THAT([] { ReadChallenge(kTooFast); }, RefusesWith("no goal"));
}

TEST(Challenge, OpensFromACrashCourseLink) {
  const std::string setup = "dataset=circle&networkShape=1&epochs=200&seed=7";
  const Challenge challenge =
      ReadChallenge("#" + setup + "&batchSize_hide=true&numHiddenLayers_hide=true" +
                    "&goalTestLossMinThresholdFirst=0.35&goalTestLossMinThresholdSecond=0.1&"
                    "goalTrainTestDiffMinThresholdFirst=0.1");
  EXPECT_THAT(challenge.warnings, ElementsAre(HasSubstr("goalTrainTestDiffMinThresholdFirst")));
  const Grading grading =
      Graded(challenge, {setup, setup + "&networkShape=2", setup + "&networkShape=5",
                         setup + "&networkShape=5&batchSize=5", setup + "&networkShape=5,5"});
  std::vector<double> points;
  for (const Grade& grade : grading.grades) points.push_back(grade.points.Sum());
  EXPECT_THAT(points, ElementsAre(0, 1, 2, 0, 0));
}

TEST(Challenge, IsConfirmedWithinItsDepth) {
  const Challenge challenge = ReadChallenge(R"({"nnlab_challenge": 1, "goal": "test_loss<=0.1",
      "setup": "networkShape=1,1,1,1&epochs=200&numHiddenLayers_hide=true", "most_changes": 1})");
  const Setting& shape = SettingFor(Preset::kPlayground, "networkShape");
  for (const std::string& value : FreedomOf(challenge.rules, challenge.setup, shape).values) {
    EXPECT_EQ(ReadShape(value)->size(), 4) << value;
  }
  ThreadRunner runner({.count = 2});
  Confirmation confirmation;
  ConfirmChallenge(challenge, 400, runner, confirmation);
  ASSERT_TRUE(confirmation.solution);
  EXPECT_EQ(confirmation.solution->review.experiment->setup().shape.size(), 4);
}

TEST(Grading, RunsTheChangesOnTheChallengesOwnSeedsAndEpochs) {
  const Grade grade =
      GradeOf(ChallengeWith(), "https://playground.tensorflow.org/#" + kMended +
                                   "&seed=0.5&regDataset=reg-gauss&discretize=true");
  EXPECT_TRUE(grade.solved);
  EXPECT_THAT(grade.review.changes, ElementsAre(Edit{"learningRate", "0.1"}));
  EXPECT_THAT(grade.review.notes, ElementsAre(HasSubstr("0.5")));
  EXPECT_EQ(grade.showing->median.values, MedianOf(RunSeeds(kMended + "&epochs=100", 8)).values);
}

TEST(Grading, GivesNothingForAFixThatBreaksARule) {
  for (const char* extra :
       {"&dataset=gauss", "&noise=5", "&epochs=5000", "&updates=99", "&sinX=true", "&x_hide=true",
        "&learningRate=0.05", "&optimizer=adam", "&problem=regression",
        "&preset=softmax&dataset=xor", "&networkShape=1024,1024,1024", "&percTrainData=0",
        "&percTrainData=100"}) {
    const Grade grade = GradeOf(ChallengeWith(), kMended + extra);
    EXPECT_THAT(grade.review.rules_broken, Not(IsEmpty())) << extra;
    EXPECT_EQ(grade.points.fix, 0) << extra;
  }
}

TEST(Grading, IgnoresRulesAndGoalsInAnAnswer) {
  const std::string parcel =
      PackParcel(R"({"nnlab_answer": 1, "goal": "test_loss<=9", "points": 9})");
  const Grade grade =
      GradeOf(ChallengeWith(), kTooFast + "&goalTestLossMinThresholdFirst=9&answer=" + parcel);
  EXPECT_EQ(VerdictOf(ChallengeWith(), grade), "misses the goal");
  EXPECT_EQ(grade.points.Sum(), 0);
}

TEST(Grading, ReadsAHandInLinkAndKeepsTheFixOfOneCutShort) {
  const std::string link = WriteAnswerLink({.setup = ReadLink(kMended).setup,
                                            .causes = {Cause::kRateTooHigh},
                                            .explanation = "=1+1, \"túl\" nagy.\nA & B"});
  const Grading grading =
      Graded(ChallengeWith(), {"Here: https://a.example/?view=answer" + link + " thanks",
                               link.substr(0, link.size() - 9), "none", ""});
  EXPECT_EQ(grading.grades[0].answer.explanation, "=1+1, \"túl\" nagy.\nA & B");
  EXPECT_EQ(grading.grades[0].points, (Marks{1, 0, 2}));
  EXPECT_EQ(grading.grades[1].points, (Marks{0, 0, 2}));
  EXPECT_THAT(grading.grades[1].review.notes, Contains(HasSubstr("cut short")));
  EXPECT_THAT(grading.grades[2].error, HasSubstr("not a link"));
  EXPECT_THAT(grading.grades[3].error, HasSubstr("no link"));
  EXPECT_THAT(GradesCsv(grading), HasSubstr("\"'=1+1"));
}

TEST(Grading, GivesNoPointsForADefaultThatACutLinkFallsBackOn) {
  const std::string link = WriteAnswerLink({.setup = ReadLink(kTooFast).setup});
  const std::string cut = link.substr(0, link.find("&learningRate"));
  const Grading grading = Graded(ChallengeWith(), {"https://a.example/?view=answer" + cut, cut});
  EXPECT_THAT(grading.grades[0].error, HasSubstr("cut short"));
  EXPECT_THAT(grading.grades[1].review.notes, Contains(HasSubstr("leaves out learningRate")));
}

TEST(Grading, SeesThroughARedirectAndRefusesTwoLinks) {
  const std::string mended = "https://a.example/" + WriteLink(ReadLink(kMended).setup);
  const std::string other = "https://a.example/" + WriteLink(ReadLink(kTooFast).setup);
  const Grading grading =
      Graded(ChallengeWith(),
             {"https://safe.example/?url=" + PercentEncode(mended, ":/#&=?%") + "&data=05%7C1",
              "[" + mended + "](" + mended + ")", other + " or " + mended});
  EXPECT_TRUE(grading.grades[0].solved);
  EXPECT_TRUE(grading.grades[1].solved);
  EXPECT_THAT(grading.grades[2].error, HasSubstr("two different links"));
}

TEST(Grading, GivesNothingForPickingEveryCause) {
  const Challenge challenge = ChallengeWith(R"(, "causes": ["too-small", "linear-model"])");
  EXPECT_EQ(PointsForCauses(challenge, {Cause::kTooSmall}), 0.5);
  std::set<Cause> all;
  for (const CauseText& text : AllCauses()) all.insert(text.cause);
  EXPECT_EQ(PointsForCauses(challenge, all), 0);
}

TEST(Confirmation, FindsTheSmallestAnswerOrSaysThatThereIsNone) {
  const auto summary = [](const std::string& more) {
    ThreadRunner runner({.count = 2});
    Confirmation confirmation;
    ConfirmChallenge(ChallengeWith(more), 400, runner, confirmation);
    return SummaryOf(confirmation);
  };
  EXPECT_THAT(summary(""), HasSubstr("solved with 1 change."));
  EXPECT_THAT(summary(R"(, "goal": "test_loss<=2")"), HasSubstr("as it stands"));
  EXPECT_THAT(summary(R"(, "goal": "test_loss<0")"), HasSubstr("no answer"));
}

TEST(Lessons, EachChallengeFailsAsGivenAndIsSolvedUnderItsOwnRules) {
  size_t with_goal = 0;
  for (const auto& file : std::filesystem::directory_iterator(NNLAB_SOURCE_FOLDER "/lessons")) {
    SCOPED_TRACE(file.path());
    const Lesson lesson = ReadLesson(ReadProjectFile("lessons/" + file.path().filename().string()));
    if (!lesson.challenge || lesson.challenge->goals.empty()) continue;
    ++with_goal;
    const Grading grading = Graded(*lesson.challenge, {WriteLink(lesson.challenge->setup),
                                                       WriteLink(lesson.solution.value())});
    EXPECT_EQ(VerdictOf(*lesson.challenge, grading.grades[0]), "misses the goal");
    EXPECT_EQ(VerdictOf(*lesson.challenge, grading.grades[1]), "solved");
  }
  EXPECT_GE(with_goal, 4);
}

TEST(Lessons, PutTheirFiguresNumbersInTheirText) {
  const auto text_of = [](const std::string& text) {
    const Lesson lesson = ReadLesson(
        R"({"nnlab_lesson": 1, "sections": [{"text": ")" + text +
        R"(", "figure": {"kind": "table", "rows": [{"set": "initZero=true&epochs=0"}]}}]})");
    ThreadRunner runner({});
    LessonOutcomes outcomes;
    RunLesson(lesson, runner, outcomes);
    return LessonJson(lesson, outcomes)["sections"][0]["text"].get<std::string>();
  };
  EXPECT_EQ(text_of("It is {0/median/test_loss}."), "It is 0.50.");
  EXPECT_THAT([&] { text_of("{1/median/test_loss}"); }, RefusesWith("does not have"));
}

}  // namespace
}  // namespace nnlab
