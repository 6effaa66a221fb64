#include "cli/commands.h"

namespace nnlab::cli {

void AddMeasure(CLI::App& /*app*/) {}

}  // namespace nnlab::cli
