#include "cli/study_output.h"

#include <fmt/format.h>

#include "cli/terminal.h"
#include "nnlab/setup/text.h"

namespace nnlab::cli {
namespace {

using StudyLines = std::vector<std::vector<std::string>>;

constexpr size_t kStudyCurveRows = 8;

std::string StudyState(const Json& study) { return study["open"] == true ? "open" : "closed"; }

void PrintStudyCurves(const Json& results) {
  const Json& counts = results["answers_by_question"];
  StudyLines lines = {{"question", "answers"}};
  for (const Json& curve : results["curves"]) lines[0].push_back(curve["name"]);
  const size_t step = (counts.size() + 10 * kStudyCurveRows - 1) / (10 * kStudyCurveRows) * 10;
  for (size_t from = 0; from < counts.size(); from += step) {
    const size_t at = std::min(from + step, counts.size()) - 1;
    lines.push_back({std::to_string(at + 1), Dump(counts[at])});
    for (const Json& curve : results["curves"]) {
      lines.back().push_back(ShowShare(curve["smoothed"][at]));
    }
  }
  fmt::print("\nRight over the last ten questions, with the networks on the same strings:\n");
  PrintTable(lines, ">");
  fmt::print("People leave when they pass, so later rows hold those who had not.\n");
}

}  // namespace

void PrintStudyList(const Json& list) {
  if (list["studies"].empty()) {
    return fmt::print("There are no studies. Make one with: nnlab study create NAME\n");
  }
  StudyLines lines = {{"id", "state", "created", "participants", "finished", "name"}};
  for (const Json& study : list["studies"]) {
    lines.push_back({study["id"], StudyState(study),
                     study["created_at"].get<std::string>().substr(0, 10),
                     Dump(study["participants"]), Dump(study["finished"]), study["name"]});
  }
  PrintTable(lines, "<<<>><");
}

void PrintStudy(const Json& study) {
  const double guessing = study["guessing"];
  PrintTable({{"id", study["id"]},
              {"name", study["name"]},
              {"state", StudyState(study)},
              {"address", "/" + study["path"].get<std::string>() + " on nnlab serve"},
              {"schemes", Join(study["names"].get<std::vector<std::string>>(), ", ")},
              {"to pass",
               fmt::format("{}% in a window of {}, in under {} questions", Dump(study["threshold"]),
                           Dump(study["window"]), Dump(study["questions"]))},
              {"guessing", fmt::format("passes {} of the time",
                                       guessing < 0.001 ? "under 0.1%" : ShowShare(guessing))}},
             "<");
}

void PrintStudyResults(const Json& results) {
  PrintStudy(results["study"]);
  StudyLines lines = {{"participants", Dump(results["participants"])},
                      {"finished", Dump(results["finished"])},
                      {"passed", Dump(results["passed"])}};
  if (const Json& interval = results["pass_rate_interval"]; !interval.is_null()) {
    lines.push_back({"pass rate", fmt::format("{} of those who finished (95% interval {} to {})",
                                              ShowShare(results["pass_rate"]),
                                              ShowShare(interval[0]), ShowShare(interval[1]))});
  }
  if (const Json& needed = results["questions_to_pass"]; !needed.is_null()) {
    lines.push_back(
        {"questions to pass", fmt::format("mean {:.1f}, median {}", needed["mean"].get<double>(),
                                          needed["median"].get<double>())});
  }
  fmt::print("\n");
  PrintTable(lines, "<");
  if (!results["answers_by_question"].empty()) PrintStudyCurves(results);
}

}  // namespace nnlab::cli
