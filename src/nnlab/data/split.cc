#include "nnlab/data/split.h"

#include <numeric>

#include "nnlab/setup/limits.h"

namespace nnlab {
namespace {

bool Stratifies(const Setup& setup) {
  return setup.splitting == Splitting::kStratified && setup.problem == Problem::kClassification;
}

}  // namespace

size_t ShareOf(size_t count, double percent) {
  return static_cast<size_t>(static_cast<double>(count) * percent / 100);
}

std::vector<size_t> ClassSizes(const Rows& rows) {
  std::vector<size_t> sizes;
  for (const float target : rows.targets) {
    const auto label = static_cast<size_t>(target);
    if (label >= sizes.size()) sizes.resize(label + 1);
    ++sizes[label];
  }
  return sizes;
}

void SplitRows(const Setup& setup, std::string_view seed, Examples& examples) {
  Stream random(seed, "split");
  if (!Stratifies(setup)) return SplitShuffled(setup.train_percent, random, examples);

  // One shuffle of all the rows shuffles each class, and leaves the classes mixed.
  SplitShuffled(100, random, examples);
  std::vector<size_t> places = ClassSizes(*examples.rows);
  for (size_t& count : places) count = ShareOf(count, setup.train_percent);
  const std::vector<uint32_t> order = std::exchange(examples.train, {});
  // In a loop of their own, the cache misses of a large table overlap.
  std::vector<uint8_t> labels(order.size());
  static_assert(limits::kClasses <= 256);
  for (size_t place = 0; place < order.size(); ++place) {
    labels[place] = static_cast<uint8_t>(examples.rows->targets[order[place]]);
  }
  examples.train.reserve(std::reduce(places.begin(), places.end()));
  for (size_t place = 0; place < order.size(); ++place) {
    size_t& left = places[labels[place]];
    (left > 0 ? examples.train : examples.test).push_back(order[place]);
    left -= left > 0 ? 1 : 0;
  }
}

size_t TrainCount(const Setup& setup, size_t rows, std::span<const size_t> class_sizes) {
  if (!Stratifies(setup)) return ShareOf(rows, setup.train_percent);
  size_t count = 0;
  for (const size_t size : class_sizes) count += ShareOf(size, setup.train_percent);
  return count;
}

}  // namespace nnlab
