// Runs long work on threads, with a progress bar.
#pragma once

#include "cli/progress.h"

namespace nnlab::cli {

// Calls work(runner, progress). Returns false if Ctrl-C stopped it.
template <class Work>
bool RunLongWork(size_t threads, Work work) {
  Progress progress;
  ThreadRunner runner(progress.OnThreads(threads));
  try {
    work(runner, progress);
    return true;
  } catch (const Stopped&) {
    return false;
  }
}

}  // namespace nnlab::cli
