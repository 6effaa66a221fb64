#include "nnlab/training/threads.h"

#include <sched.h>

#include <atomic>
#include <chrono>
#include <future>
#include <thread>
#include <utility>

#include "nnlab/training/job.h"

namespace nnlab {

size_t CoreCount() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max(1U, std::thread::hardware_concurrency());
}

std::vector<std::optional<Outcome>> RunTrials(std::span<const Trial> trials, const Threads& threads,
                                              const Stage& stage) {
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
      for (size_t job = next_job++; job < jobs.size() && !stopped; job = next_job++)
        run_job(jobs[job]);
    }));
  }
  const auto report = [&] {
    const double share = runs_done / static_cast<double>(std::max<size_t>(1, trials.size()));
    if (threads.proceed && !threads.proceed(stage.label, std::lerp(stage.from, stage.to, share)))
      stopped = true;
  };
  report();
  for (std::future<void>& worker : workers) {
    while (worker.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) report();
    worker.get();
  }
  return outcomes;
}

std::vector<Outcome> ThreadRunner::Run(std::span<const Trial> trials, const Stage& stage) {
  std::vector<Outcome> outcomes;
  outcomes.reserve(trials.size());
  for (std::optional<Outcome>& outcome : RunTrials(trials, threads_, stage)) {
    if (!outcome) throw Stopped();
    outcomes.push_back(std::move(*outcome));
  }
  return outcomes;
}

}  // namespace nnlab
