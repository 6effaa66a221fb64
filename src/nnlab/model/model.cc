#include "nnlab/model/model.h"

#include <algorithm>
#include <numeric>

#include "nnlab/schemes/encoding.h"
#include "nnlab/setup/error.h"
#include "nnlab/setup/text.h"
#include "nnlab/table/table.h"
#include "nnlab/table/table_source.h"
#include "nnlab/training/job.h"
#include "nnlab/training/runner.h"

namespace nnlab {

Signature SignatureOf(const Experiment& experiment) {
  const Setup& setup = experiment.setup();
  const std::vector<std::string>& classes = experiment.data().classes;
  if (LearnsStrings(setup.preset)) return {{{"text"}}, "scheme", classes, true, 1, 2};
  if (setup.preset != Preset::kTable) {
    Signature signature = {{{"x", 0}, {"y", 1}}, "label", classes, true, 2, 3};
    // Other programs read neither of the signs that the page shows.
    if (setup.preset == Preset::kPlayground && !classes.empty()) signature.classes = {"1", "-1"};
    return signature;
  }
  const Table& table = *experiment.attachments().table;
  const std::shared_ptr<const Survey> survey = table.SurveyFor(setup.table);
  const std::shared_ptr<const Dataset> dataset = table.DatasetFor(setup);
  return {dataset->columns,          dataset->label, classes,
          survey->format.has_header, survey->label,  survey->columns.size()};
}

std::vector<std::string> Model::RawInputNames() const {
  if (!LearnsStrings(setup.preset)) return InputLabels(signature.columns);
  std::vector<std::string> names;
  for (Input& input : StringEncoder(setup.strings).Inputs())
    names.push_back(std::move(input.label));
  return names;
}

Model ModelOf(const Experiment& experiment, const Sample& sample, Parameters parameters) {
  const std::vector<float>& values = parameters.values;
  const auto finite = [](float value) { return std::isfinite(value); };
  if (values.size() != experiment.network().parameter_count ||
      !std::all_of(values.begin(), values.end(), finite)) {
    throw InputError("The run has diverged, so there is no model. Lower learningRate.");
  }
  const bool table = experiment.setup().preset == Preset::kTable;
  return {experiment.setup(), SignatureOf(experiment),
          table ? sample.column_scaling : sample.examples.scaling, experiment.wiring(),
          std::move(parameters)};
}

Model TrainModel(const Experiment& experiment, const std::function<bool(double)>& proceed) {
  const std::string& seed = experiment.setup().seed;
  Sample sample = experiment.source().Draw(seed);
  const Recipe& recipe = experiment.recipe();
  Trainer trainer(BestKernels(), Layout::kWithinRun, recipe, {experiment.Enter(seed, sample)});
  const int64_t slice = StepsPerSlice(recipe, Layout::kWithinRun, 1, BestKernels());
  for (const int64_t steps = experiment.steps();
       trainer.step() < steps && !trainer.Diverged()[0];) {
    if (proceed && !proceed(static_cast<double>(trainer.step()) / static_cast<double>(steps))) {
      throw Stopped();
    }
    trainer.Advance(std::min(slice, steps - trainer.step()));
  }
  sample.examples.scaling = trainer.ExamplesOf(0).scaling;  // A running mean has moved.
  return ModelOf(experiment, sample, trainer.ParametersOf(0));
}

void Answerer::Answer(std::shared_ptr<const Rows> raw, std::vector<float>& outputs) {
  std::vector<uint32_t> rows(raw->size());
  std::iota(rows.begin(), rows.end(), 0);
  const Scaling& scaling = model_.scaling;
  const Examples examples =
      ExamplesOfColumns(model_.setup, model_.MakesFeatures(), {std::move(raw), scaling});
  const size_t width = model_.network().outputs();
  predictor_.Visit(examples, rows, [&](const PassView& pass) {
    for (size_t row = 0; row < pass.rows.size(); ++row) {
      for (size_t output = 0; output < width; ++output) {
        outputs.push_back(pass.Prediction(row, output) / scaling.target_factor +
                          scaling.target_centre);
      }
    }
  });
}

size_t ChoiceOf(std::span<const float> outputs) {
  if (outputs.size() == 1) return outputs[0] < 0 ? 1 : 0;
  return std::max_element(outputs.begin(), outputs.end()) - outputs.begin();
}

double Shortest(float value) {
  const double printed = ParseNumber(fmt::format("{}", value)).value_or(value);
  return static_cast<float>(printed) == value ? printed : value;
}

}  // namespace nnlab
