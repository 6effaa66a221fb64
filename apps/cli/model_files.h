#pragma once

#include <string>

#include "nnlab/model/model.h"

namespace nnlab::cli {

Model ReadModelFile(const std::string& path);

}  // namespace nnlab::cli
