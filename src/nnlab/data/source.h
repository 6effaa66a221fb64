// Where a setup's examples come from. A source knows their shape before any seed is given.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "nnlab/data/examples.h"
#include "nnlab/data/points.h"
#include "nnlab/numeric/random.h"
#include "nnlab/setup/setup.h"

namespace nnlab {

struct Input {
  std::string name;   // As links name it.
  std::string label;  // As people read it.
};

struct DataShape {
  std::vector<Input> inputs;
  std::vector<std::string> classes;  // Empty for regression.
  size_t train_count = 0;
  size_t test_count = 0;
  // For points in a plane, how far its axes reach from 0. Otherwise 0.
  double plane_reach = 0;
  bool offers_features = true;  // A table does only if its inputs are two numbers.
  std::vector<std::string> warnings;
  InputForm form = InputForm::kDense;
};

struct Sample {
  Examples examples;
  std::shared_ptr<const std::vector<Point>> points;  // One for each row, if they lie in a plane.
  // The Playground draws the starting weights from where the data left its stream.
  std::optional<PlaygroundStream> stream;
  Scaling column_scaling;  // Of a table's columns, before any features are made from them.
};

class Source {
 public:
  virtual ~Source() = default;
  virtual Sample Draw(const std::string& seed) const = 0;
  const DataShape& shape() const { return shape_; }

 protected:
  DataShape shape_;
};

// The inputs of a setup whose examples lie in a plane.
std::vector<Input> FeatureInputs(const Setup& setup);

// The source of a preset that generates its points.
std::unique_ptr<Source> GeneratorSource(const Setup& setup);

}  // namespace nnlab
