#pragma once

#include <optional>

#include "nnlab/analysis/inspector.h"
#include "nnlab/setup/json.h"

namespace nnlab {

// Follows one parameter: the one given, or else the steepest weight.
Json InspectionJson(const Experiment& experiment, const Sample& sample,
                    const Inspection& inspection, std::optional<size_t> parameter);

}  // namespace nnlab
