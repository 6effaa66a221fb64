#include "nnlab/report/studies.h"

#include <fmt/chrono.h>

#include <algorithm>
#include <map>

#include "nnlab/numeric/statistics.h"
#include "nnlab/report/csv.h"
#include "nnlab/setup/setting_rows.h"

namespace nnlab {
namespace {

constexpr size_t kStudyCurveSpan = 10;  // Questions that a smoothed point pools.
constexpr std::array kVerdictWords = {"unfinished", "passed", "failed"};

const std::string& NetworkName(size_t network) { return PresetName(kStringPresets[network]); }

double RightCount(const AnswerMarks& marks) {
  return static_cast<double>(std::count(marks.begin(), marks.end(), true));
}

// `lead` is right less wrong so far. `recent` is the share right in the window before each answer.
Json PerformanceJson(const HumanTest& test, const AnswerMarks& marks) {
  const auto window = static_cast<size_t>(test.rule.window);
  std::vector<int> right = {0};
  std::vector<int> lead;
  std::vector<double> recent;
  for (size_t done = 0; done < marks.size(); ++done) {
    right.push_back(right[done] + (marks[done] ? 1 : 0));
    lead.push_back(2 * right.back() - static_cast<int>(done + 1));
    recent.push_back(done < window ? test.chance()
                                   : (right[done] - right[done - window]) / double(window));
  }
  const TestStanding standing = StandingOf(test.rule, marks);
  return {{"passed", standing.verdict == TestVerdict::kPassed},
          {"questions", standing.questions},
          {"highest_score", standing.highest_score},
          {"right", right.back()},
          {"lead", lead},
          {"recent", recent}};
}

// Right answers and all answers at each question, over the sittings that got that far.
struct LearningTally {
  std::vector<double> right;
  std::vector<double> asked;

  void Add(const AnswerMarks& marks) {
    right.resize(std::max(right.size(), marks.size()));
    asked.resize(right.size());
    for (size_t question = 0; question < marks.size(); ++question) {
      right[question] += marks[question] ? 1 : 0;
      ++asked[question];
    }
  }

  // The share right at each question and the span - 1 before it.
  std::vector<double> Shares(size_t span) const {
    std::vector<double> shares;
    double pooled_right = 0;
    double pooled_asked = 0;
    for (size_t question = 0; question < right.size(); ++question) {
      pooled_right += right[question] - (question < span ? 0 : right[question - span]);
      pooled_asked += asked[question] - (question < span ? 0 : asked[question - span]);
      shares.push_back(pooled_right / pooled_asked);
    }
    return shares;
  }

  Json CurveJson(std::string_view name) const {
    const double accuracy = right.empty() ? NAN : Mean(right) / Mean(asked);
    return {{"name", name},
            {"accuracy", accuracy},
            {"by_question", Shares(1)},
            {"smoothed", Shares(kStudyCurveSpan)}};
  }
};

void AddLearningCurves(std::span<const Sitting> sittings, Json& results) {
  LearningTally people;
  std::array<LearningTally, kStringPresets.size()> networks;
  for (const Sitting& sitting : sittings) {
    people.Add(MarksOf(sitting.answers));
    for (size_t network = 0; network < networks.size(); ++network) {
      networks[network].Add(sitting.networks[network]);
    }
  }
  Json curves = Json::array({people.CurveJson("people")});
  for (size_t network = 0; network < networks.size(); ++network) {
    curves.push_back(networks[network].CurveJson(NetworkName(network)));
  }
  results["answers_by_question"] = std::vector<int>(people.asked.begin(), people.asked.end());
  results["curves"] = std::move(curves);
}

// A row of each table, for JSON and CSV alike. Sittings are numbered from 1.
class StudyRows {
 public:
  explicit StudyRows(const HumanTest& test) : test_(test) {}

  Json OfSitting(size_t number, const Sitting& sitting) {
    const AnswerMarks marks = MarksOf(sitting.answers);
    const TestStanding standing = StandingOf(test_.rule, marks);
    const bool finished = standing.verdict != TestVerdict::kGoingOn;
    return {{"session", number},
            {"participant", sitting.participant},
            {"attempt", sitting.participant.empty() ? 1 : ++attempts_[sitting.participant]},
            {"result", kVerdictWords[static_cast<size_t>(standing.verdict)]},
            {"questions", marks.size()},
            {"right", static_cast<int>(RightCount(marks))},
            {"highest_score", standing.highest_score},
            {"code", sitting.code},
            {"started_at", IsoTime(sitting.started_at)},
            {"finished_at", finished ? Json(IsoTime(sitting.answers.back().answered_at)) : Json()}};
  }

  Json OfAnswer(const Sitting& sitting, size_t index) const {
    const HumanAnswer& answer = sitting.answers[index];
    Json row = {{"question", index + 1},
                {"string", answer.string.text},
                {"scheme", test_.schemes[answer.string.scheme].name},
                {"choice", test_.schemes[answer.choice].name},
                {"right", answer.choice == answer.string.scheme},
                {"milliseconds", answer.milliseconds ? Json(*answer.milliseconds) : Json()},
                {"answered_at", IsoTime(answer.answered_at)}};
    for (size_t network = 0; network < sitting.networks.size(); ++network) {
      row[NetworkName(network) + "_right"] = static_cast<bool>(sitting.networks[network][index]);
    }
    return row;
  }

 private:
  const HumanTest& test_;
  std::map<std::string, int> attempts_;
};

void EndStudyTitles(const Json& row, CsvWriter& csv) {
  for (const auto& cell : row.items()) csv.Text(cell.key());
  csv.EndRow();
}

void EndStudyRow(const Json& row, CsvWriter& csv) {
  for (const Json& cell : row) {
    if (cell.is_string()) {
      csv.Text(cell.get_ref<const std::string&>());
    } else if (cell.is_boolean()) {
      csv.Number(cell.get<bool>() ? 1 : 0);
    } else {
      csv.Number(cell.is_null() ? NAN : cell.get<double>());
    }
  }
  csv.EndRow();
}

}  // namespace

std::string IsoTime(int64_t milliseconds) {
  return fmt::format("{:%FT%T}.{:03}Z", fmt::gmtime(static_cast<std::time_t>(milliseconds / 1000)),
                     milliseconds % 1000);
}

Json OutlineJson(const HumanTest& test) {
  std::vector<std::string> names;
  for (const Scheme& scheme : test.schemes) names.push_back(scheme.name);
  return {{"names", names},
          {"length", test.length},
          {"window", test.rule.window},
          {"threshold", test.rule.threshold},
          {"questions", test.rule.questions},
          {"chance", test.chance()}};
}

Json EndScreenJson(const HumanTest& test, double guessing, const Sitting& sitting) {
  Json screen = PerformanceJson(test, MarksOf(sitting.answers));
  screen["guessing"] = guessing;
  Json networks = Json::array();
  for (const AnswerMarks& marks : sitting.networks) {
    Json network = PerformanceJson(test, marks);
    network["model"] = NetworkName(networks.size());
    networks.push_back(std::move(network));
  }
  screen["networks"] = std::move(networks);
  return screen;
}

Json StudyResultsJson(const HumanTest& test, std::span<const Sitting> sittings, bool with_answers) {
  StudyRows rows(test);
  Json sessions = Json::array();
  std::vector<double> to_pass;
  size_t finished = 0;
  for (const Sitting& sitting : sittings) {
    const TestStanding standing = StandingOf(test.rule, MarksOf(sitting.answers));
    if (standing.verdict != TestVerdict::kGoingOn) ++finished;
    if (standing.verdict == TestVerdict::kPassed) to_pass.push_back(double(standing.questions));
    Json row = rows.OfSitting(sessions.size() + 1, sitting);
    if (with_answers) {
      Json& answers = row["answers"] = Json::array();
      while (answers.size() < sitting.answers.size()) {
        answers.push_back(rows.OfAnswer(sitting, answers.size()));
      }
    }
    sessions.push_back(std::move(row));
  }
  Json results = {{"participants", sittings.size()}, {"finished", finished},
                  {"passed", to_pass.size()},        {"pass_rate", nullptr},
                  {"pass_rate_interval", nullptr},   {"questions_to_pass", nullptr}};
  if (finished > 0) {
    const double rate = static_cast<double>(to_pass.size()) / static_cast<double>(finished);
    const Interval interval = ShareInterval(rate, static_cast<double>(finished));
    results["pass_rate"] = rate;
    results["pass_rate_interval"] = {interval.low, interval.high};
  }
  if (!to_pass.empty()) {
    results["questions_to_pass"] = {
        {"mean", Mean(to_pass)}, {"median", Median(to_pass)}, {"sd", StandardDeviation(to_pass)}};
  }
  AddLearningCurves(sittings, results);
  results["sessions"] = std::move(sessions);
  return results;
}

std::string SittingsCsv(const HumanTest& test, std::span<const Sitting> sittings) {
  StudyRows rows(test);
  CsvWriter csv;
  EndStudyTitles(rows.OfSitting(0, {}), csv);
  size_t number = 0;
  for (const Sitting& sitting : sittings) EndStudyRow(rows.OfSitting(++number, sitting), csv);
  return csv.Finish();
}

std::string AnswersCsv(const HumanTest& test, std::span<const Sitting> sittings) {
  const StudyRows rows(test);
  CsvWriter csv;
  const Sitting blank = {
      .answers = {HumanAnswer()},
      .networks = std::vector<AnswerMarks>(kStringPresets.size(), AnswerMarks(1))};
  EndStudyTitles(rows.OfAnswer(blank, 0), csv.Text("session").Text("participant"));
  double number = 0;
  for (const Sitting& sitting : sittings) {
    ++number;
    for (size_t index = 0; index < sitting.answers.size(); ++index) {
      EndStudyRow(rows.OfAnswer(sitting, index), csv.Number(number).Text(sitting.participant));
    }
  }
  return csv.Finish();
}

}  // namespace nnlab
