#pragma once

#include "cli/command.h"

namespace nnlab::cli {

void AddRace(CLI::App& strings);

}  // namespace nnlab::cli
