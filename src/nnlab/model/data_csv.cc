#include "nnlab/model/exports.h"
#include "nnlab/report/csv.h"
#include "nnlab/schemes/encoding.h"
#include "nnlab/table/table.h"

namespace nnlab {
namespace {

void WriteEncodedCells(std::span<const InputColumn> columns, const float* inputs, CsvWriter& csv) {
  for (const InputColumn& column : columns) {
    if (column.categories.empty() || std::isnan(*inputs)) {
      csv.Float(*inputs);
    } else {
      csv.Text(column.categories[std::find(inputs, inputs + column.width(), 1.0F) - inputs]);
    }
    inputs += column.width();
  }
}

// Writes the cells of a row's columns.
std::function<void(uint32_t, CsvWriter&)> CellWriter(const Experiment& experiment,
                                                     const Sample& sample) {
  const Setup& setup = experiment.setup();
  if (setup.preset == Preset::kTable) {
    return
        [data = experiment.attachments().table->DatasetFor(setup)](uint32_t row, CsvWriter& csv) {
          WriteEncodedCells(data->columns, &data->rows.inputs[row * data->rows.width], csv);
        };
  }
  if (!LearnsStrings(setup.preset)) {
    return [points = sample.points](uint32_t row, CsvWriter& csv) {
      csv.Number((*points)[row].x).Number((*points)[row].y);
    };
  }
  const StringMaker maker(SchemesOfText(setup.strings.schemes), setup.strings.length);
  std::vector<LabelledString> strings;
  for (const Part part : {Part::kTrain, Part::kTest}) {
    const auto drawn = maker.Draw(StringStream(setup.seed, part), sample.examples.Of(part).size());
    strings.insert(strings.end(), drawn.begin(), drawn.end());
  }
  return
      [strings = std::move(strings)](uint32_t row, CsvWriter& csv) { csv.Text(strings[row].text); };
}

}  // namespace

std::string WriteDataCsv(const Experiment& experiment) {
  const Signature signature = SignatureOf(experiment);
  const Sample sample = experiment.source().Draw(experiment.setup().seed);
  const auto write_cells = CellWriter(experiment, sample);
  std::vector<std::string> names;
  for (const InputColumn& column : signature.columns) names.push_back(column.name);
  names.push_back(signature.label);
  std::string part_name = "part";
  while (FindName(part_name, names)) part_name.insert(0, "nnlab_");

  CsvWriter csv;
  csv.Text(part_name);
  for (const std::string& name : names) csv.Text(name);
  csv.EndRow();
  for (const Part part : {Part::kTrain, Part::kTest}) {
    for (const uint32_t row : sample.examples.Of(part)) {
      write_cells(row, csv.Text(part == Part::kTrain ? "train" : "test"));
      const float target = sample.examples.rows->targets[row];
      signature.classes.empty() ? csv.Float(target)
                                : csv.Text(signature.classes[static_cast<size_t>(target)]);
      csv.EndRow();
    }
  }
  return csv.Finish();
}

}  // namespace nnlab
