#include "nnlab/report/tables.h"

#include "nnlab/setup/link.h"

namespace nnlab {
namespace {

Json CountsJson(const std::vector<Category>& categories) {
  Json json = Json::object();
  for (const Category& category : categories) json[category.name] = category.seen.count;
  return json;
}

Json ColumnJson(const Column& column, size_t place, bool classifies) {
  constexpr std::array kUses = {"number", "category", "left out", "label"};
  const ColumnCensus& census = column.census;
  Json json = {{"number", place + 1},
               {"name", column.name},
               {"use", kUses[static_cast<size_t>(column.use)]},
               {"chosen", column.chosen},
               {"reason", column.reason},
               {"holds", column.numeric ? "numbers" : "text"},
               {"missing", census.missing.count + (column.numeric ? census.words.count : 0)}};
  if (column.numeric && census.numbers > 0) {
    json["lowest"] = census.lowest;
    json["highest"] = census.highest;
  }
  if (column.use == Use::kCategory || (column.use == Use::kLabel && classifies)) {
    json["categories"] = CountsJson(column.categories);
  }
  return json;
}

// In the words that the settings take.
Json FormatJson(const Format& format, Setup setup) {
  setup.table.format = {format.separator, format.has_header ? Header::kYes : Header::kNo,
                        format.decimal_mark, format.title_lines};
  return {{"separator", Get(setup, "separator")},
          {"decimal", Get(setup, "decimal")},
          {"header", format.has_header},
          {"title_lines", format.title_lines}};
}

Json AxesJson(const OutputMap& map) {
  Json json = {{"axes", Json::array()}, {"held", Json::array()}, {"note", nullptr}};
  for (const MapAxis& axis : map.axes()) {
    json["axes"].push_back({{"label", axis.label},
                            {"low", axis.low},
                            {"high", axis.high},
                            {"categories", axis.categories}});
  }
  for (const auto& [name, value] : map.held()) {
    json["held"].push_back({{"name", name}, {"value", value}});
  }
  if (!map.held().empty()) {
    json["note"] =
        "The map is a slice: every other input is held at its median or its commonest category. A "
        "point keeps its own values, so it can lie on the wrong colour and still be predicted "
        "right.";
  }
  return json;
}

}  // namespace

Json TableJson(const Table& table, const Setup& setup) {
  const std::shared_ptr<const Survey> survey = table.SurveyFor(setup.table);
  const bool classifies = setup.problem == Problem::kClassification;
  const Column& label = survey->columns[survey->label];
  const std::string obstacle = survey->Obstacle(setup.problem);
  Json columns = Json::array();
  for (const Column& column : survey->columns) {
    columns.push_back(ColumnJson(column, columns.size(), classifies));
  }
  return {{"file", table.name()},
          {"hash", table.hash()},
          {"link", WriteLink(setup)},
          {"format", FormatJson(survey->format, setup)},
          {"rows", survey->rows},
          {"columns", std::move(columns)},
          {"label", label.name},
          {"problem", Get(setup, "problem")},
          {"classes", classifies ? CountsJson(label.categories) : Json::object()},
          {"gaps", Get(setup, "gaps")},
          {"scale", Get(setup, "scale")},
          {"obstacle", obstacle.empty() ? Json() : Json(obstacle)},
          {"warnings", survey->warnings}};
}

Json PlaneJson(const Experiment& experiment, const Sample& sample, const OutputMap& map,
               size_t most_points, Json (*pack)(std::span<const float>)) {
  Json json = AxesJson(map);
  json["columns"] = OutputMap::ColumnsOf(experiment);
  json["pair"] = map.pair();
  json["classes"] = experiment.data().classes;
  for (const Part part : {Part::kTrain, Part::kTest}) {
    std::vector<float> x;
    std::vector<float> y;
    std::vector<float> targets;
    const std::vector<uint32_t>& rows = sample.examples.Of(part);
    for (const size_t row : std::span(rows).first(std::min(rows.size(), most_points))) {
      x.push_back(map.positions()[2 * row]);
      y.push_back(map.positions()[2 * row + 1]);
      targets.push_back(sample.examples.Target(row));
    }
    json[part == Part::kTrain ? "train" : "test"] = {
        {"x", pack(x)}, {"y", pack(y)}, {"target", pack(targets)}, {"count", rows.size()}};
  }
  return json;
}

}  // namespace nnlab
