#include "nnlab/report/classroom.h"

#include "nnlab/report/csv.h"
#include "nnlab/report/runs.h"
#include "nnlab/setup/link.h"

namespace nnlab {
namespace {

double RoundedPoints(double points) { return std::round(points * 100) / 100; }

// A fix that is not run has no showing, and the table has empty cells for it.
Metrics MedianOrNone(const Grade& grade) {
  return grade.showing ? grade.showing->median : Metrics();
}

Metrics OwnSeedOrNone(const Grade& grade) {
  return grade.showing ? grade.showing->runs.front() : Metrics();
}

double PassRateOrNone(const Grade& grade) {
  return grade.showing ? grade.showing->passes.Rate() : kNoValue;
}

std::string GradedLink(const Grade& grade) {
  return grade.review.experiment ? WriteLink(grade.review.experiment->setup()) : "";
}

Json SeedsJson(const Challenge& challenge, const Showing& showing) {
  Json runs = Json::array();
  const Goal& goal = challenge.goals.back();
  for (const Metrics& metrics : showing.runs) {
    runs.push_back({{"seed", NthSeed(challenge.setup, runs.size())},
                    {"value", metrics[goal.metric]},
                    {"passes", goal.MetBy(metrics)}});
  }
  return runs;
}

}  // namespace

Metric GoalMetricOf(const Challenge& challenge) {
  return challenge.goals.empty() ? Metric::kTestLoss : challenge.goals.back().metric;
}

double HeadlineValue(const Challenge& challenge, const Grade& grade) {
  return (challenge.pass_share ? MedianOrNone(grade)
                               : OwnSeedOrNone(grade))[GoalMetricOf(challenge)];
}

std::string HeadlineOf(const Challenge& challenge) {
  return (challenge.pass_share ? "median " : "") + InWords(GoalMetricOf(challenge));
}

Texts ChangesInWords(const Challenge& challenge, const Review& review) {
  Texts words;
  for (const Edit& change : review.changes) words.push_back(InWords(challenge.setup, change));
  return words;
}

Json ToJson(const Challenge& challenge) {
  return {{"file", Json::parse(WriteChallenge(challenge))},
          {"students_link", WriteChallengeLink(StudentsCopy(challenge))},
          {"teachers_link", WriteChallengeLink(challenge)},
          {"fingerprint", FingerprintOf(challenge)},
          {"goal", GoalInWords(challenge)},
          {"rules", RulesInWords(challenge)},
          {"warnings", challenge.warnings}};
}

Json ReviewJson(const Challenge& challenge, const Review& review) {
  Json edits = Json::object();
  for (const Edit& change : review.changes) edits[change.key] = change.value;
  return {{"rules_broken", review.rules_broken},
          {"changes", review.changes.size()},
          {"edits", std::move(edits)},
          {"changes_in_words", ChangesInWords(challenge, review)},
          {"notes", review.notes}};
}

Json GradeJson(const Challenge& challenge, const Grade& grade) {
  Json json = {{"name", grade.submission.name},
               {"line", grade.submission.line},
               {"verdict", VerdictOf(challenge, grade)},
               {"solved", grade.solved},
               {"error", grade.error.empty() ? Json() : Json(grade.error)}};
  json.update(ReviewJson(challenge, grade.review));
  if (!grade.error.empty()) json["changes"] = nullptr;
  json.update({{"link", grade.review.experiment ? Json(GradedLink(grade)) : Json()},
               {"value", HeadlineValue(challenge, grade)},
               {"median", ToJson(MedianOrNone(grade))},
               {"own_seed", ToJson(OwnSeedOrNone(grade))},
               {"pass_rate", PassRateOrNone(grade)},
               {"runs", grade.showing ? SeedsJson(challenge, *grade.showing) : Json::array()},
               {"causes", NamesOf(grade.answer.causes)},
               {"hints_seen", grade.answer.hints_seen},
               {"explanation", grade.answer.explanation},
               {"points", RoundedPoints(grade.points.Sum())},
               {"points_for",
                {{"causes", RoundedPoints(grade.points.causes)},
                 {"fix", RoundedPoints(grade.points.fix)}}}});
  return json;
}

Json ToJson(const Grading& grading) {
  Json json = {{"challenge", ToJson(grading.challenge)},
               {"metric", HeadlineOf(grading.challenge)},
               {"summary", SummaryOf(grading)},
               {"warnings", grading.warnings},
               {"answers", Json::array()}};
  for (const Grade& grade : grading.grades) {
    json["answers"].push_back(GradeJson(grading.challenge, grade));
  }
  return json;
}

Json ToJson(const Confirmation& confirmation, const Challenge& challenge) {
  const auto graded = [&](const std::optional<Grade>& grade) {
    return grade ? GradeJson(challenge, *grade) : Json();
  };
  return {{"finished", confirmation.finished},
          {"summary", SummaryOf(confirmation)},
          {"given", graded(confirmation.given)},
          {"solution", graded(confirmation.solution)}};
}

std::string GradesCsv(const Grading& grading) {
  const Challenge& challenge = grading.challenge;
  const Metric metric = GoalMetricOf(challenge);
  CsvWriter csv;
  for (const char* heading :
       {"name", "verdict", "points", "cause_points", "fix_points", "explanation_points",
        "explanation", "causes", "rules_broken", "changes", "edits", "pass_rate"}) {
    csv.Text(heading);
  }
  csv.Text(std::string("median_") + NameOf(metric)).Text(std::string("own_seed_") + NameOf(metric));
  for (const char* heading : {"hints_seen", "notes", "error", "line", "link"}) csv.Text(heading);
  for (const std::string& heading : grading.other_headings) csv.Text(heading);
  csv.EndRow();
  for (const Grade& grade : grading.grades) {
    const Review& review = grade.review;
    csv.Text(grade.submission.name).Text(VerdictOf(challenge, grade));
    for (const double points : {grade.points.Sum(), grade.points.causes, grade.points.fix}) {
      csv.Number(RoundedPoints(points));
    }
    csv.Text("").Text(grade.answer.explanation).Text(Join(NamesOf(grade.answer.causes), " "));
    csv.Text(Join(review.rules_broken, " "));
    csv.Number(grade.error.empty() ? static_cast<double>(review.changes.size()) : kNoValue);
    csv.Text(Join(ChangesInWords(challenge, review), "; ")).Number(PassRateOrNone(grade));
    csv.Number(MedianOrNone(grade)[metric]).Number(OwnSeedOrNone(grade)[metric]);
    csv.Number(static_cast<double>(grade.answer.hints_seen)).Text(Join(review.notes, " "));
    csv.Text(grade.error).Number(static_cast<double>(grade.submission.line));
    csv.Text(grade.submission.link);
    for (const std::string& cell : grade.submission.others) csv.Text(cell);
    csv.EndRow();
  }
  // Without this mark, Excel reads students' names in the machine's own encoding.
  return "\ufeff" + csv.Finish();
}

}  // namespace nnlab
