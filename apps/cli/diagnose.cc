#include <fmt/format.h>

#include "cli/commands.h"
#include "cli/link_options.h"
#include "cli/long_work.h"
#include "cli/report_file.h"
#include "cli/terminal.h"
#include "nnlab/report/illustrated.h"
#include "nnlab/setup/link.h"

namespace nnlab::cli {
namespace {

void PrintDiagnosis(const Diagnosis& diagnosis) {
  const Setup& given = diagnosis.given.experiment->setup();
  fmt::print("{}\n\n", WriteLink(given));
  PrintParagraph(diagnosis.summary);
  size_t number = 0;
  for (const Finding& finding : diagnosis.findings) {
    const CauseText& text = TextOf(finding.remedy.cause);
    fmt::print("\n{}. {} ({})\n", ++number, text.title, text.name);
    PrintParagraph(finding.explanation, 3);
    PrintParagraph("Remedy tried: " + RemedyInWords(given, finding.remedy.edits) + ".", 3);
  }
  if (diagnosis.findings.empty()) return;
  fmt::print("\nWith every remedy:\n{}\n\nFor the fewest changes that work, use `nnlab repair`.\n",
             WriteLink(diagnosis.mended.experiment->setup()));
}

struct DiagnoseCommand {
  LinkOptions options;
  ReportFile report;

  void Declare(CLI::App& command) {
    options.Declare(command, 16);
    report.Declare(command);
  }

  Exit Run() const {
    const Opened opened = options.Open();
    report.Check();
    Diagnosis diagnosis;
    const bool finished = RunLongWork(options.threads, [&](Runner& runner, Progress& /*progress*/) {
      Diagnose(opened.experiment, options.seeds, runner, diagnosis);
    });
    if (!finished) {
      Warn("Interrupted before any cause was confirmed.");
      return Exit::kInterrupted;
    }
    if (report.path) report.Write("diagnosis", IllustratedJson(diagnosis));
    if (options.json) {
      Json json = ToJson(diagnosis);
      json["warnings"] = opened.warnings;
      PrintJson(json);
    } else {
      PrintDiagnosis(diagnosis);
    }
    return Exit::kDone;
  }
};

}  // namespace

void AddDiagnose(CLI::App& app) {
  AddCommand<DiagnoseCommand>(app, "diagnose", "Find out by experiment why a link fails");
}

}  // namespace nnlab::cli
