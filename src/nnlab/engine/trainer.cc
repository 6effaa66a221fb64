#include "nnlab/engine/trainer.h"

#include <algorithm>
#include <cassert>

namespace nnlab {
namespace {

std::vector<Feed::Run> FeedRuns(const std::vector<Entrant>& entrants) {
  std::vector<Feed::Run> runs;
  runs.reserve(entrants.size());
  for (const Entrant& entrant : entrants) runs.push_back({&entrant.examples, entrant.order});
  return runs;
}

}  // namespace

Trainer::Trainer(const Kernels& kernels, Layout layout, const Recipe& recipe,
                 std::vector<Entrant> entrants)
    : schedule_(recipe.schedule),
      entrants_(std::move(entrants)),
      space_(kernels, layout, entrants_.size(), recipe.network, recipe.form,
             Feed::ExamplesToKeep(recipe.schedule)),
      updater_(space_, recipe.optimizer),
      feed_(space_, recipe.schedule, FeedRuns(entrants_)),
      diverged_(entrants_.size()) {
  assert(!entrants_.empty() && (layout == Layout::kAcrossRuns || entrants_.size() == 1));
  for (size_t run = 0; run < entrants_.size(); ++run) {
    updater_.Write(run, std::exchange(entrants_[run].start, {}));
    updater_.SetRates(run, entrants_[run].rates);
  }
  if (!entrants_.front().examples.scaling.running_from.empty()) mean_.emplace();
  FollowMean(0);
}

// A running mean takes in the first training examples, as many as this many steps use.
void Trainer::FollowMean(int64_t steps) {
  if (!mean_) return;
  const int64_t seen = std::min(steps, schedule_.train_count) * schedule_.batch_size;
  mean_->MoveTo(std::min(seen, schedule_.train_count), entrants_.front().examples);
}

// Whether a pass can make the update itself. A sparse one can only if no weight gets two terms.
bool Trainer::Descends(size_t rows) const {
  if (!updater_.OnlyDescends()) return false;
  return space_.form == InputForm::kDense ? rows <= kPassRows
                                          : space_.form == InputForm::kSparse && rows == 1;
}

Batch Trainer::NextBatch() const {
  return schedule_.BatchAt(step_ / schedule_.StepsPerEpoch(), step_ % schedule_.StepsPerEpoch());
}

const Steps& Trainer::Training(TrainingPlan plan) {
  for (const auto& [known, steps] : training_) {
    if (known == plan) return steps;
  }
  training_.emplace_back(plan, TrainingPass(space_, updater_.state().parameters,
                                            updater_.gradients(), updater_.rates(), plan));
  return training_.back().second;
}

void Trainer::SumGradients(Batch batch) {
  FollowMean(step_ + 1);
  for (int64_t done = 0; done < batch.count; done += kPassRows) {
    const int64_t rows = std::min<int64_t>(kPassRows, batch.count - done);
    feed_.Load({batch.epoch, batch.first + done, rows});
    Training({static_cast<size_t>(rows), static_cast<size_t>(batch.count),
              done == 0 ? GradientUse::kStore : GradientUse::kAdd})
        .Run();
  }
}

void Trainer::Train(Batch batch) {
  const auto rows = static_cast<size_t>(batch.count);
  if (Descends(rows)) {
    feed_.Load(batch);
    Training({rows, rows, GradientUse::kDescend}).Run();
  } else {
    SumGradients(batch);
    updater_.Apply(step_);
  }
}

// Up to step `end`. Only an epoch's first and last batches can differ in size, so for small
// networks it pays to find the pass of those between just once.
void Trainer::TrainWithinEpoch(int64_t end) {
  Train(NextBatch());
  ++step_;
  const auto rows = static_cast<size_t>(schedule_.batch_size);
  if (rows <= kPassRows && step_ + 1 < end && !mean_) {
    const bool descends = Descends(rows);
    const Steps& pass =
        Training({rows, rows, descends ? GradientUse::kDescend : GradientUse::kStore});
    for (Batch batch = NextBatch(); step_ + 1 < end; ++step_, batch.first += batch.count) {
      feed_.Load(batch);
      pass.Run();
      if (!descends) updater_.Apply(step_);
    }
  }
  for (; step_ < end; ++step_) Train(NextBatch());
}

void Trainer::Advance(int64_t steps) {
  const int64_t end = step_ + steps;
  const int64_t per_epoch = schedule_.StepsPerEpoch();
  bool worthwhile = !schedule_.NeverUpdates();
  while (worthwhile && step_ < end) {
    const int64_t epoch_end = (step_ / per_epoch + 1) * per_epoch;
    TrainWithinEpoch(std::min(end, epoch_end));
    if (step_ == epoch_end) worthwhile = NoteDivergence();
  }
  step_ = end;
}

std::optional<UpdateRecord> Trainer::AdvanceAndRecord(size_t run) {
  std::optional<UpdateRecord> record;
  if (!schedule_.NeverUpdates()) {
    SumGradients(NextBatch());
    record = updater_.ApplyAndRecord(step_, run);
  }
  ++step_;
  NoteDivergence();
  return record;
}

std::vector<uint32_t> Trainer::NextRows(size_t run) {
  if (schedule_.NeverUpdates()) return {};
  const std::span<const uint32_t> rows = feed_.RowsOf(run, NextBatch());
  return {rows.begin(), rows.end()};
}

// Returns whether any run is still finite. A parameter that is not finite stays so, which is why
// looking in the middle of an epoch gives the same epoch as looking at its end.
bool Trainer::NoteDivergence() {
  const std::span<const float> checks = updater_.CheckFinite();
  const int64_t per_epoch = schedule_.StepsPerEpoch();
  bool any_finite = false;
  for (size_t run = 0; run < runs(); ++run) {
    if (!diverged_[run] && std::isnan(checks[run]))
      diverged_[run] = (step_ + per_epoch - 1) / per_epoch;
    any_finite = any_finite || !diverged_[run];
  }
  return any_finite;
}

const std::vector<std::optional<int64_t>>& Trainer::Diverged() {
  NoteDivergence();
  return diverged_;
}

const Steps& Trainer::Scoring(size_t rows) {
  std::optional<Steps>& pass = scoring_[rows];
  if (!pass) pass = ScoringPass(space_, updater_.state().parameters, rows);
  return *pass;
}

std::vector<Score> Trainer::Evaluate(Part part) {
  std::vector<Score> scores(runs());
  const size_t count = entrants_.front().examples.Of(part).size();
  for (size_t first = 0; first < count; first += kPassRows) {
    const size_t rows = std::min(kPassRows, count - first);
    for (size_t run = 0; run < runs(); ++run) {
      const Examples& examples = entrants_[run].examples;
      LoadRows(space_, run, examples, {examples.Of(part).data() + first, rows});
    }
    Scoring(rows).Run();
    for (size_t run = 0; run < runs(); ++run) {
      const Grid losses = space_.OfRun(space_.Losses(), run);
      const Grid choices = space_.OfRun(space_.Choices(), run);
      const Grid targets = space_.OfRun(space_.Targets(), run);
      Score score = scores[run];
      for (size_t row = 0; row < rows; ++row) {
        score.loss += *losses.At(row, 0);
        score.accuracy += *choices.At(row, 0) == *targets.At(row, 0) ? 1 : 0;
      }
      scores[run] = score;
    }
  }
  for (Score& score : scores) {
    score.loss /= static_cast<double>(count);
    score.accuracy /= static_cast<double>(count);
  }
  return scores;
}

void Trainer::Visit(size_t run, const Examples& examples, std::span<const uint32_t> rows,
                    const PassVisitor& visit) {
  for (size_t first = 0; first < rows.size(); first += kPassRows) {
    const auto part = rows.subspan(first, std::min(kPassRows, rows.size() - first));
    LoadRows(space_, run, examples, part);
    ShowInputs(space_, examples, part);
    Scoring(part.size()).Run();
    visit(PassView(space_, part, run));
  }
}

void Trainer::Restore(const Snapshot& snapshot) {
  step_ = snapshot.step;
  updater_.Restore(snapshot.state);
  diverged_ = snapshot.diverged;
  FollowMean(schedule_.NeverUpdates() ? 0 : step_);
}

}  // namespace nnlab
