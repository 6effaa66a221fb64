// Labels the rows of a table with a model.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "nnlab/model/model.h"
#include "nnlab/setup/json.h"
#include "nnlab/table/table.h"

namespace nnlab {

class Predictions {
 public:
  // Columns are matched by name, or by place where either table has no header. Throws an InputError
  // if one is not there. The model and the table must outlive this.
  Predictions(const Model& model, const Table& table, const FormatChoices& choices = {});

  size_t rows() const { return lines_.size(); }
  const std::vector<std::string>& warnings() const { return warnings_; }

  // Over the rows that have a label: the accuracy, or in regression the root mean squared error.
  std::optional<double> score() const;

  // The table's own columns, then the prediction and the outputs behind it.
  std::string Csv() const;
  std::string JsonText() const;

 private:
  std::span<const float> OutputsAt(size_t row) const;
  void Compare(const std::vector<float>& labels);

  const Model& model_;
  const Table& table_;
  Format format_;
  std::vector<size_t> lines_;
  std::vector<float> outputs_;
  size_t labelled_ = 0;
  double score_sum_ = 0;
  std::vector<std::string> warnings_;
};

}  // namespace nnlab
