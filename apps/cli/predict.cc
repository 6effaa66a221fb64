#include <fmt/format.h>

#include "cli/commands.h"
#include "cli/files.h"
#include "cli/link_options.h"
#include "cli/model_files.h"
#include "cli/terminal.h"
#include "nnlab/model/prediction.h"
#include "nnlab/setup/error.h"

namespace nnlab::cli {
namespace {

FormatChoices FormatChoicesOf(const Texts& sets) {
  Setup setup = DefaultsOf(Preset::kTable);
  for (const std::string& text : sets) {
    const Edit edit = ReadAssignment("--set", text);
    if (!ReadChoice(edit.key, {"separator", "decimal", "header", "titleLines"})) {
      throw InputError("predict can set separator, decimal, header and titleLines, but not {}.",
                       Quote(edit.key));
    }
    Set(setup, edit.key, edit.value);
  }
  return setup.table.format;
}

struct PredictCommand {
  std::string model_path;
  TableOptions file;
  Texts sets;
  std::string output = "-";
  bool json = false;

  void Declare(CLI::App& command) {
    command.add_option("MODEL", model_path, "A model that `nnlab export` or the page has saved")
        ->type_name("")
        ->required();
    file.DeclarePath(command, "FILE")->required();
    DeclareSets(command, sets);
    command.add_option("-o,--output", output, "The file to write; else standard output")
        ->type_name("FILE");
    command.add_flag("--json", json, "Write one JSON document in place of CSV");
  }

  Exit Run() const {
    const OutputFile destination(output);
    const FormatChoices choices = FormatChoicesOf(sets);
    const Model model = ReadModelFile(model_path);
    const std::shared_ptr<const Table> table = file.Read();
    const Predictions predictions(model, *table, choices);
    for (const std::string& warning : predictions.warnings()) Warn(warning);
    destination.Write(json ? predictions.JsonText() : predictions.Csv());
    if (const std::optional<double> score = predictions.score(); score && !json) {
      fmt::print(stderr, "On the rows that have a label, the {}.\n",
                 model.classifies() ? "accuracy is " + ShowShare(*score)
                                    : fmt::format("root mean squared error is {:.4g}", *score));
    }
    return Exit::kDone;
  }
};

}  // namespace

void AddPredict(CLI::App& app) {
  AddCommand<PredictCommand>(app, "predict", "Label the rows of a table with a saved model");
}

}  // namespace nnlab::cli
