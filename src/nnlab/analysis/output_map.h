// A plane through the space of inputs, on which a network's output can be drawn.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "nnlab/table/encoding.h"
#include "nnlab/training/experiment.h"

namespace nnlab {

// In the units of the data, before any scaling. The n-th category lies at n, from 0.
struct MapAxis {
  std::string label;
  double low = 0;
  double high = 0;
  std::vector<std::string> categories;
};

class OutputMap {
 public:
  // The columns that can be axes: a generator's two, a table's inputs, and none for other data.
  static std::vector<std::string> ColumnsOf(const Experiment& experiment);

  // The pair to show until the user chooses one.
  static std::array<size_t, 2> UsualPair(const Experiment& experiment);

  // `pair` indexes ColumnsOf, across and then up. If the two are the same, as they must be where
  // there is one column, the map does not vary upwards. Throws an InputError for no such column.
  OutputMap(const Experiment& experiment, const Sample& sample, std::array<size_t, 2> pair);

  const std::array<size_t, 2>& pair() const { return pair_; }
  const std::array<MapAxis, 2>& axes() const { return axes_; }

  // Across and up for each row of the sample. NaN where its cell is missing.
  const std::vector<float>& positions() const { return positions_; }

  // For each other column, its name and the value it is held at: the median or the commonest
  // category of the training rows.
  const std::vector<std::array<std::string, 2>>& held() const { return held_; }

  // The centres of a grid's cells, from the top left and row by row, as the network takes them.
  // `train` lists them all.
  Examples Grid(size_t across, size_t down) const;

 private:
  void MapTable(const Rows& rows, std::span<const uint32_t> train);

  Setup setup_;
  std::array<size_t, 2> pair_;
  std::vector<InputColumn> columns_;  // Empty for a generator.
  Scaling scaling_;
  std::vector<float> typical_;
  std::array<MapAxis, 2> axes_;
  std::vector<float> positions_;
  std::vector<std::array<std::string, 2>> held_;
};

}  // namespace nnlab
