#include "nnlab/data/source.h"

#include "nnlab/data/lab_points.h"
#include "nnlab/data/playground_points.h"
#include "nnlab/data/split.h"
#include "nnlab/setup/settings.h"

namespace nnlab {
namespace {

Sample Unsplit(const Setup& setup, std::vector<Point> points) {
  Sample sample;
  sample.examples.rows = std::make_shared<const Rows>(RowsOf(points, ActiveFeatures(setup)));
  sample.points = std::make_shared<const std::vector<Point>>(std::move(points));
  return sample;
}

class PlaygroundSource : public Source {
 public:
  explicit PlaygroundSource(const Setup& setup) : setup_(setup) {
    const size_t count = PlaygroundPointCount(setup.problem);
    const size_t train_count = ShareOf(count, setup.train_percent);
    shape_ = {.inputs = FeatureInputs(setup),
              .train_count = train_count,
              .test_count = count - train_count,
              .plane_reach = 6};
    if (setup.problem == Problem::kClassification) shape_.classes = {"+1", "−1"};
  }

  Sample Draw(const std::string& seed) const override {
    PlaygroundStream random(seed);
    Sample sample = Unsplit(setup_, PlaygroundPoints(setup_, random));
    SplitShuffled(setup_.train_percent, random, sample.examples);
    sample.stream = random;
    return sample;
  }

 private:
  Setup setup_;
};

class LabSource : public Source {
 public:
  explicit LabSource(const Setup& setup) : setup_(setup) {
    Stream any_seed;
    const Rows rows = RowsOf(LabPoints(setup.lab_data, any_seed), {});
    const size_t train_count = TrainCount(setup, rows.size(), ClassSizes(rows));
    shape_ = {.inputs = FeatureInputs(setup),
              .train_count = train_count,
              .test_count = rows.size() - train_count,
              .plane_reach = 1};
    const size_t classes = ClassSizes(rows).size();
    for (size_t label = 0; label < classes; ++label)
      shape_.classes.push_back(std::to_string(label));
  }

  Sample Draw(const std::string& seed) const override {
    Stream random(seed, "data");
    Sample sample = Unsplit(setup_, LabPoints(setup_.lab_data, random));
    SplitRows(setup_, seed, sample.examples);
    return sample;
  }

 private:
  Setup setup_;
};

}  // namespace

std::vector<Input> FeatureInputs(const Setup& setup) {
  std::vector<Input> inputs;
  for (const size_t feature : ActiveFeatures(setup)) {
    const Setting& setting = SettingFor(setup.preset, kFeatureKeys[feature]);
    inputs.push_back({setting.key, setting.label});
  }
  return inputs;
}

std::unique_ptr<Source> GeneratorSource(const Setup& setup) {
  if (setup.preset == Preset::kSoftmax) return std::make_unique<LabSource>(setup);
  return std::make_unique<PlaygroundSource>(setup);
}

}  // namespace nnlab
