#include "cli/commands.h"
#include "cli/files.h"
#include "cli/sweep_output.h"
#include "nnlab/report/sweeps.h"

namespace nnlab::cli {
namespace {

struct MergeCommand {
  Texts paths;
  SweepOutput output;
  bool json = false;

  void Declare(CLI::App& command) {
    command.add_option("PARTS", paths, "The files that sweep --shard wrote, in any order")
        ->type_name("")
        ->required();
    command.add_flag("--json", json, "Print one JSON document");
    output.Declare(command);
  }

  Exit Run() const {
    output.CheckPaths();
    std::vector<SweepPart> parts;
    parts.reserve(paths.size());
    for (const std::string& path : paths) {
      parts.push_back(ReadSweepPart(ReadFile(path, kMostPartBytes), path));
    }
    output.Write(MergeSweepParts(std::move(parts)), json);
    return Exit::kDone;
  }
};

}  // namespace

void AddMerge(CLI::App& app) {
  AddCommand<MergeCommand>(app, "merge", "Join the parts of a sweep that ran in shards");
}

}  // namespace nnlab::cli
