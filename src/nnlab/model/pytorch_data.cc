#include <fmt/format.h>

#include "nnlab/model/model.h"
#include "nnlab/model/pytorch_parts.h"
#include "nnlab/setup/error.h"
#include "nnlab/setup/field.h"
#include "nnlab/setup/json.h"
#include "nnlab/setup/limits.h"
#include "nnlab/table/table.h"

namespace nnlab::pytorch {
namespace {

constexpr const char* kDenseReading = R"(def load(rows):
    """Each row has its unscaled inputs, then its label."""
    numbers = [[float(cell) for cell in row.split()] for row in rows.strip().splitlines()]
    table = torch.tensor(numbers, dtype=torch.float{}).reshape(-1, {})
    inputs, labels = table[:, :-1], table[:, -1]
)";

constexpr const char* kSparseReading = R"(def load(rows):
    """Each row has the number of each input that counts 1 more, from 0, then its label."""
    numbers = [[int(cell) for cell in row.split()] for row in rows.strip().splitlines()]
    inputs = torch.zeros(len(numbers), {})
    for place, row in enumerate(numbers):
        for number in row[:-1]:
            inputs[place, number] += 1
    labels = torch.tensor([row[-1] for row in numbers])
)";

std::string TensorOf(std::span<const float> values) {
  std::vector<double> printed;
  for (const float value : values) printed.push_back(Shortest(value));
  return fmt::format("torch.tensor([{}])", fmt::join(printed, ", "));
}

std::string FeatureLines(const Setup& setup) {
  constexpr std::array<const char*, kFeatureCount> kFormulas = {
      "x", "y", "x * x", "y * y", "x * y", "torch.sin(x)", "torch.sin(y)"};
  Texts formulas;
  for (const size_t feature : ActiveFeatures(setup)) formulas.emplace_back(kFormulas[feature]);
  return fmt::format(
      "    x, y = inputs.double().unbind(dim=1)\n    inputs = torch.stack([{}], dim=1).float()\n",
      Join(formulas, ", "));
}

const Scaling& RawScaling(const Experiment& experiment, const Sample& sample) {
  return experiment.setup().preset == Preset::kTable ? sample.column_scaling
                                                     : sample.examples.scaling;
}

std::string LabelExpression(Head head, const Scaling& scaling) {
  if (head == Head::kSoftmax) return "labels.long()";
  if (head == Head::kTanh)
    return "1 - 2 * labels.float()  # +1 for the first class, -1 for the second";
  if (scaling.target_centre == 0 && scaling.target_factor == 1) return "labels.float()";
  return fmt::format("(labels - {}) * {}", Shortest(scaling.target_centre),
                     Shortest(scaling.target_factor));
}

void AppendRawInputs(const Sample& sample, const Rows& rows, uint32_t row, std::string& text) {
  const auto append = [&](auto number) { fmt::format_to(std::back_inserter(text), "{} ", number); };
  if (sample.points) {
    append((*sample.points)[row].x);
    append((*sample.points)[row].y);
  } else if (rows.sparse()) {
    for (const SparseEntry entry : rows.EntriesOf(row)) {
      for (size_t count = 0; count < entry.value; ++count) append(entry.input);
    }
  } else {
    for (size_t input = 0; input < rows.width; ++input)
      append(rows.inputs[row * rows.width + input]);
  }
}

}  // namespace

std::string Loader(const Experiment& experiment, const Sample& sample) {
  const Signature signature = SignatureOf(experiment);
  const Scaling& scaling = RawScaling(experiment, sample);
  std::string text =
      sample.examples.rows->sparse()
          ? fmt::format(kSparseReading, experiment.network().inputs())
          : fmt::format(kDenseReading, sample.points ? 64 : 32, WidthOf(signature.columns) + 1);
  if (!scaling.centres.empty() && scaling.running_from.empty()) {
    text += "    inputs = ((inputs - CENTRES) * FACTORS).nan_to_num(0)  # A gap becomes 0.\n";
  }
  if (IsPlane(signature.columns)) text += FeatureLines(experiment.setup());
  return text + fmt::format("    return inputs, {}\n",
                            LabelExpression(experiment.network().head, scaling));
}

std::string DataRows(const Experiment& experiment, const Sample& sample) {
  const Setup& setup = experiment.setup();
  const auto dataset =
      setup.preset == Preset::kTable ? experiment.attachments().table->DatasetFor(setup) : nullptr;
  const Rows& rows = dataset ? dataset->rows : *sample.examples.rows;
  if (rows.inputs.size() + rows.entries.size() > limits::kScriptNumbers) {
    throw InputError(
        "The script holds its data, and the limit is {} million numbers. Export it from a part of "
        "the rows, and have its function load read the rest.",
        limits::kScriptNumbers / 1'000'000);
  }
  // JSON's strings are Python's too, so no name can end its quotes.
  std::string text;
  if (dataset) text += fmt::format("INPUTS = {}\n", Dump(InputLabels(dataset->columns)));
  if (experiment.classifies()) {
    text += fmt::format("CLASSES = {}\n", Dump(SignatureOf(experiment).classes));
  }
  const Scaling& scaling = RawScaling(experiment, sample);
  if (!scaling.running_from.empty()) {
    text += fmt::format("FIRST_CENTRES = {}\n", TensorOf(scaling.running_from));
  } else if (!scaling.centres.empty()) {
    text += fmt::format("CENTRES = {}\nFACTORS = {}\n", TensorOf(scaling.centres),
                        TensorOf(scaling.factors));
  }
  for (const Part part : {Part::kTrain, Part::kTest}) {
    text += fmt::format("\n{} = \"\"\"\n", part == Part::kTrain ? "TRAIN" : "TEST");
    for (const uint32_t row : sample.examples.Of(part)) {
      AppendRawInputs(sample, rows, row, text);
      text += fmt::format("{}\n", rows.targets[row]);
    }
    text += "\"\"\"\n";
  }
  return text;
}

}  // namespace nnlab::pytorch
