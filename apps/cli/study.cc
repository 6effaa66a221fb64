#include "cli/commands.h"

namespace nnlab::cli {

void AddStudy(CLI::App& /*app*/) {}

}  // namespace nnlab::cli
