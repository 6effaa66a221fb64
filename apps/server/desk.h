// A thread with its own connection to the store, which answers requests in the order they came.
#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "server/database.h"
#include "server/http.h"

namespace nnlab::server {

Response ErrorResponse(unsigned status, std::string_view message);
void LogFailure(const std::exception& error);

class Desk {
 public:
  enum class Commits {
    kByTask,  // A task makes what transactions it needs.
    // All the tasks that are waiting share a transaction, and so one flush of the disk. None is
    // answered before it is committed.
    kTogether
  };

  // `task` runs on the desk's thread. Of what it throws, only an InputError's text is sent.
  using Task = std::function<Response(const Request&)>;

  Desk(Database& store, Commits commits, Task task);
  ~Desk();

  void Add(Request request, Reply reply);

 private:
  struct Waiting {
    Request request;
    Reply reply;
    Response response;
  };

  void Work();
  Response Attempt(const Request& request);
  void Serve(std::deque<Waiting>& batch);

  Database& store_;
  Commits commits_;
  Task task_;
  std::mutex mutex_;
  std::condition_variable arrived_;
  std::deque<Waiting> queue_;
  bool closing_ = false;
  std::thread thread_;
};

}  // namespace nnlab::server
