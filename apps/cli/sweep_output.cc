#include "cli/sweep_output.h"

#include <fmt/format.h>

#include "cli/files.h"
#include "cli/terminal.h"
#include "nnlab/report/sweeps.h"

namespace nnlab::cli {
namespace {

void PrintSweep(const Json& sweep) {
  const Metric metric = ReadGoal(sweep.at("goal").get<std::string>()).metric;
  const auto show = IsLoss(metric) ? ShowLoss : ShowShare;
  std::vector<Texts> lines(1);
  for (const Json& axis : sweep.at("axes")) lines.front().push_back(axis.at("key"));
  const std::string alignment = std::string(lines.front().size(), '<') + ">";
  lines.front().insert(lines.front().end(), {"train loss", "test loss", "test accuracy",
                                             "middle half, " + InWords(metric), "pass"});
  for (const Json& row : sweep.at("rows")) {
    Texts& cells = lines.emplace_back();
    for (const Json& value : row.at("settings")) cells.push_back(AxisText(value));
    cells.insert(cells.end(), {ShowLoss(FigureOf(row, Metric::kTrainLoss, "median")),
                               ShowLoss(FigureOf(row, Metric::kTestLoss, "median")),
                               ShowShare(FigureOf(row, Metric::kTestAccuracy, "median")),
                               show(FigureOf(row, metric, "lower_quartile")) + " to " +
                                   show(FigureOf(row, metric, "upper_quartile")),
                               ShowShare(row.at("pass_rate").get<double>())});
  }
  // In regression there is no accuracy.
  const auto accuracy = static_cast<ptrdiff_t>(sweep.at("axes").size() + 2);
  const auto lacks_accuracy = [&](const Texts& cells) {
    return cells[accuracy] == ShowShare(kNoValue);
  };
  if (std::all_of(lines.begin() + 1, lines.end(), lacks_accuracy)) {
    for (Texts& cells : lines) cells.erase(cells.begin() + accuracy);
  }
  PrintParagraph(sweep.at("link").get<std::string>());
  fmt::print("\n");
  PrintTable(lines, alignment);
  fmt::print("\nMedians over {}. A pass is {}.\n", Counted(sweep.at("seeds"), "seed"),
             sweep.at("goal_in_words").get<std::string>());
}

}  // namespace

void SweepOutput::Declare(CLI::App& command) {
  command.add_option("--csv", csv_path, "Write the rows as CSV; - for standard output")
      ->type_name("FILE");
  report.Declare(command);
}

void SweepOutput::CheckPaths() const {
  const std::optional<OutputFile> csv(csv_path);
  report.Check();
}

void SweepOutput::Write(const Json& sweep, bool json) const {
  if (csv_path) OutputFile(*csv_path).Write(SweepCsv(sweep));
  report.Write("sweep", sweep);
  if (csv_path == "-") return;
  json ? PrintJson(sweep) : PrintSweep(sweep);
}

}  // namespace nnlab::cli
