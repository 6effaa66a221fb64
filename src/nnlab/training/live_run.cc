#include "nnlab/training/live_run.h"

#include <algorithm>

#include "nnlab/setup/error.h"
#include "nnlab/training/job.h"

namespace nnlab {
namespace {

// When either list is full, every other entry goes and its stride doubles.
constexpr size_t kMostMoments = 1024;
constexpr size_t kCheckpointParameters = size_t{1} << 21;

int64_t GrainOf(const Experiment& experiment) {
  return experiment.setup().preset == Preset::kSoftmax ? kUpdatesPerShowing : 1;
}

// An epoch, unless the whole run is only a few of them.
int64_t FirstStride(const Experiment& experiment) {
  const int64_t per_epoch = experiment.recipe().schedule.StepsPerEpoch();
  if (experiment.setup().duration.unit == Duration::Unit::kEpochs) return per_epoch;
  return GrainOf(experiment) * std::max<int64_t>(1, experiment.steps() / GrainOf(experiment) / 500);
}

}  // namespace

LiveRun::LiveRun(ExperimentPtr experiment)
    : experiment_(std::move(experiment)),
      sample_(experiment_->source().Draw(experiment_->setup().seed)),
      rates_(RatesOf(experiment_->setup())),
      trainer_(BestKernels(), Layout::kWithinRun, experiment_->recipe(),
               {experiment_->Enter(experiment_->setup().seed, sample_)}),
      metrics_(Measure(trainer_, experiment_->classifies()).front()),
      history_stride_(FirstStride(*experiment_)),
      checkpoint_stride_(history_stride_) {
  Record();
}

int64_t LiveRun::StepsPerLook() const {
  const Recipe& recipe = experiment_->recipe();
  const int64_t slice = StepsPerSlice(recipe, Layout::kWithinRun, 1, BestKernels());
  const auto scored = recipe.schedule.train_count + static_cast<int64_t>(recipe.test_count);
  const int64_t steps = std::max(slice / 8, scored / recipe.schedule.batch_size / 2);
  return (steps / kUpdatesPerShowing + 1) * kUpdatesPerShowing;
}

bool LiveRun::Attempt(int64_t steps) {
  const Trainer::Snapshot before = trainer_.Save();
  trainer_.Advance(steps);
  const Metrics metrics = Measure(trainer_, experiment_->classifies()).front();
  if (metrics.Diverged()) {
    trainer_.Restore(before);
    return false;
  }
  metrics_ = metrics;
  Record();
  return true;
}

bool LiveRun::Advance(int64_t steps) {
  ForgetFuture();
  const int64_t grain = GrainOf(*experiment_);
  int64_t longest = steps;
  for (const int64_t end = step() + steps; step() < end;) {
    const int64_t stretch =
        std::min({longest, end - step(), history_stride_ - step() % history_stride_});
    if (Attempt(stretch)) continue;
    if (stretch <= grain) return false;
    longest = std::max(grain, stretch / grain / 2 * grain);
  }
  return true;
}

void LiveRun::Record() {
  const auto off_stride = [&](const Moment& moment) { return moment.step % history_stride_ != 0; };
  if (!history_.empty() && (history_.back().step == step() || off_stride(history_.back())))
    history_.pop_back();
  if (history_.size() == kMostMoments) {
    history_stride_ *= 2;
    std::erase_if(history_, off_stride);
  }
  history_.push_back({step(), metrics_});

  if (step() % checkpoint_stride_ != 0) return;
  const size_t most =
      std::clamp<size_t>(kCheckpointParameters / experiment_->network().parameter_count, 2, 256);
  if (checkpoints_.size() >= most) {
    checkpoint_stride_ *= 2;
    std::erase_if(checkpoints_, [&](const Checkpoint& kept) {
      return !kept.edited && kept.snapshot.step % checkpoint_stride_ != 0;
    });
  }
  checkpoints_.push_back({trainer_.Save(), rates_.rate});
}

void LiveRun::ForgetFuture() {
  std::erase_if(history_, [&](const Moment& moment) { return moment.step > step(); });
  std::erase_if(checkpoints_, [&](const Checkpoint& kept) { return kept.snapshot.step > step(); });
  tinkered_ = std::any_of(checkpoints_.begin(), checkpoints_.end(),
                          [](const Checkpoint& kept) { return kept.edited; });
}

void LiveRun::Restore(const Checkpoint& checkpoint) {
  trainer_.Restore(checkpoint.snapshot);
  rates_.rate = checkpoint.rate;
  trainer_.SetRates(0, rates_);
}

void LiveRun::Rewind(int64_t step) {
  Restore(*std::find_if(checkpoints_.rbegin(), checkpoints_.rend(),
                        [&](const Checkpoint& kept) { return kept.snapshot.step <= step; }));
  trainer_.Advance(step - trainer_.step());
}

void LiveRun::Seek(int64_t step) {
  Rewind(std::clamp<int64_t>(step, 0, history_.back().step));
  metrics_ = Measure(trainer_, experiment_->classifies()).front();
}

void LiveRun::ReplayLastStep(const std::function<void(Trainer&, float)>& step_once) {
  const auto edited_here = [&](const Checkpoint& kept) {
    return kept.edited && kept.snapshot.step == step();
  };
  if (step() == 0 || std::any_of(checkpoints_.begin(), checkpoints_.end(), edited_here)) return;
  Rewind(step() - 1);
  step_once(trainer_, rates_.rate);
}

void LiveRun::NoteEdit() {
  ForgetFuture();
  Record();
  std::erase_if(checkpoints_, [&](const Checkpoint& kept) { return kept.snapshot.step == step(); });
  checkpoints_.push_back({trainer_.Save(), rates_.rate, true});
  tinkered_ = true;
}

void LiveRun::SetParameter(size_t parameter, float value) {
  const Trainer::Snapshot before = trainer_.Save();
  Parameters parameters = trainer_.ParametersOf(0);
  if (parameter < parameters.live.size() && parameters.live[parameter] == 0) {
    throw InputError("That link is cut or dead, so its weight stays at 0.");
  }
  parameters.values.at(parameter) = value;
  trainer_.SetParameters(0, parameters);
  const Metrics metrics = Measure(trainer_, experiment_->classifies()).front();
  if (metrics.Diverged()) {
    trainer_.Restore(before);
    throw InputError("With {} there, the loss is not finite. Try a smaller number.", value);
  }
  metrics_ = metrics;
  NoteEdit();
}

void LiveRun::SetRate(float rate) {
  rates_.rate = rate;
  trainer_.SetRates(0, rates_);
  NoteEdit();
}

}  // namespace nnlab
