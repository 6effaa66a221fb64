// Heat maps and points for the page. A picture has two bytes a cell, row by row from the top left:
// a colour (the class, or 0 for positive and 1 for negative) and its strength from 0 to 255.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "nnlab/analysis/output_map.h"
#include "nnlab/report/json.h"
#include "nnlab/training/predictor.h"

namespace nnlab::wasm {

// The side of the finest grid, up to `most`, that a network can be run over in a few milliseconds.
size_t AffordableSide(const Network& network, size_t most);

// One picture after another. Those of the last layer's neurons show their predictions.
std::string NeuronPictures(Predictor& predictor, const Network& network, const Examples& grid,
                           std::span<const Neuron> neurons);

std::string OutputPicture(Predictor& predictor, const Network& network, const Examples& grid);

// {side, cells}, for one picture or several.
Json PicturesJson(const Examples& grid, const std::string& cells);

// The axes, and {x, y, target, row} of the training and the test points, thinned if there are many.
Json PlaneJson(const Experiment& experiment, const Sample& sample, const OutputMap& map);

// The request's `pair` of columns, or the first two.
OutputMap MapFor(const Experiment& experiment, const Sample& sample, const Json& request);

}  // namespace nnlab::wasm
