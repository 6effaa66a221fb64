#pragma once

#include <chrono>
#include <string_view>

#include "nnlab/training/threads.h"

namespace nnlab::cli {

// While it lives, long work shows a bar in a terminal, and Ctrl-C asks the work to stop. A second
// Ctrl-C ends the program at once.
class Progress {
 public:
  Progress();
  ~Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  // Threads that report here, and stop on Ctrl-C.
  Threads OnThreads(size_t count);

  // Takes the bar away, so that something else can be printed.
  void Clear();

 private:
  bool Show(std::string_view label, double share);

  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  bool shown_ = false;
};

}  // namespace nnlab::cli
