#include "cli/model_files.h"

#include "cli/files.h"
#include "nnlab/model/model_file.h"
#include "nnlab/setup/error.h"
#include "nnlab/setup/limits.h"

namespace nnlab::cli {

Model ReadModelFile(const std::string& path) {
  const std::string text = ReadFile(path, limits::kModelBytes);
  try {
    return ReadModel(text);
  } catch (const InputError& error) {
    throw InputError("{}: {}", path, error.what());
  }
}

}  // namespace nnlab::cli
