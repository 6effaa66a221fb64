#pragma once

#include <string>

#include "nnlab/model/model.h"

namespace nnlab::cli {

Model ReadModelFile(const std::string& path);

// Throws an InputError if writing `output` would replace `input`.
void CheckIsAnotherFile(const std::string& output, const std::string& input);

}  // namespace nnlab::cli
