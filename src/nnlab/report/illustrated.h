// Results with what the page needs to draw them: loss curves, output maps and neurons.
#pragma once

#include <span>

#include "nnlab/report/doctor.h"

namespace nnlab {

// The spread of the outcomes' loss curves and, if the first holds its parameters, its output map.
// The first outcome is of the setup's own seed.
Json PictureJson(const Experiment& experiment, Wanted wanted, std::span<const Outcome> outcomes);

// As ToJson, with a `picture` of each setup.
Json IllustratedJson(const Diagnosis& diagnosis);
Json IllustratedJson(const Repair& repair);

}  // namespace nnlab
