// What a participant can do. Nothing that is returned here holds a scheme's rules, or the scheme
// of a string that has not been answered.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "server/studies.h"

namespace nnlab::server {

// A session is known by a token that its page makes up, so that even starting can be repeated.
// Call each method inside a transaction. One that throws an InputError has written nothing.
class Sessions {
 public:
  explicit Sessions(Database& store) : store_(store) {}

  Json Introduce(const std::string& study_id);

  // Starts or resumes. Gives the next `question`, or the completion `code`.
  Json Start(const std::string& study_id, const std::string& token, const std::string& participant,
             const std::string& peer);

  // Gives the `choice` that counts and the right `scheme`, and then what Start gives.
  Json Answer(const std::string& token, int number, int choice, std::optional<int> milliseconds);

  Json EndScreen(const std::string& token);

 private:
  struct Running {
    Study study;
    StringMaker maker;
  };

  struct Session {
    int64_t id = 0;
    const Running* running = nullptr;
    std::string marks;
    LabelledString question;
    std::string code;
  };

  const Running& RunningOf(const std::string& study_id, int64_t revision);
  const Running& Latest(const std::string& study_id);
  std::optional<Session> Find(const std::string& token);
  Session Expect(const std::string& token);
  void Admit(const std::string& study_id, const std::string& peer);
  static Json StateOf(const Session& session);

  Database& store_;
  std::map<std::string, Running> running_;
  // New sessions by IP address in the current period. It is never written down.
  std::map<std::string, int> starts_;
  int64_t period_ = 0;
};

}  // namespace nnlab::server
