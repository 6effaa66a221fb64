// The options that say which table to read.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "cli/command.h"
#include "nnlab/setup/settings.h"
#include "nnlab/table/table.h"

namespace nnlab::cli {

struct TableOptions {
  std::optional<std::string> path;
  std::optional<std::string> label;
  std::optional<std::string> encoding;

  // `path_option` is --data, or the name of a positional argument.
  CLI::Option* DeclarePath(CLI::App& command, const std::string& path_option);
  void DeclareWithLabel(CLI::App& command, const std::string& path_option);

  void AddEdits(Edits& edits) const;
  std::shared_ptr<const Table> Read() const;
};

}  // namespace nnlab::cli
