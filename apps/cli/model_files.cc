#include "cli/model_files.h"

#include <filesystem>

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

void CheckIsAnotherFile(const std::string& output, const std::string& input) {
  std::error_code missing;
  if (std::filesystem::equivalent(output, input, missing)) {
    throw InputError("{} is read by this command, and would be lost. Name another --output.",
                     input);
  }
}

}  // namespace nnlab::cli
