#include "cli/commands.h"

namespace nnlab::cli {

void AddMerge(CLI::App& /*app*/) {}

}  // namespace nnlab::cli
