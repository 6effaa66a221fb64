// nnlab's public interface. It is the only header that is installed, and the only one that later
// releases keep compatible.
//
// Bad input throws a std::runtime_error that says what is wrong and what to try. Objects never
// change, are cheap to copy, and may be shared between threads. Nothing here touches a file.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace nnlab {

class Experiment;
struct Model;
struct Opened;

// A table as the UTF-8 text of a file such as a CSV file. The name is for links and messages.
struct TableText {
  std::string name;
  std::string text;
};

// What does not exist, such as accuracy in regression, is NaN. A run that has diverged has infinite
// losses, and accuracies of minus infinity.
struct RunScores {
  std::string seed;
  double train_loss = 0;
  double test_loss = 0;
  double train_accuracy = 0;
  double test_accuracy = 0;
};

class TrainedModel {
 public:
  // From and to the JSON that `nnlab export` writes.
  static TrainedModel Load(std::string_view json);
  std::string Save() const;
  std::string Onnx() const;

  std::vector<std::string> InputNames() const;
  const std::vector<std::string>& classes() const;  // Empty for regression.

  // Takes row after row of unscaled inputs, with NaN for a gap in a table. Gives, for each row, the
  // classes' probabilities, the tanh head's output, or the predicted number.
  std::vector<float> Predict(std::span<const float> inputs) const;

  // The table with its predictions, as CSV. Columns are matched by name.
  std::string PredictTable(TableText table) const;

 private:
  friend class Lab;
  struct Shared;
  explicit TrainedModel(Model&& model);

  std::shared_ptr<Shared> shared_;
};

// A setup, ready to run.
class Lab {
 public:
  // A Playground or nnlab link, or its key=value&... part.
  explicit Lab(std::string_view link);
  Lab(std::string_view link, TableText table);

  // With one setting changed; `nnlab settings` lists them.
  Lab With(std::string_view key, std::string_view value) const;

  std::string Link() const;
  const std::vector<std::string>& warnings() const { return warnings_; }

  // The link's own seed and those after it. 0 threads means one for each core; the scores do not
  // depend on it.
  std::vector<RunScores> Run(size_t seeds = 1, size_t threads = 0) const;

  TrainedModel Train() const;  // On the link's own seed.

 private:
  explicit Lab(Opened&& opened);

  std::shared_ptr<const Experiment> experiment_;
  std::vector<std::string> warnings_;
};

}  // namespace nnlab
