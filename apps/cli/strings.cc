#include "nnlab/report/strings.h"

#include "cli/commands.h"
#include "cli/files.h"
#include "cli/scheme_options.h"
#include "cli/strings_race.h"
#include "nnlab/schemes/encoding.h"

namespace nnlab::cli {
namespace {

struct SampleCommand {
  SchemeOptions options;
  int count = 20;
  std::string seed = "1";
  std::string format = "csv";
  bool json = false;
  std::string path = "-";

  void Declare(CLI::App& command) {
    options.Declare(command);
    command.add_option("--count", count, "Strings in all; each has a scheme drawn at random")
        ->check(CLI::Range(1, limits::kStrings).description(""))
        ->type_name("N")
        ->capture_default_str();
    command.add_option("--seed", seed, "Any text; a run with this seed trains on these strings")
        ->capture_default_str();
    CLI::Option* by_name =
        command.add_option("--format", format, "mldata is the original program's mlData.json")
            ->transform(CLI::IsMember({"csv", "json", "mldata"}, CLI::ignore_case))
            ->capture_default_str();
    command.add_flag("--json", json, "The same as --format json")->excludes(by_name);
    command.add_option("-o,--output", path, "Write to a file")->type_name("FILE");
  }

  Exit Run() const {
    const StringMaker maker(OpenSchemes(options.schemes), options.length);
    const OutputFile file(path);
    StringsFormat chosen = json || format == "json" ? StringsFormat::kJson : StringsFormat::kCsv;
    if (format == "mldata") chosen = StringsFormat::kMlData;
    file.Write(
        WriteStrings(maker.Draw(StringStream(seed, Part::kTrain), count), maker.names(), chosen));
    return Exit::kDone;
  }
};

struct SchemesCommand {
  std::string schemes = "A,B,C,D";

  void Declare(CLI::App& command) {
    command.add_option("--schemes", schemes, "Built-in schemes, or a scheme file")
        ->type_name("NAMES|FILE")
        ->capture_default_str();
  }

  Exit Run() const {
    OutputFile("-").Write(WriteSchemeFile(OpenSchemes(schemes)) + "\n");
    return Exit::kDone;
  }
};

}  // namespace

void AddStrings(CLI::App& app) {
  CLI::App* strings = app.add_subcommand(
      "strings", "Make strings by hidden rules, and race networks to learn them");
  strings->require_subcommand(1);
  AddCommand<SampleCommand>(*strings, "sample", "Print labelled strings");
  AddRace(*strings);
  AddCommand<SchemesCommand>(*strings, "schemes", "Print schemes as a file to edit");
}

}  // namespace nnlab::cli
