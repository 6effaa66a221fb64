#include "nnlab/report/illustrated.h"

#include "nnlab/analysis/output_map.h"
#include "nnlab/analysis/pictures.h"
#include "nnlab/report/runs.h"
#include "nnlab/report/tables.h"

namespace nnlab {
namespace {

constexpr size_t kPictureCells = 56;
constexpr size_t kPicturePoints = 600;  // Of each part.
constexpr size_t kSketchedNeurons = 12;

Json PlainList(std::span<const float> numbers) {
  return std::vector(numbers.begin(), numbers.end());
}

void AddPictureMap(const Experiment& experiment, const Outcome& outcome, Json& picture) {
  const std::vector<std::string> columns = OutputMap::ColumnsOf(experiment);
  if (columns.empty()) return;
  const Sample sample = experiment.source().Draw(experiment.setup().seed);
  const OutputMap map(experiment, sample, {0, std::min<size_t>(1, columns.size() - 1)});
  picture["plane"] = PlaneJson(experiment, sample, map, kPicturePoints, PlainList);
  if (outcome.parameters.values.empty()) return;
  Predictor predictor(experiment.network(), outcome.parameters);
  const std::string cells =
      OutputPicture(predictor, experiment.network(), map.Grid(kPictureCells, kPictureCells));
  picture["map"] = {{"side", kPictureCells},
                    {"cells", std::vector<uint8_t>(cells.begin(), cells.end())}};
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
