#include <fmt/format.h>
#include <unistd.h>

#include <filesystem>

#include "cli/commands.h"
#include "cli/files.h"
#include "cli/link_options.h"
#include "cli/model_files.h"
#include "cli/progress.h"
#include "cli/terminal.h"
#include "nnlab/model/exports.h"
#include "nnlab/model/model_file.h"
#include "nnlab/setup/error.h"
#include "nnlab/setup/link.h"
#include "server/page.h"

namespace nnlab::cli {
namespace {

struct Exported {
  std::string bytes;
  std::string link;
  Texts warnings;
};

std::string FormatOfPath(const std::string& path) {
  const std::string extension = Lower(std::filesystem::path(path).extension().string());
  if (extension == ".json" || path == "-") return "model";
  if (extension == ".onnx") return "onnx";
  if (extension == ".py") return "pytorch";
  if (extension == ".csv") return "csv";
  throw InputError("{} does not end in .json, .onnx, .py or .csv. Give --format.", Quote(path));
}

bool IsModelPath(const std::string& source) {
  std::error_code not_a_path;
  return source == "-" || std::filesystem::exists(source, not_a_path) ||
         (source.ends_with(".json") && source.find('=') == std::string::npos);
}

// index.html comes last, so that it never names a file that is not there yet.
void WriteSite(const std::filesystem::path& folder) {
  std::vector<server::PageFile> files = server::PageFiles();
  if (files.empty()) {
    throw InputError("This nnlab was built without the page. Build it with -DNNLAB_PAGE=ON.");
  }
  std::stable_partition(files.begin(), files.end(),
                        [](const server::PageFile& file) { return !file.path.ends_with(".html"); });
  for (const server::PageFile& file : files) {
    const std::filesystem::path path = folder / file.path;
    std::error_code failure;
    std::filesystem::create_directories(path.parent_path(), failure);
    if (failure) throw InputError("Cannot write {}: {}.", path.string(), failure.message());
    OutputFile(path).Write(file.bytes);
  }
}

struct ExportCommand {
  LinkOptions options;
  std::string format;
  std::string output = "-";

  void Declare(CLI::App& command) {
    options.Declare(command, 1);
    command.get_option("LINK")->description("A link, in quotes, or the file of a saved model");
    command.add_option("--format", format, "What to write; by default, what the file's name says")
        ->check(CLI::IsMember({"model", "onnx", "pytorch", "csv", "site"}));
    command
        .add_option("-o,--output", output, "The file, or the site's folder; else standard output")
        ->type_name("PATH");
  }

  bool NeedsTraining() const { return format == "model" || format == "onnx"; }

  std::string BytesOf(const Model& model) const {
    return format == "onnx" ? WriteOnnx(model) : WriteModel(model);
  }

  Exported FromLink() const {
    const Opened opened = options.Open();
    const Experiment& experiment = *opened.experiment;
    Exported exported = {.link = WriteLink(experiment.setup()), .warnings = opened.warnings};
    if (NeedsTraining()) {
      Progress progress;
      const Threads shown = progress.OnThreads(1);
      exported.bytes = BytesOf(
          TrainModel(experiment, [&](double done) { return shown.proceed("Training", done); }));
    } else {
      exported.bytes = format == "csv" ? WriteDataCsv(experiment) : WritePyTorchScript(experiment);
    }
    return exported;
  }

  Exported FromModel() {
    const Model model = ReadModelFile(*options.link);
    options.link = WriteLink(model.setup);
    if (!NeedsTraining()) return FromLink();
    if (!options.EditsGiven().empty() || options.table.path) {
      throw InputError(
          "A saved model is already trained. To train it anew, give its link in its place: {}",
          *options.link);
    }
    return {BytesOf(model), *options.link};
  }

  void Report(const Json& json, std::string_view what) const {
    if (options.json) return PrintJson(json);
    fmt::print("Wrote {} to {}.\n", what, output);
  }

  Exit ExportSite() const {
    if (output == "-") throw InputError("Name the site's folder with --output.");
    if (options.link || options.table.path || !options.EditsGiven().empty()) {
      throw InputError("The site serves every link, so it takes none. Put one after its address.");
    }
    WriteSite(output);
    Report({{"format", format}, {"output", output}, {"files", server::PageFiles().size()}},
           "the site");
    return Exit::kDone;
  }

  Exit Run() try {
    if (format.empty()) format = FormatOfPath(output);
    if (format == "site") return ExportSite();
    if (options.seeds > 1)
      throw InputError("An export is of one run. Choose it with --set seed=SEED.");
    if (output == "-" && format == "onnx" && isatty(STDOUT_FILENO) != 0) {
      throw InputError("ONNX is not text. Name a file with --output.");
    }
    if (output == "-" && options.json && format != "model") {
      throw InputError("--json reports on a file that is written. Name one with --output.");
    }

    const OutputFile file(output);
    const Exported exported = options.link && IsModelPath(*options.link) ? FromModel() : FromLink();
    file.Write(exported.bytes);
    if (output == "-") return Exit::kDone;
    Report({{"format", format},
            {"output", output},
            {"bytes", exported.bytes.size()},
            {"link", exported.link},
            {"warnings", exported.warnings}},
           NeedsTraining()   ? "the trained model"
           : format == "csv" ? "the data"
                             : "the script");
    return Exit::kDone;
  } catch (const Stopped&) {
    return Exit::kInterrupted;
  }
};

}  // namespace

void AddExport(CLI::App& app) {
  AddCommand<ExportCommand>(app, "export",
                            "Write a trained model, ONNX, a PyTorch script, the data or the site");
}

}  // namespace nnlab::cli
