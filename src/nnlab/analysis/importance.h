// Input importance by connection weights (Olden and Jackson, 2002).
#pragma once

#include <vector>

#include "nnlab/data/examples.h"
#include "nnlab/network/network.h"

namespace nnlab {

// For each output, and within it for each input: the sum, over every path between the two, of the
// product of the path's weights. With one of Network::TrackEnds, only the paths of that track.
std::vector<std::vector<double>> OldenImportance(const Network& network,
                                                 const Parameters& parameters,
                                                 std::optional<size_t> track_end = {});

// Multiplies by each input's standard deviation as the network sees it, over the first training
// rows. Without that, a category, which varies little, seems to matter more than it does.
void WeighBySpread(const Examples& examples, std::vector<std::vector<double>>& importance);

// Divides by the largest magnitude, which keeps every sign.
void ScaleToLargest(std::vector<std::vector<double>>& importance);

}  // namespace nnlab
