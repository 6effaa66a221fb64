// What the owner of a store can do, from the command line or from the owner's page.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "nnlab/report/studies.h"
#include "nnlab/setup/error.h"
#include "server/database.h"

namespace nnlab::server {

// Bad input for which HTTP has a status of its own.
class Refusal : public InputError {
 public:
  Refusal(unsigned status, const std::string& message)
      : InputError("{}", message), status(status) {}
  unsigned status;
};

// A name, an id or a code from outside. Throws an InputError if it is too long.
std::string ShortText(std::string_view what, std::string_view text);

struct StudyPlan {
  std::string name;
  std::string code;  // For every finisher. If it is empty, each gets a code of their own.
  HumanTest test;
};

struct Study : StudyPlan {
  std::string id;
  int64_t revision = 0;  // Grows whenever the plan changes.
  bool open = true;
  int64_t created_at = 0;
  double guessing = 0;  // The chance that pure guessing passes.
};

Study LoadStudy(Database& store, const std::string& id);
std::vector<HumanAnswer> LoadAnswers(Database& store, int64_t session);

enum class StudyTable { kAnswers, kParticipants };

// Each method throws a Refusal if there is no such study.
class Studies {
 public:
  explicit Studies(Database& store) : store_(store) {}

  Json List();
  Json Describe(const std::string& id);  // With its rules, and warnings.

  // These return the study's description.
  Json Create(const StudyPlan& plan);
  Json Edit(const std::string& id, const StudyPlan& plan);  // Once it has answers, not its test.
  Json SetOpen(const std::string& id, bool open);

  void Delete(const std::string& id);

  Json Results(const std::string& id, bool with_answers);
  std::string Csv(const std::string& id, StudyTable table);

 private:
  void Save(const std::string& id, const StudyPlan& plan, double guessing);
  std::vector<Sitting> Sittings(const Study& study, bool with_networks);

  Database& store_;
  // By session token, for the study last looked at: its page asks again and again.
  std::map<std::string, std::vector<AnswerMarks>> networks_;
};

}  // namespace nnlab::server
