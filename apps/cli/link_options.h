// The options of every command that takes a LINK.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.h"
#include "cli/table_options.h"
#include "nnlab/setup/settings.h"
#include "nnlab/training/opening.h"

namespace nnlab::cli {

struct RunOptions {
  size_t threads = 1;
  bool json = false;

  void Declare(CLI::App& command);
};

struct LinkOptions : RunOptions {
  std::optional<std::string> link;
  Texts sets;
  std::optional<std::string> epochs;
  std::optional<std::string> updates;
  std::optional<std::string> schemes;
  size_t seeds = 1;
  TableOptions table;

  void Declare(CLI::App& command, size_t default_seeds);
  Edits EditsGiven() const;
  Opened Open() const;  // Prints the warnings too.
};

void DeclareSets(CLI::App& command, Texts& sets);

// Splits KEY=VALUE, as given to `option`.
Edit ReadAssignment(std::string_view option, std::string_view text);

}  // namespace nnlab::cli
