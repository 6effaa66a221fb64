#include "server/sessions.h"

#include "nnlab/setup/text.h"
#include "server/store.h"

namespace nnlab::server {
namespace {

// Room for several lecture halls behind one address or proxy.
constexpr int kStartsInPeriod = 2000;
constexpr int kStartPeriodMinutes = 10;
constexpr int kSessionsInStudy = 50'000;
constexpr size_t kFewestTokenBytes = 16;
constexpr size_t kMostTokenBytes = 64;
constexpr size_t kCodeLetters = 8;
constexpr size_t kSeedLetters = 16;

// Each string has a fresh seed, so nothing that a participant has seen predicts the next.
LabelledString DrawQuestion(const StringMaker& maker) {
  try {
    return maker.Draw(Stream(RandomCode(kSeedLetters), "question"), 1).front();
  } catch (const InputError& error) {
    throw std::runtime_error(error.what());  // It quotes the rules, so it is for the log alone.
  }
}

}  // namespace

const Sessions::Running& Sessions::RunningOf(const std::string& study_id, int64_t revision) {
  const auto found = running_.find(study_id);
  if (found != running_.end() && found->second.study.revision == revision) return found->second;
  Study study = LoadStudy(store_, study_id);
  StringMaker maker(study.test.schemes, study.test.length);
  const std::string id = study.id;
  return running_.insert_or_assign(id, Running{std::move(study), std::move(maker)}).first->second;
}

const Sessions::Running& Sessions::Latest(const std::string& study_id) {
  const std::string id = Lower(study_id);
  return RunningOf(id, store_.Count("SELECT revision FROM studies WHERE id = ?", id));
}

std::optional<Sessions::Session> Sessions::Find(const std::string& token) {
  Cursor row = store_.Query(
      "SELECT sessions.id, study, revision, marks, text, scheme, sessions.code FROM sessions "
      "JOIN studies ON studies.id = study WHERE token = ?",
      token);
  if (!row.Next()) return std::nullopt;
  return Session{row.Integer(0),
                 &RunningOf(row.Text(1), row.Integer(2)),
                 row.Text(3),
                 {row.Text(4), static_cast<size_t>(row.Integer(5))},
                 row.Text(6)};
}

Sessions::Session Sessions::Expect(const std::string& token) {
  if (std::optional<Session> session = Find(token)) return std::move(*session);
  throw Refusal(404, "This study was changed or deleted. Reload the page.");
}

Json Sessions::StateOf(const Session& session) {
  if (!session.code.empty()) return {{"question", nullptr}, {"code", session.code}};
  return {{"question", {{"number", session.marks.size() + 1}, {"text", session.question.text}}},
          {"code", nullptr}};
}

Json Sessions::Introduce(const std::string& study_id) {
  const Study& study = Latest(study_id).study;
  Json outline = OutlineJson(study.test);
  outline["name"] = study.name;
  outline["open"] = store_.Count("SELECT open FROM studies WHERE id = ?", study.id) != 0;
  return outline;
}

void Sessions::Admit(const std::string& study_id, const std::string& peer) {
  if (store_.Count("SELECT open FROM studies WHERE id = ?", study_id) == 0) {
    throw Refusal(403, "This study is closed.");
  }
  const int64_t period = MillisecondsNow() / (int64_t{kStartPeriodMinutes} * 60'000);
  if (std::exchange(period_, period) != period) starts_.clear();
  if (starts_[peer] >= kStartsInPeriod) {
    throw Refusal(429, fmt::format("{} people have just started from this address, which is the "
                                   "limit. Try again in {} minutes.",
                                   kStartsInPeriod, kStartPeriodMinutes));
  }
  ++starts_[peer];
  // Counting walks over every session, while the span of their ids is two look-ups and no less.
  const int64_t span = 1 + store_.Count("SELECT max(id) FROM sessions WHERE study = ?", study_id) -
                       store_.Count("SELECT min(id) FROM sessions WHERE study = ?", study_id);
  if (span >= kSessionsInStudy &&
      store_.Count("SELECT count(*) FROM sessions WHERE study = ?", study_id) >= kSessionsInStudy) {
    throw Refusal(403,
                  fmt::format("This study is full: the limit is {} people.", kSessionsInStudy));
  }
}

Json Sessions::Start(const std::string& study_id, const std::string& token,
                     const std::string& participant, const std::string& peer) {
  if (token.size() < kFewestTokenBytes || token.size() > kMostTokenBytes) {
    throw InputError("A token has {} to {} characters.", kFewestTokenBytes, kMostTokenBytes);
  }
  if (const std::optional<Session> session = Find(token)) return StateOf(*session);
  const std::string id = ShortText("participant's id", participant);
  const Running& running = Latest(study_id);
  Admit(running.study.id, peer);
  const Session session = {.question = DrawQuestion(running.maker)};
  store_.Run("INSERT INTO sessions VALUES (NULL, ?, ?, ?, ?, '', ?, ?, '')", token,
             running.study.id, id, MillisecondsNow(), session.question.text,
             session.question.scheme);
  return StateOf(session);
}

Json Sessions::Answer(const std::string& token, int number, int choice,
                      std::optional<int> milliseconds) {
  Session session = Expect(token);
  const Study& study = session.running->study;
  if (choice < 0 || choice >= std::ssize(study.test.schemes)) {
    throw InputError("A choice is 0 to {}.", study.test.schemes.size() - 1);
  }
  if (milliseconds.value_or(0) < 0) throw InputError("A time cannot be negative.");
  if (session.code.empty() && number == std::ssize(session.marks) + 1) {
    const LabelledString asked = std::exchange(session.question, {});
    session.marks += static_cast<size_t>(choice) == asked.scheme ? '1' : '0';
    AnswerMarks marks;
    for (const char mark : session.marks) marks.push_back(mark == '1');
    if (StandingOf(study.test.rule, marks).verdict == TestVerdict::kGoingOn) {
      session.question = DrawQuestion(session.running->maker);
    } else {
      session.code = study.code.empty() ? RandomCode(kCodeLetters) : study.code;
    }
    store_.Run("INSERT INTO answers VALUES (?, ?, ?, ?, ?, ?, ?)", session.id, number, asked.text,
               asked.scheme, choice, MillisecondsNow(), milliseconds);
    store_.Run("UPDATE sessions SET marks = ?, text = ?, scheme = ?, code = ? WHERE id = ?",
               session.marks, session.question.text, session.question.scheme, session.code,
               session.id);
  }
  // The reply comes from what is stored, so a repeated answer gets what the first one got.
  Cursor stored = store_.Query(
      "SELECT choice, scheme FROM answers WHERE session = ? AND number = ?", session.id, number);
  if (!stored.Next()) throw Refusal(409, "That question has not been asked. Reload the page.");
  Json reply = StateOf(session);
  reply["choice"] = stored.Integer(0);
  reply["scheme"] = stored.Integer(1);
  return reply;
}

Json Sessions::EndScreen(const std::string& token) {
  const Session session = Expect(token);
  if (session.code.empty()) throw Refusal(409, "The test has not ended.");
  const Study& study = session.running->study;
  Sitting sitting = {.answers = LoadAnswers(store_, session.id)};
  sitting.networks = NetworkMarks(study.test, sitting.answers);
  return EndScreenJson(study.test, study.guessing, sitting);
}

}  // namespace nnlab::server
