// A model or a setup in the forms that other programs take. Each function returns a file's bytes.
#pragma once

#include <string>

#include "nnlab/model/model.h"

namespace nnlab {

// From the raw inputs to what OutputsOf gives.
std::string WriteOnnx(const Model& model);

// These are of the setup's own seed, and need no training.
std::string WritePyTorchScript(const Experiment& experiment);
std::string WriteDataCsv(const Experiment& experiment);

// A layer's name in an export: inputs, h1, h2, ..., out.
std::string LayerName(const Network& network, size_t layer);

}  // namespace nnlab
