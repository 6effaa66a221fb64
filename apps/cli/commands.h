#pragma once

#include "cli/command.h"

namespace nnlab::cli {

void AddTrain(CLI::App& app);
void AddSettings(CLI::App& app);

}  // namespace nnlab::cli
