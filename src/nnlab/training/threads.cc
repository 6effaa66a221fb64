#include "nnlab/training/threads.h"

#include <atomic>
#include <chrono>
#include <future>

#include "nnlab/training/job.h"

namespace nnlab {

std::vector<std::optional<Outcome>> RunTrials(std::span<const Trial> trials, const Threads& threads) {
  const std::vector<Job> jobs = PlanJobs(trials, threads.count, *threads.kernels);
  std::vector<std::optional<Outcome>> outcomes(trials.size());
  std::atomic<size_t> next_job = 0;
  std::atomic<double> runs_done = 0;
  std::atomic<bool> stopped = false;

  const auto run_job = [&](const Job& job) {
    JobRunner runner(job, *threads.kernels);
    double reported = 0;
    for (bool more = true; more;) {
      if (stopped) return;
      more = runner.Advance();
      const double progress = runner.Progress() * static_cast<double>(job.trials.size());
      runs_done += progress - std::exchange(reported, progress);
    }
    std::vector<Outcome> finished = runner.Finish();
    for (size_t run = 0; run < finished.size(); ++run) {
      outcomes[job.places[run]] = std::move(finished[run]);
    }
  };
  std::vector<std::future<void>> workers;
  for (size_t worker = 0; worker < std::min(threads.count, jobs.size()); ++worker) {
    workers.push_back(std::async(std::launch::async, [&] {
      for (size_t job = next_job++; job < jobs.size() && !stopped; job = next_job++) run_job(jobs[job]);
    }));
  }
  for (std::future<void>& worker : workers) {
    while (worker.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
      if (threads.proceed && !threads.proceed(runs_done / static_cast<double>(trials.size()))) {
        stopped = true;
      }
    }
    worker.get();
  }
  return outcomes;
}

}  // namespace nnlab
