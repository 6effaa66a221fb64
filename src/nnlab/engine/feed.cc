#include "nnlab/engine/feed.h"

namespace nnlab {
namespace {

constexpr size_t kMostPackedFloats = size_t{1} << 21;

void CopyRows(const Examples& examples, std::span<const uint32_t> rows, Grid inputs, Grid targets) {
  for (size_t place = 0; place < rows.size(); ++place) {
    float* const out = inputs.At(place, 0);
    // With the stride a constant, the compiler copies whole vectors.
    if (inputs.column == 1) {
      examples.CopyInputs(rows[place], out, 1);
    } else {
      examples.CopyInputs(rows[place], out, inputs.column);
    }
    *targets.At(place, 0) = examples.Target(rows[place]);
  }
}

}  // namespace

void LoadRows(const Workspace& space, size_t run, const Examples& examples,
              std::span<const uint32_t> rows) {
  CopyRows(examples, rows, space.OfRun(space.Outputs(0), run), space.OfRun(space.Targets(), run));
}

Feed::Feed(const Workspace& space, Schedule schedule, std::vector<Run> runs)
    : space_(space),
      schedule_(schedule),
      runs_(std::move(runs)),
      input_floats_(space.Outputs(0).row),
      target_floats_(space.Targets().row) {
  const size_t row_floats = input_floats_ + target_floats_;
  if (schedule.order == Order::kInOrder && !schedule.NeverUpdates() &&
      static_cast<uint64_t>(schedule.train_count) * row_floats <= kMostPackedFloats) {
    Pack();
  }
}

void Feed::Pack() {
  carried_ = schedule_.train_count % schedule_.batch_size;
  const Batch all = {.first = -carried_, .count = carried_ + schedule_.train_count};
  packed_inputs_ = Buffer(all.count * input_floats_ + 1);
  packed_targets_ = Buffer(all.count * target_floats_);
  Grid inputs = space_.Outputs(0);
  Grid targets = space_.Targets();
  inputs.data = packed_inputs_.data();
  targets.data = packed_targets_.data();
  for (size_t run = 0; run < runs_.size(); ++run) {
    CopyRows(*runs_[run].examples, RowsOf(run, all), space_.OfRun(inputs, run),
             space_.OfRun(targets, run));
  }
}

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

void Feed::Load(Batch part) {
  if (packed_targets_.data() == nullptr) {
    for (size_t run = 0; run < runs_.size(); ++run) {
      LoadRows(space_, run, *runs_[run].examples, RowsOf(run, part));
    }
    return;
  }
  const auto first = static_cast<size_t>(part.first + carried_);
  const auto rows = static_cast<size_t>(part.count);
  std::copy_n(&packed_inputs_[first * input_floats_], rows * input_floats_, space_.Outputs(0).data);
  std::copy_n(&packed_targets_[first * target_floats_], rows * target_floats_,
              space_.Targets().data);
}

}  // namespace nnlab
