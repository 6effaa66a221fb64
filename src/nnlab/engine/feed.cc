#include "nnlab/engine/feed.h"

#include <utility>

namespace nnlab {
namespace {

void CopyRows(const Examples& examples, std::span<const uint32_t> rows, const Workspace& space,
              size_t run, size_t first_row) {
  const Grid inputs = space.OfRun(space.Outputs(0), run);
  const Grid targets = space.OfRun(space.Targets(), run);
  examples.CopyInputs(rows, inputs.At(first_row, 0), inputs.row, inputs.column);
  float* target = targets.At(first_row, 0);
  for (const uint32_t row : rows)
    *std::exchange(target, target + targets.row) = examples.Target(row);
}

void PointAtRows(const Examples& examples, std::span<const uint32_t> rows, Workspace& space) {
  for (size_t place = 0; place < rows.size(); ++place) {
    space.sparse_rows[place] = examples.rows->EntriesOf(rows[place]);
    *space.Targets().At(place, 0) = examples.Target(rows[place]);
  }
  const std::vector<float>& centres = examples.scaling.centres;
  std::transform(centres.begin(), centres.end(), space.NegatedCentres().data, std::negate());
}

}  // namespace

void LoadRows(Workspace& space, size_t run, const Examples& examples,
              std::span<const uint32_t> rows) {
  space.SetWindow(0);
  if (space.form != InputForm::kDense) return PointAtRows(examples, rows, space);
  CopyRows(examples, rows, space, run, 0);
}

void ShowInputs(const Workspace& space, const Examples& examples, std::span<const uint32_t> rows) {
  if (space.form != InputForm::kDense) CopyRows(examples, rows, space, 0, 0);
}

size_t Feed::ExamplesToKeep(const Schedule& schedule) {
  if (schedule.order != Order::kInOrder || schedule.NeverUpdates()) return 0;
  return schedule.train_count + schedule.LeftOver();
}

Feed::Feed(Workspace& space, Schedule schedule, std::vector<Run> runs)
    : space_(space), schedule_(schedule), runs_(std::move(runs)) {}

void Feed::Reshuffle(int64_t epoch) {
  shuffled_.resize(runs_.size());
  for (size_t run = 0; run < runs_.size(); ++run) {
    Stream random = runs_[run].order.After(epoch * schedule_.train_count);
    shuffled_[run] = runs_[run].examples->train;
    Shuffle(random, shuffled_[run]);
  }
  shuffled_epoch_ = epoch;
}

std::span<const uint32_t> Feed::RowsOf(size_t run, Batch part) {
  const auto count = static_cast<size_t>(part.count);
  if (schedule_.order == Order::kReshuffle) {
    if (part.epoch != shuffled_epoch_) Reshuffle(part.epoch);
    return {shuffled_[run].data() + part.first, count};
  }
  const std::vector<uint32_t>& train = runs_[run].examples->train;
  chosen_.resize(count);
  if (schedule_.order == Order::kReplacement) {
    const int64_t drawn = part.epoch * schedule_.StepsPerEpoch() * schedule_.batch_size;
    Stream random = runs_[run].order.After(drawn + part.first);
    for (uint32_t& row : chosen_) row = train[Below(random, train.size())];
  } else {
    for (uint32_t& row : chosen_) {
      row = train[part.first < 0 ? part.first + schedule_.train_count : part.first];
      ++part.first;
    }
  }
  return chosen_;
}

// Gathering for several steps at once shares what it costs to turn from run to run.
void Feed::GatherFrom(Batch part) {
  const auto room = static_cast<int64_t>(space_.kept_rows);
  held_ = part;
  held_.count = schedule_.End() - part.first;
  if (held_.count > room) held_.count = room - room % part.count;
  for (size_t run = 0; run < runs_.size(); ++run) {
    CopyRows(*runs_[run].examples, RowsOf(run, held_), space_, run, kPassRows);
  }
}

}  // namespace nnlab
