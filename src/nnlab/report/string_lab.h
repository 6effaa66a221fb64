// What the page's strings lab shows, as JSON.
#pragma once

#include "nnlab/analysis/string_network.h"
#include "nnlab/schemes/maker.h"
#include "nnlab/setup/json.h"

namespace nnlab {

// Each method's example and help.
Json ScriptHelpJson();

Json ToJson(const SchemePreview& preview);

// The inputs and their groups, the metrics, and each track's layers and importance.
Json StringNetworkJson(StringNetwork& network);

Json ToJson(const StringProbe& probe);

// For each neuron of a layer that sees the inputs, its weights from them, scaled to the largest.
Json InputWeightsJson(const StringNetwork& network, size_t layer, size_t first, size_t count);

}  // namespace nnlab
