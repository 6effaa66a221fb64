#include "nnlab/report/meters.h"

#include "nnlab/analysis/importance.h"

namespace nnlab {
namespace {

void AddDemand(const std::optional<Demand>& given, size_t classes, Json& json) {
  const Demand demand = given.value_or(Demand());
  const Json values = {{"expected_demand", demand.expected},
                       {"maximum_demand", demand.maximum},
                       {"bits_to_memorize", demand.bits_to_memorize},
                       {"label_changes", demand.changes},
                       {"shuffled_label_changes", demand.shuffled_changes},
                       {"rows_in_mixed_ties", demand.rows_in_mixed_ties},
                       {"sees_structure", demand.SeesStructure()},
                       {"demand_validated", classes == 2}};
  for (const auto& item : values.items()) json[item.key()] = given ? item.value() : Json();
}

void AddPerformance(const std::optional<Performance>& given,
                    const std::vector<std::string>& classes, Json& json) {
  const Performance shown = given.value_or(Performance{ClassCounts(1), ClassCounts(1)});
  const Json values = {{"generalization", shown.generalization},
                       {"held_out_generalization", shown.held_out_generalization},
                       {"train_accuracy", shown.train.Accuracy()},
                       {"test_accuracy", shown.test.Accuracy()},
                       {"train_balanced_accuracy", shown.train.BalancedAccuracy()},
                       {"test_balanced_accuracy", shown.test.BalancedAccuracy()},
                       {"train_baseline", shown.train.Share(shown.train.Majority())},
                       {"test_baseline", shown.test.Share(shown.train.Majority())}};
  for (const auto& item : values.items()) json[item.key()] = given ? item.value() : Json();
  json["classes"] = Json::array();
  for (size_t label = 0; given && label < classes.size(); ++label) {
    json["classes"].push_back({{"name", classes[label]},
                               {"share", shown.train.Share(label)},
                               {"train_rows", shown.train.rows[label]},
                               {"test_rows", shown.test.rows[label]},
                               {"train_accuracy", shown.train.Accuracy(label)},
                               {"test_accuracy", shown.test.Accuracy(label)}});
  }
}

}  // namespace

Json MetersJson(const Experiment& experiment, const MeterReading& reading) {
  const std::vector<std::string>& classes = experiment.data().classes;
  Json json = {{"mec", reading.capacity.mec},
               {"direct_bits", reading.capacity.direct},
               {"layer_bits", reading.capacity.layer_bits},
               {"live_parameters", reading.capacity.live_parameters}};
  AddDemand(reading.demand, classes.size(), json);
  AddPerformance(reading.performance, classes, json);
  json["remarks"] = Remarks(reading, classes.size());
  return json;
}

Json MeterNotesJson() {
  Json json;
  for (const MeterNote& note : MeterNotes()) {
    json[note.key] = {
        {"name", note.name}, {"explanation", note.explanation}, {"limits", note.limits}};
  }
  return json;
}

Json ImportanceJson(const Experiment& experiment, const Examples& examples,
                    const Parameters& parameters) {
  std::vector<std::vector<double>> importance = OldenImportance(experiment.network(), parameters);
  if (experiment.setup().preset == Preset::kTable) WeighBySpread(examples, importance);
  ScaleToLargest(importance);
  const DataShape& data = experiment.data();
  std::vector<std::string> outputs = data.classes;
  outputs.resize(importance.size(), "a higher value");
  std::vector<double> magnitudes(data.inputs.size());
  double total = 0;
  for (const std::vector<double>& values : importance) {
    for (size_t input = 0; input < values.size(); ++input) {
      magnitudes[input] += std::abs(values[input]);
      total += std::abs(values[input]);
    }
  }
  Json inputs = Json::array();
  for (size_t input = 0; input < data.inputs.size(); ++input) {
    Json values = Json::array();
    for (const std::vector<double>& of_output : importance) values.push_back(of_output[input]);
    inputs.push_back({{"name", data.inputs[input].name},
                      {"label", data.inputs[input].label},
                      {"values", std::move(values)},
                      {"share", total == 0 ? 0 : magnitudes[input] / total}});
  }
  std::vector<std::string> opposite;
  if (outputs.size() == 1)
    opposite.push_back(data.classes.empty() ? "a lower value" : data.classes[1]);
  return {{"outputs", outputs}, {"opposite", opposite}, {"inputs", std::move(inputs)}};
}

}  // namespace nnlab
