#include "cli/commands.h"

namespace nnlab::cli {

void AddSweep(CLI::App& /*app*/) {}

}  // namespace nnlab::cli
