#include "server/studies.h"

#include "nnlab/setup/text.h"
#include "server/site.h"
#include "server/store.h"

namespace nnlab::server {
namespace {

constexpr size_t kShortTextBytes = 200;
constexpr size_t kStudyIdLetters = 10;

Json SummaryOf(Database& store, const Study& study) {
  Cursor counts = store.Query(
      "SELECT count(*), sum(code != ''), sum(length(marks)) FROM sessions WHERE study = ?",
      study.id);
  counts.Next();
  return {{"id", study.id},
          {"name", study.name},
          {"open", study.open},
          {"created_at", IsoTime(study.created_at)},
          {"path", fmt::format("{}?study={}", kParticipantPage, study.id)},
          {"participants", counts.Integer(0)},
          {"finished", counts.Integer(1)},
          {"answers", counts.Integer(2)}};
}

Json WarningsOn(const Study& study) {
  const std::vector<std::string> known = PublicSchemes(study.test.schemes);
  if (known.empty()) return Json::array();
  return Json::array({fmt::format(
      "The rules of {} are built into nnlab, so they are public and a participant can look them "
      "up. Write your own schemes if that matters.",
      ListInWords(known, "and"))});
}

}  // namespace

std::string ShortText(std::string_view what, std::string_view text) {
  if (text.size() <= kShortTextBytes) return std::string(Trim(text));
  throw InputError("The {} is longer than the limit of {} bytes.", what, kShortTextBytes);
}

Study LoadStudy(Database& store, const std::string& id) {
  Cursor row = store.Query(
      "SELECT name, code, schemes, length, window_size, threshold, questions, id, revision, open, "
      "created_at, guessing FROM studies WHERE id = lower(?)",
      id);
  if (!row.Next()) throw Refusal(404, fmt::format("There is no study with the id {}.", Quote(id)));
  HumanTest test = {ReadSchemeFile(row.Text(2)), row.Int(3), {row.Int(4), row.Int(5), row.Int(6)}};
  return {{row.Text(0), row.Text(1), std::move(test)},
          row.Text(7),
          row.Integer(8),
          row.Int(9) != 0,
          row.Integer(10),
          row.Real(11)};
}

std::vector<HumanAnswer> LoadAnswers(Database& store, int64_t session) {
  std::vector<HumanAnswer> answers;
  Cursor row = store.Query(
      "SELECT text, scheme, choice, answered_at, milliseconds FROM answers WHERE session = ? "
      "ORDER BY number",
      session);
  while (row.Next()) {
    answers.push_back({{row.Text(0), static_cast<size_t>(row.Integer(1))},
                       static_cast<size_t>(row.Integer(2)),
                       row.Integer(3)});
    if (!row.IsNull(4)) answers.back().milliseconds = row.Int(4);
  }
  return answers;
}

Json Studies::List() {
  Json studies = Json::array();
  Cursor row = store_.Query("SELECT id FROM studies ORDER BY created_at DESC");
  while (row.Next()) studies.push_back(SummaryOf(store_, LoadStudy(store_, row.Text(0))));
  return {{"studies", std::move(studies)}};
}

Json Studies::Describe(const std::string& id) {
  const Study study = LoadStudy(store_, id);
  Json description = SummaryOf(store_, study);
  description.update(OutlineJson(study.test));
  description["schemes"] = TextOfSchemes(study.test.schemes);
  description["code"] = study.code;
  description["guessing"] = study.guessing;
  description["warnings"] = WarningsOn(study);
  return description;
}

// The scripts are stored even if they are built in, so that no later release can change them.
void Studies::Save(const std::string& id, const StudyPlan& plan, double guessing) {
  const std::string name = ShortText("name", plan.name);
  if (name.empty()) throw InputError("A study needs a name. Its participants will see it.");
  const HumanTest& test = plan.test;
  const std::string schemes = WriteSchemeFile(test.schemes, -1);
  ReadSchemeFile(schemes);  // Written out in full, they may be past the limit for reading.
  store_.Run(
      "INSERT INTO studies VALUES (?1, 1, 1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10) ON CONFLICT DO "
      "UPDATE SET revision = revision + 1, name = ?3, code = ?4, length = ?5, window_size = ?6, "
      "threshold = ?7, questions = ?8, guessing = ?9, schemes = ?10",
      id, MillisecondsNow(), name, ShortText("code", plan.code), test.length, test.rule.window,
      test.rule.threshold, test.rule.questions, guessing, schemes);
}

Json Studies::Create(const StudyPlan& plan) {
  const std::string id = Lower(RandomCode(kStudyIdLetters));
  Save(id, plan, PassChance(plan.test.rule, plan.test.chance()));
  return Describe(id);
}

Json Studies::Edit(const std::string& id, const StudyPlan& plan) {
  const double guessing = PassChance(plan.test.rule, plan.test.chance());
  Transaction transaction(store_, Transaction::Kind::kWrite);
  const Study study = LoadStudy(store_, id);
  if (plan.test != study.test) {
    if (SummaryOf(store_, study)["answers"] != 0) {
      throw Refusal(409, "This study has answers, so its rules cannot change. Create a new one.");
    }
    // Their first strings came from the old rules.
    store_.Run("DELETE FROM sessions WHERE study = ?", study.id);
  }
  Save(study.id, plan, guessing);
  transaction.Commit();
  return Describe(id);
}

Json Studies::SetOpen(const std::string& id, bool open) {
  store_.Run("UPDATE studies SET open = ? WHERE id = ?", open ? 1 : 0, LoadStudy(store_, id).id);
  return Describe(id);
}

void Studies::Delete(const std::string& id) {
  store_.Run("DELETE FROM studies WHERE id = ?", LoadStudy(store_, id).id);
}

std::vector<Sitting> Studies::Sittings(const Study& study, bool with_networks) {
  std::vector<Sitting> sittings;
  std::vector<std::string> tokens;
  Cursor row = store_.Query(
      "SELECT participant, code, started_at, id, token FROM sessions WHERE study = ? ORDER BY id",
      study.id);
  while (row.Next()) {
    sittings.push_back(
        {row.Text(0), row.Text(1), row.Integer(2), LoadAnswers(store_, row.Integer(3))});
    tokens.push_back(study.id + row.Text(4));
  }
  if (!with_networks) return sittings;
  auto known = std::exchange(networks_, {});
  for (size_t index = 0; index < sittings.size(); ++index) {
    Sitting& sitting = sittings[index];
    sitting.networks = std::move(known[tokens[index]]);
    if (sitting.networks.empty() || sitting.networks.front().size() != sitting.answers.size()) {
      sitting.networks = NetworkMarks(study.test, sitting.answers);
    }
    networks_[tokens[index]] = sitting.networks;
  }
  return sittings;
}

Json Studies::Results(const std::string& id, bool with_answers) {
  const Transaction snapshot(store_, Transaction::Kind::kRead);
  const Study study = LoadStudy(store_, id);
  Json results = {{"version", 1}, {"study", Describe(id)}};
  Json figures = StudyResultsJson(study.test, Sittings(study, true), with_answers);
  for (const auto& figure : figures.items()) results[figure.key()] = std::move(figure.value());
  return results;
}

std::string Studies::Csv(const std::string& id, StudyTable table) {
  const Transaction snapshot(store_, Transaction::Kind::kRead);
  const Study study = LoadStudy(store_, id);
  if (table == StudyTable::kAnswers) return AnswersCsv(study.test, Sittings(study, true));
  return SittingsCsv(study.test, Sittings(study, false));
}

}  // namespace nnlab::server
