#include "nnlab/report/illustrated.h"

#include "nnlab/analysis/output_map.h"
#include "nnlab/report/runs.h"
#include "nnlab/report/tables.h"

namespace nnlab {
namespace {

constexpr size_t kPictureCells = 56;
constexpr size_t kPicturePoints = 600;  // Of each part.
constexpr size_t kSketchedNeurons = 12;

// Two numbers a cell: the class or the sign that the network picks, and how firmly, from 0 to 255.
Json PictureCells(const Network& network, Trainer& trainer, const Examples& grid) {
  std::vector<int> cells;
  const bool softmax = network.head == Head::kSoftmax;
  const double chance = softmax ? 1 / static_cast<double>(network.outputs()) : 0;
  trainer.Visit(0, grid, grid.train, [&](const PassView& pass) {
    for (size_t row = 0; row < pass.rows.size(); ++row) {
      const size_t choice = softmax ? pass.Choice(row) : 0;
      const double output = pass.Prediction(row, choice);
      const double firmness = (std::abs(output) - chance) / (1 - chance);
      cells.push_back(output < 0 ? 1 : static_cast<int>(choice));
      cells.push_back(firmness < 1 ? static_cast<int>(255 * firmness) : 255);
    }
  });
  return {{"side", kPictureCells}, {"cells", cells}};
}

Json PicturePoints(const OutputMap& map, const Examples& examples, Part part) {
  const std::vector<uint32_t>& rows = examples.Of(part);
  Json json = {{"x", Json::array()},
               {"y", Json::array()},
               {"target", Json::array()},
               {"count", rows.size()}};
  for (size_t place = 0; place < std::min(rows.size(), kPicturePoints); ++place) {
    json["x"].push_back(map.positions()[2 * rows[place]]);
    json["y"].push_back(map.positions()[2 * rows[place] + 1]);
    json["target"].push_back(examples.Target(rows[place]));
  }
  return json;
}

void AddPictureMap(const Experiment& experiment, const Outcome& outcome, Json& picture) {
  const std::vector<std::string> columns = OutputMap::ColumnsOf(experiment);
  if (columns.empty()) return;
  const Sample sample = experiment.source().Draw(experiment.setup().seed);
  const OutputMap map(experiment, sample, {0, std::min<size_t>(1, columns.size() - 1)});
  Json& plane = picture["plane"] = ToJson(map);
  plane["columns"] = columns;
  plane["classes"] = experiment.data().classes;
  plane["train"] = PicturePoints(map, sample.examples, Part::kTrain);
  plane["test"] = PicturePoints(map, sample.examples, Part::kTest);
  if (outcome.parameters.values.empty()) return;
  Entrant entrant = experiment.Enter(experiment.setup().seed, sample);
  entrant.start = outcome.parameters;
  Trainer trainer(BestKernels(), Layout::kWithinRun, experiment.recipe(), {std::move(entrant)});
  picture["map"] =
      PictureCells(experiment.network(), trainer, map.Grid(kPictureCells, kPictureCells));
}

// The first neurons of each layer, by name.
Json SketchJson(const Diagnosis& diagnosis) {
  const Experiment& given = *diagnosis.given.experiment;
  Json layers = Json::array();
  for (size_t layer = 0; layer < given.network().layers.size(); ++layer) {
    const size_t width = given.network().layers[layer].width;
    Json neurons = Json::array();
    for (size_t index = 0; index < std::min(width, kSketchedNeurons); ++index) {
      neurons.push_back({{"name", given.wiring().NameOf({layer, index})},
                         {"label", layer == 0 ? given.data().inputs[index].label : ""}});
    }
    layers.push_back({{"width", width}, {"neurons", std::move(neurons)}});
  }
  return layers;
}

Json PictureOf(const Measured& measured) {
  return PictureJson(*measured.experiment, kPictured, {&measured.own, 1});
}

}  // namespace

Json PictureJson(const Experiment& experiment, Wanted wanted, std::span<const Outcome> outcomes) {
  Json curve = CurveJson(experiment, wanted, outcomes);
  curve.erase("train_accuracy");
  curve.erase("test_accuracy");
  Json picture = {{"seeds", outcomes.size()},
                  {"own_seed", ToJson(outcomes.front().metrics)},
                  {"curve", std::move(curve)}};
  AddPictureMap(experiment, outcomes.front(), picture);
  return picture;
}

Json IllustratedJson(const Diagnosis& diagnosis) {
  Json json = ToJson(diagnosis);
  if (!diagnosis.given.experiment) return json;
  json["network"] = SketchJson(diagnosis);
  json["picture"] = PictureJson(*diagnosis.given.experiment, kPictured, diagnosis.given.outcomes);
  if (const Runs& mended = diagnosis.mended; mended.experiment) {
    json["mended"]["picture"] = PictureJson(*mended.experiment, kPictured, mended.outcomes);
  }
  return json;
}

Json IllustratedJson(const Repair& repair) {
  Json json = ToJson(repair);
  if (repair.given) json["given"]["picture"] = PictureOf(*repair.given);
  if (repair.closest) json["closest"]["picture"] = PictureOf(repair.closest->measured);
  for (size_t place = 0; place < repair.fixes.size(); ++place) {
    json["fixes"][place]["picture"] = PictureOf(repair.fixes[place].measured);
  }
  return json;
}

}  // namespace nnlab
