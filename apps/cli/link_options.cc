#include "cli/link_options.h"

#include "cli/scheme_options.h"
#include "cli/terminal.h"
#include "nnlab/setup/error.h"
#include "nnlab/setup/limits.h"
#include "nnlab/setup/link.h"
#include "nnlab/training/threads.h"

namespace nnlab::cli {

void RunOptions::Declare(CLI::App& command) {
  threads = std::min<size_t>(CoreCount(), limits::kThreads);
  command.add_option("--threads", threads, "Threads to use; the results do not depend on it")
      ->check(CLI::Range(1, limits::kThreads).description(""))
      ->type_name("N");
  command.add_flag("--json", json, "Print one JSON document");
}

void DeclareSets(CLI::App& command, Texts& sets) {
  command.add_option("--set", sets, "Change a setting; see `nnlab settings`. Repeatable")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
}

void LinkOptions::Declare(CLI::App& command, size_t default_seeds) {
  seeds = default_seeds;
  command
      .add_option("LINK", link, "A Playground or nnlab link, or its key=value&... part, in quotes")
      ->type_name("");
  DeclareSets(command, sets);
  CLI::Option* by_epochs =
      command.add_option("--epochs", epochs, "Train for N epochs")->type_name("N");
  command.add_option("--updates", updates, "Train for N updates")
      ->type_name("N")
      ->excludes(by_epochs);
  command.add_option("--seeds", seeds, "Seeds to run; the first is the link's own")
      ->check(CLI::Range(size_t{1}, limits::kRuns).description(""))
      ->type_name("N")
      ->capture_default_str();
  table.DeclareWithLabel(command, "--data");
  command
      .add_option(
          "--schemes", schemes,
          "Learn strings from built-in schemes or a scheme file; without a link, by preset=best")
      ->type_name("NAMES|FILE")
      ->excludes("--data");
  RunOptions::Declare(command);
}

Edit ReadAssignment(std::string_view option, std::string_view text) {
  const size_t equals = text.find('=');
  if (equals == std::string_view::npos) {
    throw InputError("{} takes KEY=VALUE, such as learningRate=0.1, and got {}.", option,
                     Quote(text));
  }
  return {std::string(Trim(text.substr(0, equals))), std::string(Trim(text.substr(equals + 1)))};
}

Edits LinkOptions::EditsGiven() const {
  Edits edits;
  for (const std::string& text : sets) edits.push_back(ReadAssignment("--set", text));
  if (epochs) edits.push_back({"epochs", *epochs});
  if (updates) edits.push_back({"updates", *updates});
  if (schemes) edits.push_back({"schemes", TextOfSchemes(OpenSchemes(*schemes))});
  table.AddEdits(edits);
  return edits;
}

Opened LinkOptions::Open() const {
  if (!link && sets.empty() && !table.path && !schemes) {
    throw InputError(
        "Give a link in quotes, such as 'dataset=spiral&networkShape=8,8', or --set, or --data.");
  }
  Attachments attachments;
  if (table.path) attachments.table = table.Read();
  Opened opened = OpenLink(link.value_or(schemes ? "preset=best" : ""), EditsGiven(), attachments);
  // Results and saved models hold this link, and would be of no use if it could not be read back.
  if (const size_t bytes = WriteLink(opened.experiment->setup()).size();
      bytes > limits::kLinkBytes) {
    throw InputError("The setup's link would have {} bytes, and the limit is {} KB.", bytes,
                     limits::kLinkBytes / 1024);
  }
  for (const std::string& warning : opened.warnings) Warn(warning);
  return opened;
}

}  // namespace nnlab::cli
