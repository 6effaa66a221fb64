#pragma once

#include <optional>
#include <string_view>

#include "nnlab/network/wiring.h"
#include "nnlab/numeric/random.h"

namespace nnlab {

// The starting weights and biases. They come from `playground` if it is given, and otherwise from
// the seed's own stream for weights. Cutting or adding a link changes no other weight.
Parameters StartingParameters(const Setup& setup, const Wiring& wiring, std::string_view seed,
                              std::optional<PlaygroundStream> playground);

}  // namespace nnlab
