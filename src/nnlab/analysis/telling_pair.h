// Which two columns of a table make the best map.
#pragma once

#include <array>

#include "nnlab/table/encoding.h"

namespace nnlab {

// Columns of many different numbers come first, since they spread the points,
// and of those the ones that explain most of the label. The pair is in the table's order.
std::array<size_t, 2> TellingPair(const Dataset& dataset);

}  // namespace nnlab
