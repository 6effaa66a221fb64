// Brings a table's numbers to the sizes that a network learns from best.
#pragma once

#include <span>

#include "nnlab/table/encoding.h"

namespace nnlab {

// Standardizing looks at the training rows alone. An input that never varies in them, such as a
// category that only test rows have, gets the factor 0.
Scaling FitScaling(const Dataset& dataset, Scale scale, std::span<const uint32_t> train);

// The features of rows of two numbers, made from the scaled numbers. The targets stay unscaled.
Rows FeatureRows(const Examples& plane, std::span<const size_t> features);

}  // namespace nnlab
