#include "server/desk.h"

#include "server/studies.h"

namespace nnlab::server {

void LogFailure(const std::exception& error) { std::fprintf(stderr, "error: %s\n", error.what()); }

Response ErrorResponse(unsigned status, std::string_view message) {
  return {.status = status, .type = "application/json", .body = Dump({{"error", message}})};
}

Desk::Desk(Database& store, Commits commits, Task task)
    : store_(store), commits_(commits), task_(std::move(task)), thread_([this] { Work(); }) {}

Desk::~Desk() {
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
  }
  arrived_.notify_one();
  thread_.join();
}

void Desk::Add(Request request, Reply reply) {
  {
    const std::lock_guard lock(mutex_);
    queue_.push_back({std::move(request), std::move(reply)});
  }
  arrived_.notify_one();
}

void Desk::Work() {
  while (true) {
    std::deque<Waiting> batch;
    {
      std::unique_lock lock(mutex_);
      arrived_.wait(lock, [&] { return closing_ || !queue_.empty(); });
      if (closing_) return;
      do {
        batch.push_back(std::move(queue_.front()));
        queue_.pop_front();
      } while (commits_ == Commits::kTogether && !queue_.empty());
    }
    Serve(batch);
    for (Waiting& waiting : batch) waiting.reply(std::move(waiting.response));
  }
}

// A DatabaseError passes through, because it may have undone the whole transaction.
Response Desk::Attempt(const Request& request) {
  try {
    return task_(request);
  } catch (const Refusal& refusal) {
    return ErrorResponse(refusal.status, refusal.what());
  } catch (const InputError& error) {
    return ErrorResponse(400, error.what());
  } catch (const DatabaseError&) {
    throw;
  } catch (const std::exception& error) {
    LogFailure(error);
    return ErrorResponse(500, "The server could not do that. Try again.");
  }
}

void Desk::Serve(std::deque<Waiting>& batch) {
  try {
    std::optional<Transaction> transaction;
    if (commits_ == Commits::kTogether) transaction.emplace(store_, Transaction::Kind::kWrite);
    for (Waiting& waiting : batch) waiting.response = Attempt(waiting.request);
    if (transaction) transaction->Commit();
  } catch (const DatabaseError& error) {
    LogFailure(error);
    for (Waiting& waiting : batch) {
      waiting.response = ErrorResponse(503, "The server could not use its database. Try again.");
    }
  }
}

}  // namespace nnlab::server
