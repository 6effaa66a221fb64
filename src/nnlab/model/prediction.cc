#include "nnlab/model/prediction.h"

#include <algorithm>

#include "nnlab/model/column_match.h"
#include "nnlab/report/csv.h"
#include "nnlab/schemes/encoding.h"
#include "nnlab/setup/error.h"
#include "nnlab/setup/text.h"
#include "nnlab/table/cell_value.h"

namespace nnlab {
namespace {

// Gathers a table's rows as a model's raw inputs, and notes the cells that it cannot use.
class RawRows {
 public:
  RawRows(const Model& model, const std::vector<InputColumn>& columns, DecimalMark mark)
      : columns_(columns),
        encoder_(columns, mark),
        length_(model.setup.strings.length),
        rows_{.width = WidthOf(columns)},
        unusable_(columns.size()),
        examples_(columns.size()),
        fills_gaps_(!model.scaling.centres.empty()) {
    if (LearnsStrings(model.setup.preset)) string_encoder_.emplace(model.setup.strings);
  }

  size_t size() const { return rows_.size() + strings_.size(); }

  void Add(std::span<const std::string_view> cells, size_t line) {
    if (string_encoder_) return AddString(cells[columns_[0].place], line);
    rows_.targets.push_back(0);
    rows_.inputs.resize(rows_.size() * rows_.width);
    float* input = &rows_.inputs[rows_.inputs.size() - rows_.width];
    if (encoder_.Encode(cells, input)) return;
    for (size_t index = 0; index < columns_.size(); input += columns_[index++].width()) {
      if (!std::isnan(*input)) continue;
      const std::string_view cell = cells[columns_[index].place];
      if (!fills_gaps_) {
        throw InputError("{} needs a number on line {}, and has {}.", Quote(columns_[index].name),
                         line, Quote(cell));
      }
      if (IsMissing(cell)) continue;
      if (unusable_[index].count == 0) examples_[index] = cell;
      unusable_[index].Add(line);
    }
  }

  std::shared_ptr<const Rows> Take() {
    if (string_encoder_) return string_encoder_->Encode(std::exchange(strings_, {}), 0).rows;
    return std::make_shared<const Rows>(std::exchange(rows_, {.width = rows_.width}));
  }

  void AddWarnings(std::vector<std::string>& warnings) const {
    for (size_t index = 0; index < columns_.size(); ++index) {
      if (unusable_[index].count == 0) continue;
      warnings.push_back(fmt::format(
          "In {}, {} ({}) is not {}, and is taken as missing.", Quote(columns_[index].name),
          Quote(examples_[index]), unusable_[index].Lines(),
          columns_[index].categories.empty() ? "a number" : "a category that the model knows"));
    }
  }

 private:
  void AddString(std::string_view cell, size_t line) {
    if (!IsLetterString(cell, length_)) {
      throw InputError("{} on line {} is not {} letters from A to Z.", Quote(cell), line, length_);
    }
    strings_.push_back({std::string(cell)});
  }

  const std::vector<InputColumn>& columns_;
  RowEncoder encoder_;
  std::optional<StringEncoder> string_encoder_;
  size_t length_;
  Rows rows_;
  std::vector<LabelledString> strings_;
  std::vector<Sighting> unusable_;
  std::vector<std::string> examples_;
  bool fills_gaps_;
};

// NaN for none, and -1 for a class that the model lacks.
float LabelOf(std::string_view cell, const Model& model, const CategoryFinder& classes,
              DecimalMark mark) {
  if (!model.classifies() || IsMissing(cell)) return static_cast<float>(ReadNumber(cell, mark));
  const std::optional<size_t> found = classes.Find(cell);
  return found ? static_cast<float>(*found) : -1;
}

}  // namespace

Predictions::Predictions(const Model& model, const Table& table, const FormatChoices& choices)
    : model_(model), table_(table), format_(FormatForModel(model, table.text(), choices)) {
  warnings_ = format_.warnings;
  const ColumnMatch match = MatchColumns(model.signature, format_, warnings_);
  const DecimalMark mark = format_.decimal_mark;
  const CategoryFinder classes(model.signature.classes, mark);
  RawRows raw(model, match.columns, mark);
  Answerer answerer(model);
  std::vector<float> labels;
  Records records(table.text(), format_);
  while (records.Next()) {
    lines_.push_back(records.line());
    raw.Add(records.cells(), records.line());
    if (match.label) labels.push_back(LabelOf(records.cells()[*match.label], model, classes, mark));
    if (raw.size() == kRowsAtOnce) answerer.Answer(raw.Take(), outputs_);
  }
  answerer.Answer(raw.Take(), outputs_);
  if (lines_.empty()) {
    throw InputError("The table has no rows below its header. If it has no header, set header=no.");
  }
  Compare(labels);
  for (std::string& warning : records.Warnings()) warnings_.push_back(std::move(warning));
  raw.AddWarnings(warnings_);
}

std::span<const float> Predictions::OutputsAt(size_t row) const {
  const size_t width = model_.network().outputs();
  return {&outputs_[row * width], width};
}

void Predictions::Compare(const std::vector<float>& labels) {
  for (size_t row = 0; row < labels.size(); ++row) {
    if (std::isnan(labels[row])) continue;
    ++labelled_;
    if (model_.classifies()) {
      score_sum_ += static_cast<float>(ChoiceOf(OutputsAt(row))) == labels[row] ? 1 : 0;
    } else {
      const double error = static_cast<double>(outputs_[row]) - labels[row];
      score_sum_ += error * error;
    }
  }
}

std::optional<double> Predictions::score() const {
  if (labelled_ == 0) return std::nullopt;
  const double mean = score_sum_ / static_cast<double>(labelled_);
  return model_.classifies() ? mean : std::sqrt(mean);
}

std::string Predictions::Csv() const {
  const std::vector<std::string>& classes = model_.signature.classes;
  const std::vector<std::string> names = ColumnNames(format_);
  CsvWriter csv;
  csv.Reserve(table_.text().size() + 14 * (rows() + outputs_.size()));  // Enough, as a rule.
  for (const std::string& name : names) csv.Text(name);
  csv.Text("prediction");
  if (model_.network().head == Head::kTanh) csv.Text("output");
  for (const std::string& name : classes) {
    if (model_.network().head == Head::kSoftmax) csv.Text("p(" + name + ")");
  }
  csv.EndRow();
  size_t row = 0;
  for (Records records(table_.text(), format_); records.Next(); ++row) {
    for (const std::string_view cell : records.cells()) {
      const bool rewritten = format_.decimal_mark == DecimalMark::kComma &&
                             cell.find_first_of(",.") != std::string_view::npos &&
                             IsNumber(cell, DecimalMark::kComma);
      rewritten ? csv.Number(ReadNumber(cell, DecimalMark::kComma)) : csv.Text(cell);
    }
    const std::span<const float> outputs = OutputsAt(row);
    if (!classes.empty()) csv.Text(std::isnan(outputs[0]) ? "" : classes[ChoiceOf(outputs)]);
    for (const float output : outputs) csv.Float(output);
    csv.EndRow();
  }
  return csv.Finish();
}

// Row by row, since a tree of all the rows would take ten times the memory of its text.
std::string Predictions::JsonText() const {
  const std::vector<std::string>& classes = model_.signature.classes;
  Json json = {{"rows", rows()}, {"label", model_.signature.label}, {"classes", classes}};
  if (score()) json[classes.empty() ? "root_mean_squared_error" : "accuracy"] = *score();
  json["warnings"] = warnings_;
  std::string text = Dump(json);
  text.back() = ',';
  text += R"("predictions":[)";
  for (size_t row = 0; row < rows(); ++row) {
    Json outputs = Json::array();
    for (const float output : OutputsAt(row)) outputs.push_back(Shortest(output));
    const bool chooses = !classes.empty() && !std::isnan(OutputsAt(row)[0]);
    text += Dump({{"line", lines_[row]},
                  {"prediction", chooses ? Json(classes[ChoiceOf(OutputsAt(row))]) : outputs[0]},
                  {"outputs", outputs}});
    text += row + 1 < rows() ? "," : "]}\n";
  }
  return text;
}

}  // namespace nnlab
