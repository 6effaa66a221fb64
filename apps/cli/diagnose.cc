#include "cli/commands.h"

namespace nnlab::cli {

void AddDiagnose(CLI::App& /*app*/) {}

}  // namespace nnlab::cli
