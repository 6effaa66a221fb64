#include "cli/commands.h"

namespace nnlab::cli {

void AddExport(CLI::App& /*app*/) {}

}  // namespace nnlab::cli
