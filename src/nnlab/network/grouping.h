// A layer of linear neurons that each see one group of a string's inputs. The weights out of it act
// as a gain for each group, which grows for groups that predict well. So a rule about one position
// is not drowned in the noise of a thousand other inputs.
#pragma once

#include "nnlab/network/wiring.h"

namespace nnlab {

// 0 if the setup asks for no such layer, or has no inputs.
size_t GroupLayerWidth(const Setup& setup, size_t outputs);

// Cuts the links into `layer` from other groups, and sets the starting weights out of it.
void WireGroups(const Setup& setup, size_t layer, Wiring& wiring);

}  // namespace nnlab
