#include <fmt/format.h>

#include <filesystem>
#include <fstream>

#include "cli/commands.h"
#include "cli/files.h"
#include "cli/link_options.h"
#include "cli/long_work.h"
#include "cli/sweep_output.h"
#include "cli/terminal.h"
#include "nnlab/report/sweeps.h"
#include "nnlab/search/round.h"
#include "nnlab/setup/error.h"

namespace nnlab::cli {
namespace {

struct SweepCommand {
  LinkOptions options;
  SweepOutput output;
  Texts axes;
  std::optional<std::string> goal;
  std::optional<std::string> shard;
  std::optional<std::string> part_path;

  void Declare(CLI::App& command) {
    options.Declare(command, 16);
    command
        .add_option("--vary", axes,
                    "KEY=A,B,C or KEY=FROM:TO:COUNT[:log], or KEY for its menu; shapes as 8-8. "
                    "Repeatable")
        ->type_name("AXIS")
        ->allow_extra_args(false);
    command.add_option("--goal", goal, "What counts as a pass , such as 'test_loss<=0.1'")
        ->type_name("GOAL");
    output.Declare(command);
    CLI::Option* sharded =
        command
            .add_option("--shard", shard, "Run shard I of N into a part, or resume it; see merge")
            ->type_name("I/N")
            ->excludes("--csv")
            ->excludes("--report");
    command.add_option("--part", part_path, "Where the shard's part is kept [sweep-I-of-N.jsonl]")
        ->type_name("FILE")
        ->needs(sharded);
  }

  // A second or two of work, which is the most that an interruption loses.
  size_t RunsARound(const Sweep& sweep) const {
    const double runs = 256 / std::max(0.25, WorkOf(*sweep.experiment));
    return options.threads * std::max(kRunsPerVector, static_cast<size_t>(runs));
  }

  template <class Take>
  bool RunRows(const Sweep& sweep, const std::vector<size_t>& rows, Take take) const {
    return RunLongWork(options.threads, [&](Runner& runner, Progress& /*progress*/) {
      RunSweep(sweep, rows, runner, RunsARound(sweep), [&](std::span<const SweepRow> finished) {
        for (const SweepRow& row : finished) take(ToJson(sweep, row));
      });
    });
  }

  // The part as it was left, if it is there, written anew without any line that was cut short.
  SweepPart OpenPart(const Json& json) const {
    const Shard which = ReadShard(*shard);
    SweepPart part = {"this command", json, which};
    const std::string path =
        part_path.value_or(fmt::format("sweep-{}-of-{}.jsonl", which.number, which.count));
    const OutputFile file(path);
    if (path == "-" || (std::filesystem::exists(path) && !std::filesystem::is_regular_file(path))) {
      throw InputError("--part takes a plain file, so that the shard can be resumed.");
    }
    if (std::filesystem::exists(path) && std::filesystem::file_size(path) > 0) {
      SweepPart kept = ReadSweepPart(file.ReadBack(kMostPartBytes), path);
      CheckSameSweep(kept, part);
      if (kept.shard.number != which.number) {
        throw InputError("{} holds shard {}. Name another file with --part.", path,
                         kept.shard.number);
      }
      part.rows = std::move(kept.rows);
    }
    part.name = path;
    file.Write(part.Text());
    return part;
  }

  Exit RunShard(const Sweep& sweep, const Json& json) const {
    const SweepPart part = OpenPart(json);
    std::vector<size_t> rows = part.shard.RowsOf(sweep.RowCount());
    const size_t due = rows.size();
    std::erase_if(rows, [&](size_t row) { return part.rows.contains(row); });
    std::ofstream file(part.name, std::ios::app | std::ios::binary);
    size_t done = part.rows.size();
    const uint64_t hash = part.SweepHash();
    const bool finished = RunRows(sweep, rows, [&](const Json& row) {
      if (!(file << SweepPartLine(hash, row) << std::flush)) {
        throw InputError("Cannot write {}. Make room, and run the shard again.", part.name);
      }
      ++done;
    });
    if (options.json) {
      PrintJson({{"part", part.name},
                 {"rows", done},
                 {"rows_due", due},
                 {"rows_resumed", part.rows.size()}});
    } else {
      fmt::print(
          "{} has {} of its {} rows{}.\n", part.name, done, due,
          part.rows.empty() ? "" : fmt::format(", {} of them from before", part.rows.size()));
    }
    return finished ? Exit::kDone : Exit::kInterrupted;
  }

  Exit Run() const {
    Opened opened = options.Open();
    Sweep sweep = {opened.experiment,
                   {},
                   options.seeds,
                   goal ? ReadGoal(*goal) : UsualGoal(*opened.experiment)};
    for (const std::string& axis : axes)
      sweep.axes.push_back(ReadAxis(opened.experiment->setup(), axis));
    for (const std::string& warning : CheckSweep(sweep, shard ? ReadShard(*shard) : Shard()))
      Warn(opened.warnings.emplace_back(warning));
    Json json = SweepJson(sweep, opened.warnings);
    if (shard) return RunShard(sweep, json);

    output.CheckPaths();
    bool any_pass = false;
    const bool finished = RunRows(sweep, Shard().RowsOf(sweep.RowCount()), [&](Json row) {
      any_pass = any_pass || row["pass_rate"] > 0;
      json["rows"].push_back(std::move(row));
    });
    if (!finished) {
      Warn(fmt::format("Interrupted after {} of {} rows.", json["rows"].size(), sweep.RowCount()));
      json["interrupted"] = true;
    }
    output.Write(json, options.json);
    if (!finished) return Exit::kInterrupted;
    return goal && !any_pass ? Exit::kGoalMissed : Exit::kDone;
  }
};

}  // namespace

void AddSweep(CLI::App& app) {
  AddCommand<SweepCommand>(app, "sweep", "Vary settings, with many seeds for each combination");
}

}  // namespace nnlab::cli
