#include "cli/commands.h"

namespace nnlab::cli {

void AddStrings(CLI::App& /*app*/) {}

}  // namespace nnlab::cli
