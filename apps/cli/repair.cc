#include "cli/commands.h"

namespace nnlab::cli {

void AddRepair(CLI::App& /*app*/) {}

}  // namespace nnlab::cli
