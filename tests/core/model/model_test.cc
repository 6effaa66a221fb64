#include <thread>

#include "nnlab/model/model_file.h"
#include "nnlab/model/prediction.h"
#include "nnlab/nnlab.h"
#include "support/tables.h"

namespace nnlab {
namespace {

TEST(ModelFile, KeepsEveryBit) {
  const ExperimentPtr experiments[] = {
      ExperimentOf("regularization=L1&regularizationRate=0.03&skip=x-out1&cut=y-h1.1&epochs=50"),
      ExperimentOf("preset=multi-track"), ExperimentOf("preset=best"),
      ExperimentOnTable(FlowerTable(), "label=height&epochs=5&cut=in2-h1.1")};
  for (const ExperimentPtr& experiment : experiments) {
    const Model model = TrainModel(*experiment);
    const auto outcomes = ThreadRunner({}).Run(TrialsOf(experiment, 1, {.parameters = true}), {});
    EXPECT_EQ(model.parameters, outcomes[0].parameters);
    const std::string text = WriteModel(model);
    const Model read = ReadModel(text);
    EXPECT_EQ(read.parameters, model.parameters);
    EXPECT_EQ(read.network(), model.network());
    EXPECT_EQ(read.scaling.centres, model.scaling.centres);
    EXPECT_EQ(WriteModel(read), text);
  }
}

// Written by hand: h = relu((a - 10) / 2 - blue + red), and the label is 100 + (2 h + 1) / 0.5.
constexpr const char* kFirstFormat = R"({
  "format": "nnlab-model", "version": 1,
  "link": "#preset=table&problem=regression&networkShape=1&activation=relu&nnlab=1",
  "data": {"columns": [{"name": "a", "place": 0, "categories": []},
                       {"name": "b", "place": 1, "categories": ["blue", "red"]}],
           "label": "c", "classes": [], "named": true, "label_place": 2, "table_width": 3},
  "scaling": {"centres": [10, 0, 0], "factors": [0.5, 1, 1], "label_centre": 100, "label_factor": 0.5},
  "layers": [
    {"width": 3, "activation": "linear", "blocks": [], "identities": [], "bias": null},
    {"width": 1, "activation": "relu", "blocks": [{"source": 0, "offset": 0}], "identities": [], "bias": 4},
    {"width": 1, "activation": "linear", "blocks": [{"source": 1, "offset": 3}], "identities": [], "bias": 5}],
  "killed": [], "parameters": [1, -1, 1, 2, 0, 1]})";

TEST(ModelFile, ReadsItsFirstFormat) {
  EXPECT_EQ(TrainedModel::Load(kFirstFormat).PredictTable({"new.csv", "b,a\nred,14\nblue,\n"}),
            "b,a,prediction\nred,14,114\nblue,,102\n");
}

TEST(ModelFile, AnyDamageGivesAModelOrAnInputError) {
  const Json whole = Json::parse(kFirstFormat);
  const Json leaves = whole.flatten();
  const Table table("new.csv", "1,red,3\n");
  size_t refused = 0;
  for (const auto& leaf : leaves.items()) {
    for (const char* value :
         {"null", "-1", "7", "1e300", "4000000000", "\"x\"", "[]", "[[1]]", "{}"}) {
      Json damaged = whole;
      damaged[Json::json_pointer(leaf.key())] = Json::parse(value);
      try {
        const Model model = ReadModel(Dump(damaged));
        EXPECT_EQ(Predictions(model, table).rows(), 1);
      } catch (const InputError&) {
        ++refused;
      }
    }
  }
  EXPECT_GT(refused, 300);
  EXPECT_THAT([] { ReadModel(std::string(100'000, '[')); }, RefusesWith("16 deep"));
}

TEST(PublicInterface, GivesTheCoresRuns) {
  const Lab lab = Lab("dataset=xor").With("epochs", "20");
  const std::vector<RunScores> runs = lab.Run(3);
  const std::vector<Outcome> outcomes = RunSeeds("dataset=xor&epochs=20", 3);
  EXPECT_EQ(runs[2].seed, "1-2");
  EXPECT_EQ(runs[2].test_loss, outcomes[2].metrics[Metric::kTestLoss]);
  EXPECT_THROW(lab.With("epochs", "many"), std::runtime_error);
}

TEST(PublicInterface, TrainsOnATableAndPredicts) {
  const Lab lab("", {"flowers.csv", FlowerTable()});
  const TrainedModel model = TrainedModel::Load(lab.With("leaveOut", "soil").Train().Save());
  EXPECT_THAT(model.InputNames(), testing::ElementsAre("height", "width"));
  const std::vector<float> outputs = model.Predict(std::array{2.0F, 0.0F, 26.0F, 0.0F});
  EXPECT_EQ(model.classes()[ChoiceOf(std::span(outputs).first(3))], "aster");
  EXPECT_EQ(model.classes()[ChoiceOf(std::span(outputs).last(3))], "poppy");
  EXPECT_THROW(model.Predict(std::array{1.0F}), std::runtime_error);
}

TEST(Library, PredictsManyRowsAsItDoesOneFromSeveralThreads) {
  const TrainedModel model = Lab("dataset=xor&epochs=20").Train();
  Stream random("library", "rows");
  std::vector<float> inputs(5000);
  for (float& input : inputs) input = static_cast<float>(Uniform(random, -5, 5));
  const std::vector<float> together = model.Predict(inputs);
  ASSERT_EQ(together.size(), 2500);
  const auto check = [&] {
    for (size_t row = 0; row < together.size(); ++row) {
      ASSERT_EQ(model.Predict(std::span(inputs).subspan(2 * row, 2)), std::vector{together[row]});
    }
  };
  const std::jthread other(check);
  check();
}

}  // namespace
}  // namespace nnlab
