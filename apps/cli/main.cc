#include <fmt/format.h>

#include <new>

#include "cli/commands.h"
#include "nnlab/setup/error.h"

int main(int argc, char** argv) {
  using namespace nnlab::cli;
  CLI::App app("A lab for small neural networks.", "nnlab");
  app.set_version_flag("--version", "nnlab " NNLAB_VERSION);
  app.footer("Try:  nnlab train 'dataset=spiral&networkShape=8,8' --seeds 100");
  app.require_subcommand(0, 1);
  for (const auto add : {AddServe, AddTrain, AddSweep, AddDiagnose, AddRepair, AddData, AddMeasure,
                         AddLesson, AddChallenge, AddGrade, AddStrings, AddStudy, AddExport,
                         AddPredict, AddMerge, AddSettings}) {
    add(app);
  }
  try {
    app.parse(argc, argv);
    if (app.get_subcommands().empty()) fmt::print("{}", app.help());
    if (std::fflush(stdout) != 0) throw nnlab::InputError("Cannot write to standard output.");
    return static_cast<int>(Exit::kDone);
  } catch (const CLI::RuntimeError& exit) {
    return exit.get_exit_code();
  } catch (const CLI::ParseError& error) {
    if (app.exit(error) == 0) return static_cast<int>(Exit::kDone);
  } catch (const std::bad_alloc&) {
    fmt::print(stderr,
               "error: Out of memory. Use fewer seeds, rows or threads, or a smaller network.\n");
  } catch (const std::runtime_error& error) {
    fmt::print(stderr, "error: {}\n", error.what());
  }
  return static_cast<int>(Exit::kBadInput);
}
