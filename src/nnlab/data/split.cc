#include "nnlab/data/split.h"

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
  for (const uint32_t row : std::exchange(examples.train, {})) {
    size_t& left = places[static_cast<size_t>(examples.rows->targets[row])];
    (left > 0 ? examples.train : examples.test).push_back(row);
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
