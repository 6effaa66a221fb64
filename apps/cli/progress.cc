#include "cli/progress.h"

#include <fmt/format.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <utility>

namespace nnlab::cli {
namespace {

std::atomic<bool> interrupted = false;

void NoteInterrupt(int /*signal*/) {
  interrupted = true;
  std::signal(SIGINT, SIG_DFL);
}

}  // namespace

Progress::Progress() { std::signal(SIGINT, NoteInterrupt); }

Progress::~Progress() {
  Clear();
  std::signal(SIGINT, SIG_DFL);
}

Threads Progress::OnThreads(size_t count) {
  return {.count = count,
          .proceed = [this](std::string_view label, double share) { return Show(label, share); }};
}

void Progress::Clear() {
  if (std::exchange(shown_, false)) fmt::print(stderr, "\r\x1b[K");
}

bool Progress::Show(std::string_view label, double share) {
  constexpr int kWidth = 24;
  const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start_;
  if (spent.count() > 0.4 && isatty(STDERR_FILENO) == 1) {
    const int filled = static_cast<int>(share * kWidth);
    fmt::print(stderr, "\r\x1b[K{:█<{}}{:░<{}} {:3.0f}%  {:.0f} s  {:.40}", "", filled, "",
               std::max(0, kWidth - filled), 100 * share, spent.count(), label);
    shown_ = true;
  }
  return !interrupted;
}

}  // namespace nnlab::cli
