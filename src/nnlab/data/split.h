// Deals rows into a training part and a test part.
#pragma once

#include <numeric>
#include <span>
#include <vector>

#include "nnlab/data/examples.h"
#include "nnlab/numeric/random.h"
#include "nnlab/setup/setup.h"

namespace nnlab {

// floor(count * percent / 100)
size_t ShareOf(size_t count, double percent);

template <class Random>
void SplitShuffled(double train_percent, Random& random, Examples& examples) {
  std::vector<uint32_t> order(examples.rows->size());
  std::iota(order.begin(), order.end(), 0);
  Shuffle(random, order);
  const auto cut = order.begin() + static_cast<ptrdiff_t>(ShareOf(order.size(), train_percent));
  examples.train.assign(order.begin(), cut);
  examples.test.assign(cut, order.end());
}

// Splits as the setup says, on the seed's own stream for splitting.
void SplitRows(const Setup& setup, std::string_view seed, Examples& examples);

// How many rows SplitRows gives to training, whatever the seed.
size_t TrainCount(const Setup& setup, size_t rows, std::span<const size_t> class_sizes);

// The number of rows in each class, up to the last class that occurs.
std::vector<size_t> ClassSizes(const Rows& rows);

}  // namespace nnlab
