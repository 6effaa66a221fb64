#include "nnlab/table/table_source.h"

#include "nnlab/data/split.h"
#include "nnlab/setup/error.h"
#include "nnlab/setup/text.h"
#include "nnlab/table/scaling.h"
#include "nnlab/table/table.h"

namespace nnlab {
namespace {

std::vector<Input> ColumnInputs(const Dataset& dataset) {
  std::vector<Input> inputs;
  for (std::string& label : InputLabels(dataset.columns)) {
    inputs.push_back({"in" + std::to_string(inputs.size() + 1), std::move(label)});
  }
  return inputs;
}

std::vector<Input> PlaneInputs(const Setup& setup, const Dataset& dataset) {
  std::vector<Input> inputs = FeatureInputs(setup);
  for (Input& input : inputs) {
    if (input.name == "x") input.label = dataset.columns[0].name;
    if (input.name == "y") input.label = dataset.columns[1].name;
  }
  return inputs;
}

class TableSource : public Source {
 public:
  TableSource(const Setup& setup, std::shared_ptr<const Dataset> dataset)
      : setup_(setup), dataset_(std::move(dataset)) {
    const bool plane = IsPlane(dataset_->columns);
    const size_t rows = dataset_->rows.size();
    const size_t train_count = TrainCount(setup, rows, dataset_->class_sizes);
    shape_ = {.inputs = plane ? PlaneInputs(setup, *dataset_) : ColumnInputs(*dataset_),
              .classes = dataset_->classes,
              .train_count = train_count,
              .test_count = rows - train_count,
              .offers_features = plane,
              .warnings = dataset_->warnings};
    if (!plane && setup.features != Setup().features) {
      shape_.warnings.emplace_back(
          "The seven features are for a table whose inputs are two numbers, so they have no "
          "effect.");
    }
  }

  Sample Draw(const std::string& seed) const override {
    Examples columns = {.rows = {dataset_, &dataset_->rows}};
    SplitRows(setup_, seed, columns);
    columns.scaling = FitScaling(*dataset_, setup_.table.scale, columns.train);
    Sample sample = {.column_scaling = columns.scaling};
    sample.examples = ExamplesOfColumns(setup_, shape_.offers_features, std::move(columns));
    return sample;
  }

 private:
  Setup setup_;
  std::shared_ptr<const Dataset> dataset_;
};

}  // namespace

void CheckIsNamedTable(const Setup& setup, const Table* table) {
  const TableChoices& named = setup.table;
  const std::string file = named.file.empty() ? "a table" : "the table " + Quote(named.file);
  if (table == nullptr) {
    throw InputError("This link needs {}. Give it with --data, or drop it on the page.", file);
  }
  if (!named.hash.empty() && named.hash != table->hash()) {
    throw InputError(
        "This link was made with {}, whose hash is {}, and the hash of {} is {}. To use this file "
        "all the same, set fileHash=any.",
        file, named.hash, Quote(table->name()), table->hash());
  }
}

std::unique_ptr<Source> SourceOfTable(const Setup& setup, const Attachments& attachments) {
  CheckIsNamedTable(setup, attachments.table.get());
  return std::make_unique<TableSource>(setup, attachments.table->DatasetFor(setup));
}

Examples ExamplesOfColumns(const Setup& setup, bool plane, Examples columns) {
  const std::vector<size_t> features = ActiveFeatures(setup);
  if (!plane || features == std::vector<size_t>{0, 1}) return columns;
  columns.rows = std::make_shared<const Rows>(FeatureRows(columns, features));
  columns.scaling.centres.clear();
  columns.scaling.factors.clear();
  return columns;
}

}  // namespace nnlab
