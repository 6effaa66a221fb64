#include "nnlab/report/race.h"

#include "nnlab/report/csv.h"
#include "nnlab/setup/link.h"
#include "nnlab/setup/setting_rows.h"

namespace nnlab {
namespace {

Json RaceCurveJson(const RaceCurve& curve) {
  Json points = Json::array();
  for (const RacePoint& point : curve.points) {
    points.push_back({{"examples", point.examples}, {"mean", point.mean}, {"sd", point.deviation}});
  }
  return {{"model", PresetName(curve.setup.preset)},
          {"mean", curve.points.back().mean},
          {"sd", curve.points.back().deviation},
          {"examples_to_80", curve.examples_to_pass.value_or(kNoValue)},
          {"learning_rate", curve.setup.learning_rate},
          {"diverged_trials", curve.diverged},
          {"link", WriteLink(curve.setup)},
          {"curve", points}};
}

}  // namespace

Json RaceJson(const Race& race, std::span<const RaceCurve> curves) {
  Json models = Json::array();
  for (const RaceCurve& curve : curves) models.push_back(RaceCurveJson(curve));
  return {{"trials", race.trials},
          {"models", models},
          {"human",
           {{"examples", kHumanExamples}, {"accuracy", kHumanAccuracy}, {"caveat", kHumanCaveat}}}};
}

std::string RaceCsv(std::span<const RaceCurve> curves) {
  CsvWriter csv;
  csv.Text("model").Text("learning_rate").Text("examples").Text("mean").Text("sd").EndRow();
  for (const RaceCurve& curve : curves) {
    for (const RacePoint& point : curve.points) {
      csv.Text(PresetName(curve.setup.preset)).Number(curve.setup.learning_rate);
      csv.Number(static_cast<double>(point.examples)).Number(point.mean).Number(point.deviation);
      csv.EndRow();
    }
  }
  return csv.Finish();
}

}  // namespace nnlab
