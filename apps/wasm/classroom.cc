// Challenges, answers, grading and lessons. A challenge travels as the text of its file or link.
#include "nnlab/report/classroom.h"

#include "nnlab/report/lessons.h"
#include "nnlab/setup/link.h"
#include "wasm/api.h"

namespace nnlab::wasm {
namespace {

Challenge ChallengeOfRequest(const Json& request) {
  return ReadChallenge(request["challenge"].get<std::string>());
}

// With the controls that the lab is to lock, and the values that it is to offer.
Json OpenChallengeCall(const Json& request) {
  const Challenge challenge = ChallengeOfRequest(request);
  Json json = ToJson(challenge);
  json["locked"] = Json::array();
  json["allowed"] = Json::object();
  // Where there is only something to explain, any experiment may help.
  if (challenge.goals.empty()) return json;
  for (const Setting& setting : SettingsOf(challenge.setup.preset)) {
    if (setting.role == Setting::Role::kDisplay || setting.key == "seed") continue;
    Freedom freedom = FreedomOf(challenge.rules, challenge.setup, setting);
    const std::string own = setting.field.write(challenge.setup);
    const bool required = challenge.rules.required_inputs.contains(setting.key) && own == "true";
    if (freedom.values.empty() || required) {
      json["locked"].push_back(setting.key);
    } else if (freedom.complete) {
      if (std::count(freedom.values.begin(), freedom.values.end(), own) == 0) {
        freedom.values.push_back(own);
      }
      json["allowed"][setting.key] = freedom.values;
    }
  }
  return json;
}

// The settings that an author can leave open.
Json OpenSettingsCall(const Json& request) {
  const Challenge challenge = ChallengeOfRequest(request);
  Json json = Json::array();
  for (const Setting& setting : SettingsOf(challenge.setup.preset)) {
    if (FreedomOf(challenge.rules, challenge.setup, setting).values.empty()) continue;
    json.push_back({{"key", setting.key},
                    {"label", setting.label},
                    {"input", IsInputKey(setting.key)},
                    {"flag", setting.field.kind == Field::Kind::kFlag}});
  }
  return json;
}

Json CausesCall(const Json& /*request*/) {
  Json json = Json::array();
  for (const CauseText& text : AllCauses()) {
    json.push_back({{"name", text.name}, {"title", text.title}, {"description", text.description}});
  }
  return json;
}

Json WriteAnswerCall(const Json& request) {
  const Challenge challenge = ChallengeOfRequest(request);
  nnlab::Answer answer = {.setup = ReadLink(request["link"].get<std::string>()).setup,
                          .explanation = request["explanation"],
                          .hints_seen = request["hints"],
                          .challenge = FingerprintOf(challenge)};
  for (const std::string name : request["causes"]) answer.causes.insert(FindCause(name).value());
  const std::string link = WriteAnswerLink(answer);
  Json json = ReviewJson(challenge, ReviewAnswer(challenge, ReadAnswer(link)));
  json["link"] = link;
  json["cause_points"] = PointsForCauses(challenge, answer.causes);
  return json;
}

Json ReadAnswerCall(const Json& request) {
  const nnlab::Answer answer = ReadAnswer(request["link"].get<std::string>());
  return {{"link", WriteLink(answer.setup)},
          {"causes", NamesOf(answer.causes)},
          {"explanation", answer.explanation},
          {"warnings", answer.warnings}};
}

// Grades the table of `answers`, or the one `link`.
void GradeWork(const Json& request, Runner& runner, Grading& grading) {
  const Sheet sheet = request.contains("link")
                          ? Sheet{{{.link = request["link"]}}}
                          : ReadSheet(Table("The answers", request["answers"]),
                                      {request["name_column"], request["link_column"],
                                       request["explanation_column"]});
  GradeAnswers(ChallengeOfRequest(request), sheet, runner, grading);
}

Json ShowGrading(const Grading& grading) {
  if (!grading.finished) return {};
  Json json = ToJson(grading);
  json["csv"] = GradesCsv(grading);
  return json;
}

void ConfirmWork(const Json& request, Runner& runner, Json& result) {
  const Challenge challenge = ChallengeOfRequest(request);
  Confirmation confirmation;
  ConfirmChallenge(challenge, request["budget"], runner, confirmation);
  result = ToJson(confirmation, challenge);
}

struct LessonSoFar {
  Lesson lesson;
  LessonOutcomes outcomes;
};

void LessonWork(const Json& request, Runner& runner, LessonSoFar& so_far) {
  so_far.lesson = ReadLesson(request["lesson"].get<std::string>(), request.value("seeds", 0));
  RunLesson(so_far.lesson, runner, so_far.outcomes);
}

const Call kChallengeOpen("challenge.open", OpenChallengeCall);
const Call kChallengeSettings("challenge.settings", OpenSettingsCall);
const Call kChallengeCauses("challenge.causes", CausesCall);
const Call kAnswerWrite("answer.write", WriteAnswerCall);
const Call kAnswerRead("answer.read", ReadAnswerCall);
const Work kGradeWork("grade", GradeWork, ShowGrading);
const Work kConfirmWork(
    "challenge.confirm", ConfirmWork, +[](const Json& json) { return json; });
const Work kLessonWork(
    "lesson", LessonWork,
    +[](const LessonSoFar& so_far) { return LessonJson(so_far.lesson, so_far.outcomes); });

}  // namespace
}  // namespace nnlab::wasm
