// The page's driver of long work. One Worker plans: it replays the work from its start, with the
// outcomes of earlier rounds remembered, until the work asks for a round that has not been run. The
// others run that round's jobs.
#include <cstring>
#include <map>

#include "nnlab/setup/link.h"
#include "nnlab/training/job.h"
#include "wasm/api.h"

namespace nnlab::wasm {
namespace {

// Outcomes travel as doubles, since JSON has no infinities.
class Parcel {
 public:
  explicit Parcel(const std::string& bytes = "") : numbers_(bytes.size() / sizeof(double)) {
    std::memcpy(numbers_.data(), bytes.data(), bytes.size());
  }
  const std::vector<double>& numbers() const { return numbers_; }

  void Put(const Outcome& outcome) {
    PutList(outcome.metrics.values);
    PutList(std::array<int64_t, 4>{
        outcome.diverged_epoch.value_or(-1), static_cast<int64_t>(outcome.fingerprint >> 32),
        static_cast<uint32_t>(outcome.fingerprint), static_cast<int64_t>(outcome.curve.size())});
    for (const Metrics& point : outcome.curve) PutList(point.values);
    PutList(outcome.parameters.values);
    PutList(outcome.parameters.live);
  }

  Outcome Take() {
    Outcome outcome = {.metrics = TakeMetrics()};
    const std::vector<int64_t> counts = TakeList<int64_t>();
    if (counts[0] >= 0) outcome.diverged_epoch = counts[0];
    outcome.fingerprint = static_cast<uint64_t>(counts[1]) << 32 | static_cast<uint64_t>(counts[2]);
    outcome.curve.resize(counts[3]);
    for (Metrics& point : outcome.curve) point = TakeMetrics();
    outcome.parameters = {TakeList<float>(), TakeList<uint8_t>()};
    return outcome;
  }

 private:
  template <class List>
  void PutList(const List& list) {
    numbers_.push_back(static_cast<double>(list.size()));
    numbers_.insert(numbers_.end(), list.begin(), list.end());
  }

  template <class Item>
  std::vector<Item> TakeList() {
    const auto count = static_cast<size_t>(numbers_[taken_]);
    const double* first = numbers_.data() + taken_ + 1;
    taken_ += 1 + count;
    return std::vector<Item>(first, first + count);
  }

  Metrics TakeMetrics() {
    Metrics metrics;
    std::copy_n(TakeList<double>().begin(), metrics.values.size(), metrics.values.begin());
    return metrics;
  }

  std::vector<double> numbers_;
  size_t taken_ = 0;
};

Json JobJson(const Job& job) {
  const Wanted& wanted = job.trials.front().wanted;
  Json json = {{"across", job.layout == Layout::kAcrossRuns},
               {"places", job.places},
               {"curve_points", wanted.curve_points},
               {"parameters", wanted.parameters},
               {"test_steps", wanted.test_steps}};
  const Experiment* last = nullptr;
  for (const Trial& trial : job.trials) {
    // An empty link stands for the one before.
    const bool same = std::exchange(last, trial.experiment.get()) == trial.experiment.get();
    json["links"].push_back(same ? "" : WriteLink(trial.experiment->setup()));
    json["seeds"].push_back(trial.seed);
  }
  return json;
}

Job JobFrom(const Json& json) {
  const Wanted wanted = {.curve_points = json["curve_points"],
                         .parameters = json["parameters"],
                         .test_steps = json["test_steps"]};
  Job job = {.layout = json["across"] ? Layout::kAcrossRuns : Layout::kWithinRun};
  for (size_t run = 0; run < json["seeds"].size(); ++run) {
    const std::string link = json["links"][run];
    job.trials.push_back({link.empty() ? job.trials.back().experiment : OpenExperiment(link),
                          json["seeds"][run], wanted});
  }
  return job;
}

class Replayer : public Runner {
 public:
  Replayer(Work::Replay replay, Json request, size_t workers)
      : replay_(std::move(replay)), request_(std::move(request)), workers_(workers) {}

  // The result so far and, unless it is whole, the stage and the jobs of the next round.
  Json Plan() {
    next_round_ = 0;
    plan_ = Json::object();
    Json result = replay_(request_, *this);
    plan_["result"] = std::move(result);
    return std::move(plan_);
  }

  void Accept(const std::vector<size_t>& places, Parcel parcel) {
    for (const size_t place : places) rounds_.back().at(place) = parcel.Take();
  }

  std::vector<Outcome> Run(std::span<const Trial> trials, const Stage& stage) override {
    if (next_round_ < rounds_.size()) return rounds_[next_round_++];
    rounds_.emplace_back(trials.size());
    plan_ = {
        {"label", stage.label}, {"from", stage.from}, {"to", stage.to}, {"jobs", Json::array()}};
    for (const Job& job : PlanJobs(trials, workers_)) plan_["jobs"].push_back(JobJson(job));
    throw Stopped();
  }

 private:
  Work::Replay replay_;
  Json request_;
  size_t workers_;
  std::vector<std::vector<Outcome>> rounds_;
  size_t next_round_ = 0;
  Json plan_;
};

std::map<std::string, Work::Replay>& Works() {
  static std::map<std::string, Work::Replay> works;
  return works;
}

std::map<int, Replayer> replayers;  // By the page's number for each piece of work.
std::optional<JobRunner> job_under_way;

const Call kWorkStart("work.start", [](const Json& request) {
  replayers.try_emplace(request["id"], Works().at(request["name"]), request["request"],
                        request["workers"]);
  return Json();
});

const Call kWorkPlan("work.plan",
                     [](const Json& request) { return replayers.at(request["id"]).Plan(); });

const Call kWorkAccept("work.accept", [](const Json& request) {
  replayers.at(request["id"]).Accept(request["places"], Parcel(TakeBytes()));
  return Json();
});

const Call kWorkEnd("work.end", [](const Json& request) {
  replayers.erase(request["id"].get<int>());
  return Json();
});

// Starts the job, if one is given, and does one slice.
const Call kJobAdvance("job.advance", [](const Json& request) {
  if (request.contains("job")) job_under_way.emplace(JobFrom(request["job"]));
  if (job_under_way->Advance()) return Json{{"progress", job_under_way->Progress()}};
  Parcel parcel;
  for (const Outcome& outcome : job_under_way->Finish()) parcel.Put(outcome);
  job_under_way.reset();
  return Json{{"progress", 1}, {"outcomes", Doubles(parcel.numbers())}};
});

}  // namespace

void Work::Add(const char* name, Replay replay) { Works()[name] = std::move(replay); }

}  // namespace nnlab::wasm
