// The options of every command that draws strings from schemes.
#pragma once

#include <string>

#include "cli/command.h"
#include "nnlab/schemes/maker.h"

namespace nnlab::cli {

// `given` is built-in names, such as A,B, or the path of a scheme file.
Schemes OpenSchemes(const std::string& given);

struct SchemeOptions {
  std::string schemes = "A,B";
  int length = kUsualStringLength;

  void Declare(CLI::App& command);
};

}  // namespace nnlab::cli
