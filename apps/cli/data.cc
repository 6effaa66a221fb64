#include "cli/commands.h"

namespace nnlab::cli {

void AddData(CLI::App& /*app*/) {}

}  // namespace nnlab::cli
