#include "nnlab/report/lessons.h"

#include <fmt/format.h>

#include "nnlab/report/classroom.h"
#include "nnlab/report/inspection.h"
#include "nnlab/report/runs.h"
#include "nnlab/setup/error.h"
#include "nnlab/setup/link.h"
#include "nnlab/training/live_run.h"

namespace nnlab {
namespace {

// The run's last update.
Json LastStepJson(const ExperimentPtr& experiment) {
  LiveRun run(experiment);
  run.Advance(experiment->steps());
  std::optional<Inspection> inspection;
  run.ReplayLastStep([&](Trainer& trainer, float rate) {
    inspection = InspectStep(experiment->network(), rate, trainer);
  });
  if (!inspection) throw InputError("A figure of a step needs a setup that makes an update.");
  return InspectionJson(*experiment, run.sample(), *inspection, std::nullopt);
}

Json FigureRowJson(const Figure& figure, const FigureRow& row, std::span<const Outcome> outcomes) {
  Json json = {
      {"label", row.label}, {"series", row.series}, {"link", WriteLink(row.experiment->setup())}};
  if (outcomes.empty()) return json;
  const Metrics median = MedianOf(outcomes);
  json["median"] = ToJson(median);
  json["spread"] = SpreadsJson(outcomes);
  if (figure.goal) json["pass_rate"] = CountPasses(*figure.goal, outcomes).Rate();
  if (const auto published = row.reference.published) {
    json["published"] = {{"metric", NameOf(row.reference.published_metric)}, {"value", *published}};
  }
  if (const auto half = row.reference.middle_half) {
    const double loss = median[Metric::kTestLoss];
    json["middle_half"] = {{"low", half->low},
                           {"high", half->high},
                           {"inside", loss >= half->low && loss <= half->high}};
  }
  if (figure.kind == Figure::Kind::kCurves) {
    json["curve"] = CurveJson(*row.experiment, figure.wanted(), outcomes);
  }
  if (figure.kind == Figure::Kind::kStep) json["step"] = LastStepJson(row.experiment);
  return json;
}

Json FigureJson(const Figure& figure, const FigureOutcomes* outcomes) {
  Json json = {{"kind", NameOf(figure.kind)},
               {"caption", figure.caption},
               {"axis", figure.axis},
               {"metrics", Json::array()},
               {"seeds", figure.seeds},
               {"goal", figure.goal ? Json(InWords(*figure.goal)) : Json()},
               {"bound", figure.goal ? Json(figure.goal->bound) : Json()},
               {"done", outcomes != nullptr},
               {"rows", Json::array()}};
  for (const Metric metric : figure.metrics) json["metrics"].push_back(NameOf(metric));
  for (size_t row = 0; row < figure.rows.size(); ++row) {
    std::span<const Outcome> of_row;
    if (outcomes != nullptr) of_row = (*outcomes)[row];
    json["rows"].push_back(FigureRowJson(figure, figure.rows[row], of_row));
  }
  return json;
}

// `path` is a JSON pointer (RFC 6901) into the rows, without its first slash.
std::string FigureNumberInWords(const Json& rows, const std::string& path) {
  double number = 0;
  try {
    const Json& value = rows.at(Json::json_pointer("/" + path));
    if (value.is_string()) return value.get<std::string>();
    number = value.get<double>();
  } catch (const Json::exception&) {
    throw InputError("The lesson's text asks for {}, which its figure does not have.", Quote(path));
  }
  if (path.ends_with("pass_rate") || path.ends_with("accuracy")) return ShareInWords(number);
  return path.find("/step/") != std::string::npos ? fmt::format("{:.4f}", number)
                                                  : LossInWords(number);
}

std::string WithFigureNumbers(std::string text, const Json& figure) {
  for (size_t open = text.find('{'); open != std::string::npos; open = text.find('{', open)) {
    const size_t close = text.find('}', open);
    if (close == std::string::npos) break;
    const std::string words =
        figure["done"] == true
            ? FigureNumberInWords(figure["rows"], text.substr(open + 1, close - open - 1))
            : "…";
    text.replace(open, close - open + 1, words);
    open += words.size();
  }
  return text;
}

}  // namespace

Json LessonJson(const Lesson& lesson, const LessonOutcomes& outcomes) {
  Json json = {{"title", lesson.title},
               {"summary", lesson.summary},
               {"credit", lesson.credit},
               {"challenge", lesson.challenge ? ToJson(*lesson.challenge) : Json()},
               {"solution", lesson.solution ? Json(WriteLink(*lesson.solution)) : Json()},
               {"sections", Json::array()}};
  for (size_t place = 0; place < lesson.sections.size(); ++place) {
    const Section& section = lesson.sections[place];
    Json entry = {{"heading", section.heading}, {"text", section.text}, {"figure", nullptr}};
    if (section.figure) {
      entry["figure"] =
          FigureJson(*section.figure, place < outcomes.size() ? &outcomes[place] : nullptr);
      entry["text"] = WithFigureNumbers(section.text, entry["figure"]);
    }
    json["sections"].push_back(std::move(entry));
  }
  return json;
}

}  // namespace nnlab
