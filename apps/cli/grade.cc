#include "cli/commands.h"

namespace nnlab::cli {

void AddGrade(CLI::App& /*app*/) {}

}  // namespace nnlab::cli
