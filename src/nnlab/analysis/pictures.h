// Heat maps. A picture has two bytes a cell, row by row from the top left: a colour (the class, or
// 0 for positive and 1 for negative) and its strength from 0 to 255.
#pragma once

#include <span>
#include <string>

#include "nnlab/training/predictor.h"

namespace nnlab {

// The side of the finest grid, up to `most`, that a network can be run over in a few milliseconds.
size_t AffordableSide(const Network& network, size_t most);

// One picture after another. Those of the last layer's neurons show their predictions.
std::string NeuronPictures(Predictor& predictor, const Network& network, const Examples& grid,
                           std::span<const Neuron> neurons);
std::string OutputPicture(Predictor& predictor, const Network& network, const Examples& grid);

// One of the seven features, over the square that reaches so far from 0.
std::string FeaturePicture(size_t feature, double reach, size_t side);

}  // namespace nnlab
