#pragma once

#include <optional>
#include <string>

#include "nnlab/setup/json.h"
#include "nnlab/training/experiment.h"

namespace nnlab::cli {

// The last update of the link's own run, following the weight that is named or else the steepest.
Json InspectLastUpdate(const Experiment& experiment, const std::optional<std::string>& weight);

void PrintInspection(const Json& inspection);

}  // namespace nnlab::cli
