// What the page reads from users' files, and writes to them.
#include "nnlab/model/exports.h"
#include "nnlab/model/model_file.h"
#include "nnlab/model/prediction.h"
#include "nnlab/report/tables.h"
#include "nnlab/setup/error.h"
#include "nnlab/table/table_link.h"
#include "wasm/api.h"

namespace nnlab::wasm {
namespace {

std::optional<Model> opened_model;

Json DescribeTable(const Json& request) {
  if (!Attached().table) throw InputError("No table is open.");
  const Table& table = *Attached().table;
  return TableJson(table, ReadTableLink(request["link"].get<std::string>(), {}, table).setup);
}

// Of the reply to live.state. Its link trains for as long as the run has, and so leads to the same
// weights.
Model ModelOfState(const Experiment& experiment, const Json& state) {
  const Sample sample = experiment.source().Draw(experiment.setup().seed);
  Model model = ModelOf(experiment, sample, {state["values"], state["live"]});
  const int64_t step = state["step"];
  const int64_t per_epoch = experiment.recipe().schedule.StepsPerEpoch();
  model.setup.duration = step % per_epoch == 0 ? Duration{Duration::Unit::kEpochs, step / per_epoch}
                                               : Duration{Duration::Unit::kUpdates, step};
  return model;
}

Json ExportRun(const Json& request) {
  const std::string format = request["format"];
  const ExperimentPtr experiment = OpenExperiment(request["link"]);
  if (format == "model") return Bytes(WriteModel(ModelOfState(*experiment, request)));
  if (format == "onnx") return Bytes(WriteOnnx(ModelOfState(*experiment, request)));
  return Bytes(format == "csv" ? WriteDataCsv(*experiment) : WritePyTorchScript(*experiment));
}

Json OpenModel(const Json& /*request*/) {
  const Model& model = opened_model.emplace(ReadModel(TakeBytes()));
  Texts columns;
  for (const InputColumn& column : model.signature.columns) columns.push_back(column.name);
  return {{"link", WriteLink(model.setup)},
          {"columns", columns},
          {"label", model.signature.label},
          {"classes", model.signature.classes},
          {"parameters", model.network().parameter_count}};
}

Json PredictWithModel(const Json& request) {
  if (!opened_model) throw InputError("No model is open.");
  const Table table(request["name"], TakeBytes());
  const Predictions predictions(*opened_model, table);
  return {{"rows", predictions.rows()},
          {"score", predictions.score().value_or(kNoValue)},
          {"classifies", opened_model->classifies()},
          {"warnings", predictions.warnings()},
          {"csv", Bytes(predictions.Csv())}};
}

const Call kTableDescribe("table.describe", DescribeTable);
const Call kRunExport("run.export", ExportRun);
const Call kModelOpen("model.open", OpenModel);
const Call kModelPredict("model.predict", PredictWithModel);

}  // namespace
}  // namespace nnlab::wasm
