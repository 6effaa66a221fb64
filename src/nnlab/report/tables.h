// How a table is read, and the map of a network's output, as JSON.
#pragma once

#include "nnlab/analysis/output_map.h"
#include "nnlab/report/json.h"
#include "nnlab/table/table.h"

namespace nnlab {

// `obstacle` says why the table cannot be trained on as it is read, and is null if it can.
Json TableJson(const Table& table, const Setup& setup);

// The axes, the held columns and a sentence about them. The positions are left to the caller.
Json ToJson(const OutputMap& map);

}  // namespace nnlab
