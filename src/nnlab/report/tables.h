// How a table is read, and the map of a network's output, as JSON.
#pragma once

#include "nnlab/analysis/output_map.h"
#include "nnlab/setup/json.h"
#include "nnlab/table/table.h"

namespace nnlab {

// `obstacle` says why the table cannot be trained on as it is read, and is null if it can.
Json TableJson(const Table& table, const Setup& setup);

// The map's axes and held columns, and {x, y, target, count} of the first training and test points.
// `pack` writes each list of numbers.
Json PlaneJson(const Experiment& experiment, const Sample& sample, const OutputMap& map,
               size_t most_points, Json (*pack)(std::span<const float>));

}  // namespace nnlab
