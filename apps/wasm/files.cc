// What the page reads from users' files, and writes to them.
#include "nnlab/model/exports.h"
#include "nnlab/model/model_file.h"
#include "nnlab/model/prediction.h"
#include "nnlab/report/tables.h"
#include "nnlab/setup/error.h"
#include "nnlab/table/table_link.h"
#include "wasm/api.h"
#include "wasm/live.h"

namespace nnlab::wasm {
namespace {

std::optional<Model> opened_model;

Json DescribeTable(const Json& request) {
  if (!Attached().table) throw InputError("No table is open.");
  const Table& table = *Attached().table;
  return TableJson(table, ReadTableLink(request["link"].get<std::string>(), {}, table).setup);
}

// Its link trains for as long as the run has, and so leads to the same weights.
Model ModelOnScreen() {
  LiveRun& run = RunOnScreen();
  Model model = ModelOf(run.experiment(), run.sample(), run.trainer().ParametersOf(0));
  const int64_t per_epoch = run.experiment().recipe().schedule.StepsPerEpoch();
  model.setup.duration = run.step() % per_epoch == 0
                             ? Duration{Duration::Unit::kEpochs, run.step() / per_epoch}
                             : Duration{Duration::Unit::kUpdates, run.step()};
  return model;
}

Json ExportRun(const Json& request) {
  const std::string format = request["format"];
  if (format == "model") return Bytes(WriteModel(ModelOnScreen()));
  if (format == "onnx") return Bytes(WriteOnnx(ModelOnScreen()));
  const Experiment& experiment = RunOnScreen().experiment();
  return Bytes(format == "csv" ? WriteDataCsv(experiment) : WritePyTorchScript(experiment));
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
const Call kLiveExport("live.export", ExportRun);
const Call kModelOpen("model.open", OpenModel);
const Call kModelPredict("model.predict", PredictWithModel);

}  // namespace
}  // namespace nnlab::wasm
