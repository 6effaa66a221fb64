// What every command is made of. Each has a file of its own, and a line in main.cc.
#pragma once

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <memory>
#include <string>

namespace nnlab::cli {

enum class Exit { kDone = 0, kGoalMissed = 1, kBadInput = 2, kInterrupted = 130 };

// A command is a struct of its options, with
//   void Declare(CLI::App& command);   which binds them, and
//   Exit Run();                        which may throw an InputError.
template <class Command>
CLI::App* AddCommand(CLI::App& parent, const std::string& name, const std::string& summary) {
  auto options = std::make_shared<Command>();
  CLI::App* command = parent.add_subcommand(name, summary);
  options->Declare(*command);
  command->callback([options] {
    const Exit exit = options->Run();
    if (exit != Exit::kDone) throw CLI::RuntimeError(static_cast<int>(exit));
  });
  return command;
}

}  // namespace nnlab::cli
