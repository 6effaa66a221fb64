// A model as JSON. Every later release must read what this one writes.
#pragma once

#include <string>
#include <string_view>

#include "nnlab/model/model.h"

namespace nnlab {

constexpr int kModelVersion = 1;

std::string WriteModel(const Model& model);

// Throws an InputError for anything but a whole model.
Model ReadModel(std::string_view text);

}  // namespace nnlab
