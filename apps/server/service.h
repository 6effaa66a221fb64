// The calls under /api/, which docs/studies.md lists.
#pragma once

#include <string>

#include "server/desk.h"
#include "server/sessions.h"

namespace nnlab::server {

// Answers take microseconds, while an end screen trains four networks and results may train
// thousands. Each kind of call has its own thread, so that none waits behind a slower kind.
class StudyService {
 public:
  explicit StudyService(const std::string& store_path);

  static bool Takes(const Request& request) { return request.path.starts_with("/api/"); }
  size_t BodyLimit(const Request& request);
  void Handle(Request request, Reply reply);

 private:
  bool IsOwner(const Request& request);

  Database answer_store_;
  Database ending_store_;
  Database owner_store_;
  Database secret_store_;  // For the server's own thread. With a write-ahead log, no read waits.
  Sessions answers_{answer_store_};
  Sessions endings_{ending_store_};
  Studies studies_{owner_store_};
  Desk answer_desk_;
  Desk ending_desk_;
  Desk owner_desk_;
};

}  // namespace nnlab::server
