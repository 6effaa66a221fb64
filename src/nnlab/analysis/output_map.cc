#include "nnlab/analysis/output_map.h"

#include <algorithm>
#include <numeric>

#include "nnlab/analysis/telling_pair.h"
#include "nnlab/setup/error.h"
#include "nnlab/table/table.h"
#include "nnlab/table/table_source.h"

namespace nnlab {
namespace {

constexpr size_t kTypicalRows =
    2001;  // The training rows are shuffled, so these are a fair sample.
constexpr size_t kMostGridCells = size_t{1} << 26;

std::shared_ptr<const Dataset> DatasetOf(const Experiment& experiment) {
  if (experiment.setup().preset != Preset::kTable) return nullptr;
  return experiment.attachments().table->DatasetFor(experiment.setup());
}

float PositionOf(const InputColumn& column, const float* inputs) {
  if (column.categories.empty() || std::isnan(*inputs)) return *inputs;
  return static_cast<float>(std::find(inputs, inputs + column.width(), 1.0F) - inputs);
}

float TypicalOf(const InputColumn& column, std::vector<float> positions) {
  std::erase_if(positions, [](float position) { return std::isnan(position); });
  if (positions.empty()) return 0;
  if (column.categories.empty()) {
    const auto middle = positions.begin() + static_cast<ptrdiff_t>(positions.size() / 2);
    std::nth_element(positions.begin(), middle, positions.end());
    return *middle;
  }
  std::vector<size_t> counts(column.width());
  for (const float position : positions) ++counts[static_cast<size_t>(position)];
  return static_cast<float>(std::max_element(counts.begin(), counts.end()) - counts.begin());
}

void WritePosition(const InputColumn& column, double position, float* inputs) {
  if (column.categories.empty()) {
    *inputs = static_cast<float>(position);
    return;
  }
  std::fill_n(inputs, column.width(), 0);
  inputs[std::clamp<long>(std::lround(position), 0, static_cast<long>(column.width()) - 1)] = 1;
}

// Unscaled points within the Playground's square, as painted ones are, keep that square.
MapAxis AxisOf(const InputColumn& column, double low, double high, bool painted) {
  if (!column.categories.empty()) {
    return {column.name, -0.5, static_cast<double>(column.width()) - 0.5, column.categories};
  }
  if (low > high || (painted && low >= -6 && high <= 6)) return {column.name, -6, 6};
  const double margin = high > low ? 0.05 * (high - low) : 1;
  return {column.name, low - margin, high + margin};
}

}  // namespace

std::vector<std::string> OutputMap::ColumnsOf(const Experiment& experiment) {
  if (experiment.data().plane_reach > 0) return {"x₁", "x₂"};
  std::vector<std::string> names;
  if (const auto dataset = DatasetOf(experiment)) {
    for (const InputColumn& column : dataset->columns) names.push_back(column.name);
  }
  return names;
}

std::array<size_t, 2> OutputMap::UsualPair(const Experiment& experiment) {
  const auto dataset = DatasetOf(experiment);
  return dataset ? TellingPair(*dataset) : std::array<size_t, 2>{0, 1};
}

OutputMap::OutputMap(const Experiment& experiment, const Sample& sample, std::array<size_t, 2> pair)
    : setup_(experiment.setup()), pair_(pair), scaling_(sample.column_scaling) {
  const std::vector<std::string> names = ColumnsOf(experiment);
  if (std::max(pair[0], pair[1]) >= names.size()) {
    throw InputError("The map has {} columns to choose its axes from.", names.size());
  }
  if (const auto dataset = DatasetOf(experiment)) {
    columns_ = dataset->columns;
    MapTable(dataset->rows, sample.examples.train);
    return;
  }
  const double reach = experiment.data().plane_reach;
  axes_ = {MapAxis{names[pair[0]], -reach, reach}, MapAxis{names[pair[1]], -reach, reach}};
  for (const Point& point : *sample.points) {
    for (const size_t column : pair) {
      positions_.push_back(static_cast<float>(column == 0 ? point.x : point.y));
    }
  }
}

void OutputMap::MapTable(const Rows& rows, std::span<const uint32_t> train) {
  typical_.resize(rows.width);
  positions_.resize(2 * rows.size());
  const bool painted = IsPlane(columns_) && setup_.table.scale == Scale::kNone;
  size_t input = 0;
  for (size_t index = 0; index < columns_.size(); input += columns_[index++].width()) {
    const InputColumn& column = columns_[index];
    const auto position_of = [&](size_t row) {
      return PositionOf(column, &rows.inputs[row * rows.width + input]);
    };
    for (const size_t axis : {0, 1}) {
      if (pair_[axis] != index) continue;
      float low = std::numeric_limits<float>::infinity();
      float high = -low;
      for (size_t row = 0; row < rows.size(); ++row) {
        const float position = positions_[2 * row + axis] = position_of(row);
        low = std::min(low, position);
        high = std::max(high, position);
      }
      axes_[axis] = AxisOf(column, low, high, painted);
    }
    if (pair_[0] == index || pair_[1] == index) continue;
    std::vector<float> values;
    for (const uint32_t row : train.first(std::min(train.size(), kTypicalRows))) {
      values.push_back(position_of(row));
    }
    const float typical = TypicalOf(column, std::move(values));
    WritePosition(column, typical, &typical_[input]);
    held_.push_back({column.name, column.categories.empty()
                                      ? fmt::format("{}", typical)
                                      : column.categories[static_cast<size_t>(typical)]});
  }
}

Examples OutputMap::Grid(size_t across, size_t down) const {
  if (across > 4096 || down > 4096 || uint64_t{across} * down * typical_.size() > kMostGridCells) {
    throw InputError("A map of {} by {} cells is too fine for this data.", across, down);
  }
  const std::span columns(columns_);
  std::array<size_t, 2> first_inputs = {};
  for (const size_t axis : {0, 1}) {
    if (!columns.empty()) first_inputs[axis] = WidthOf(columns.first(pair_[axis]));
  }
  const auto centre = [&](size_t axis, size_t cell, size_t cells) {
    const double share = (static_cast<double>(cell) + 0.5) / static_cast<double>(cells);
    return axes_[axis].low + share * (axes_[axis].high - axes_[axis].low);
  };
  Examples grid = {.scaling = scaling_, .train = std::vector<uint32_t>(across * down)};
  std::iota(grid.train.begin(), grid.train.end(), 0);
  Rows rows = {.width = typical_.size()};
  std::vector<Point> points;
  for (const uint32_t cell : grid.train) {
    const std::array at = {centre(0, cell % across, across),
                           centre(1, down - 1 - cell / across, down)};
    if (columns.empty()) {
      Point& point = points.emplace_back();
      for (const size_t axis : {1, 0}) (pair_[axis] == 0 ? point.x : point.y) = at[axis];
      continue;
    }
    rows.inputs.insert(rows.inputs.end(), typical_.begin(), typical_.end());
    rows.targets.push_back(0);
    for (const size_t axis : {1, 0}) {
      WritePosition(columns[pair_[axis]], at[axis],
                    &rows.inputs[cell * rows.width + first_inputs[axis]]);
    }
  }
  grid.rows = std::make_shared<const Rows>(columns.empty() ? RowsOf(points, ActiveFeatures(setup_))
                                                           : std::move(rows));
  return ExamplesOfColumns(setup_, IsPlane(columns_), std::move(grid));
}

}  // namespace nnlab
