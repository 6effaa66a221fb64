// The meters and input importance as JSON. What is not defined is null.
#pragma once

#include "nnlab/analysis/meters.h"
#include "nnlab/setup/json.h"

namespace nnlab {

Json MetersJson(const Experiment& experiment, const MeterReading& reading);

// {key: {name, explanation, limits}}, under the keys of MetersJson and "importance".
Json MeterNotesJson();

// `outputs` says what a positive value pushes towards and, for a single output, `opposite` what a
// negative one does. Each of `inputs` has a value from -1 to 1 for each output, and its `share` of
// all the magnitudes.
Json ImportanceJson(const Experiment& experiment, const Examples& examples,
                    const Parameters& parameters);

}  // namespace nnlab
