// A trained network with all that it needs to label new rows.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "nnlab/table/encoding.h"
#include "nnlab/training/experiment.h"
#include "nnlab/training/predictor.h"

namespace nnlab {

// What a model reads and answers. A generator's columns are x and y, and letter strings have one.
struct Signature {
  std::vector<InputColumn> columns;
  std::string label;
  std::vector<std::string> classes;  // Empty for regression.
  // Of the table that it was trained on. They place the columns of a file that has no header.
  bool named = true;
  size_t label_place = 0;
  size_t table_width = 0;
};

Signature SignatureOf(const Experiment& experiment);

// "Raw" inputs are the encoded columns, before any scaling or features.
struct Model {
  Setup setup;
  Signature signature;
  Scaling scaling;  // Of the raw inputs, and of the label.
  Wiring wiring;
  Parameters parameters;

  const Network& network() const { return wiring.network; }
  bool classifies() const { return !signature.classes.empty(); }
  bool MakesFeatures() const { return IsPlane(signature.columns); }
  std::vector<std::string> RawInputNames() const;
};

// Of a run at any moment. Throws an InputError if it has diverged.
Model ModelOf(const Experiment& experiment, const Sample& sample, Parameters parameters);

// Trains the setup's own seed. `proceed` gets the share that is done; if it returns false, this
// throws Stopped.
Model TrainModel(const Experiment& experiment, const std::function<bool(double)>& proceed = {});

// A model made ready to answer, for one thread at a time. The model must outlive it.
class Answerer {
 public:
  explicit Answerer(const Model& model)
      : model_(model), predictor_(model.network(), model.parameters) {}

  // Appends, for each row: the classes' probabilities, the tanh head's output, or the label in its
  // own units.
  void Answer(std::shared_ptr<const Rows> raw, std::vector<float>& outputs);

 private:
  const Model& model_;
  Predictor predictor_;
};

// Rows are best given this many at a time, which stay in the cache.
constexpr size_t kRowsAtOnce = 1024;

// The class that a row's outputs choose.
size_t ChoiceOf(std::span<const float> outputs);

// The double that prints as the float does: 0.1, not 0.10000000149011612.
double Shortest(float value);

}  // namespace nnlab
