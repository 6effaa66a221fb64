// Which training examples each update uses. Time is counted in steps, and a step is one update.
// A step's examples follow from its number alone, so a run can be taken up again anywhere.
#pragma once

#include <algorithm>
#include <cstdint>

#include "nnlab/setup/setup.h"

namespace nnlab {

// Places in an epoch's order of examples. A batch may start before place 0: those places are the
// end of the previous epoch.
struct Batch {
  int64_t epoch = 0;
  int64_t first = 0;
  int64_t count = 0;
};

struct Schedule {
  Order order = Order::kInOrder;
  int64_t batch_size = 1;
  int64_t train_count = 0;

  bool operator==(const Schedule&) const = default;

  // In order, a batch larger than the training set is never complete. An epoch is then one idle
  // step.
  bool NeverUpdates() const { return order == Order::kInOrder && batch_size > train_count; }

  int64_t StepsPerEpoch() const {
    if (order == Order::kInOrder) return std::max<int64_t>(1, train_count / batch_size);
    return (train_count + batch_size - 1) / batch_size;
  }

  int64_t LeftOver() const { return train_count % batch_size; }

  // The place after an epoch's last.
  int64_t End() const {
    return order == Order::kReplacement ? StepsPerEpoch() * batch_size : train_count;
  }

  int64_t StepsIn(Duration duration) const {
    return duration.count * (duration.unit == Duration::Unit::kEpochs ? StepsPerEpoch() : 1);
  }

  // In order, the examples that an epoch leaves over join the next epoch's first batch, as on the
  // Playground. Reshuffled, they make a smaller last batch. Drawn, every batch is full.
  Batch BatchAt(int64_t epoch, int64_t index) const {
    const int64_t first = index * batch_size;
    if (order == Order::kReshuffle)
      return {epoch, first, std::min(batch_size, train_count - first)};
    if (order == Order::kReplacement || index > 0 || epoch == 0) return {epoch, first, batch_size};
    return {epoch, -LeftOver(), LeftOver() + batch_size};
  }
};

}  // namespace nnlab
