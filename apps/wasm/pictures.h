// Heat maps and points, packed for the page.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "nnlab/analysis/output_map.h"
#include "nnlab/analysis/pictures.h"
#include "nnlab/setup/json.h"

namespace nnlab::wasm {

// {side, cells}, for one picture or several.
Json PicturesJson(const Examples& grid, const std::string& cells);

// The plane, with as many points as the page draws.
Json PlaneJson(const Experiment& experiment, const Sample& sample, const OutputMap& map);

// The request's `pair` of columns, or the usual one.
OutputMap MapFor(const Experiment& experiment, const Sample& sample, const Json& request);

}  // namespace nnlab::wasm
