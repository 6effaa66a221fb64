#include "cli/commands.h"

namespace nnlab::cli {

void AddServe(CLI::App& /*app*/) {}

}  // namespace nnlab::cli
