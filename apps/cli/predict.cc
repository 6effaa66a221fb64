#include "cli/commands.h"

namespace nnlab::cli {

void AddPredict(CLI::App& /*app*/) {}

}  // namespace nnlab::cli
