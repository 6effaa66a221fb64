// The option that names the database of studies.
#pragma once

#include <string>

#include "cli/command.h"
#include "server/store.h"

namespace nnlab::cli {

struct StoreOption {
  std::string given;

  void Declare(CLI::App& command) {
    command.add_option("--database", given, "By default ~/.local/share/nnlab/studies.db")
        ->envname("NNLAB_DATABASE")
        ->type_name("FILE");
  }

  std::string Path() const { return given.empty() ? server::UsualStorePath() : given; }
};

}  // namespace nnlab::cli
