#include "nnlab/analysis/output_map.h"
#include "support/tables.h"

namespace nnlab {
namespace {

using testing::ElementsAre;
using testing::FloatNear;
using testing::Pointwise;

std::vector<float> SeenInputs(const Examples& examples, uint32_t row) {
  std::vector<float> inputs(examples.rows->width);
  examples.CopyInputs(row, inputs.data());
  return inputs;
}

Outcome TrainOnce(const ExperimentPtr& experiment) {
  return ThreadRunner({}).Run(TrialsOf(experiment, 1), {}).front();
}

TEST(TableSource, ScalesByTheTrainingRowsAlone) {
  const Sample sample = ExperimentOnTable(FlowerTable() + ",1,,aster\n")->source().Draw("1");
  double sum = 0;
  double squares = 0;
  double count = 0;
  for (const uint32_t row : sample.examples.train) {
    if (row == 60) continue;
    const double height = SeenInputs(sample.examples, row)[0];
    sum += height;
    squares += height * height;
    count += 1;
  }
  EXPECT_NEAR(sum / count, 0, 1e-6);
  EXPECT_NEAR(squares / count, 1, 1e-6);
  EXPECT_THAT(SeenInputs(sample.examples, 60), ElementsAre(0, testing::Ne(0), 0, 0));
}

TEST(TableSource, IgnoresACategoryThatNoTrainingRowHas) {
  const ExperimentPtr experiment = ExperimentOnTable(FlowerTable() + "1,1,peat,aster\n");
  ASSERT_EQ(experiment->data().inputs[3].label, "soil = peat");
  std::set<bool> held_out;
  for (int seed = 0; seed < 30; ++seed) {
    const Examples examples = experiment->source().Draw(std::to_string(seed)).examples;
    const bool tested = std::count(examples.test.begin(), examples.test.end(), 60) > 0;
    EXPECT_EQ(SeenInputs(examples, 60)[3] == 0, tested);
    held_out.insert(tested);
  }
  EXPECT_EQ(held_out.size(), 2);
}

TEST(TableSource, VariantsAndSeedsShareTheRows) {
  const ExperimentPtr first = ExperimentOnTable(FlowerTable());
  const ExperimentPtr narrower = first->Variant(With(first->setup(), {{"leaveOut", "width"}}));
  const ExperimentPtr faster = first->Variant(With(first->setup(), {{"learningRate", "1"}}));
  EXPECT_EQ(first->source().Draw("1").examples.rows, faster->source().Draw("2").examples.rows);
  EXPECT_EQ(narrower->network().inputs(), 3);
}

TEST(TableSource, LearnsClassesAndNumbersWithItsDefaults) {
  EXPECT_GE(TrainOnce(ExperimentOnTable(FlowerTable())).metrics[Metric::kTestAccuracy], 0.9);
  const ExperimentPtr heights = ExperimentOnTable(FlowerTable(), "", {{"label", "height"}});
  EXPECT_FALSE(heights->classifies());
  EXPECT_LT(TrainOnce(heights).metrics[Metric::kTestLoss], 0.1);
}

TEST(TableSource, ALinkReplaysItsRunAndAsksForItsFile) {
  std::string text = FlowerTable();
  ReplaceAll(text, "width", "\"w&h (cm), 100%=é.\"");
  const ExperimentPtr experiment =
      ExperimentOnTable(text, "epochs=3", {{"leaveOut", "w&h (cm)%2C 100%25=é."}, {"label", "3"}});
  const std::string link = WriteLink(experiment->setup());
  const ExperimentPtr again = ExperimentOnTable(text, link);
  EXPECT_EQ(again->setup(), experiment->setup());
  EXPECT_EQ(TrainOnce(again).fingerprint, TrainOnce(experiment).fingerprint);
  EXPECT_THAT([&] { ExperimentOf(link); }, RefusesWith("needs the table \"test.csv\""));
  text += "1,1,clay,aster\n";
  EXPECT_THAT([&] { ExperimentOnTable(text, link); }, RefusesWith("fileHash=any"));
  EXPECT_EQ(ExperimentOnTable(text, link, {{"fileHash", "any"}})->data().train_count, 48);
}

TEST(TableSource, OpensATfMeterFileAsThePlaygroundWould) {
  const ExperimentPtr experiment =
      ExperimentOnTable("10,0.5,-1\n20,0,1\n40,1,1\n25,0.25,-1\n", "xTimesY=true");
  EXPECT_EQ(experiment->network().head, Head::kTanh);
  EXPECT_THAT(experiment->setup().shape, ElementsAre(4, 2));
  EXPECT_EQ(experiment->setup().duration.count, 1000);
  const Examples examples = experiment->source().Draw("1").examples;
  EXPECT_THAT(SeenInputs(examples, 1), Pointwise(FloatNear(1e-5), {-2, -6, 12}));
  EXPECT_THAT(SeenInputs(examples, 2), Pointwise(FloatNear(1e-5), {6, 6, 36}));
  EXPECT_THAT(examples.rows->targets, ElementsAre(1, 0, 0, 1));
}

TEST(TableSource, OffersFeaturesOnlyForTwoNumbers) {
  const Setting& squares = SettingFor(Preset::kTable, "xSquared");
  EXPECT_FALSE(squares.applies(ExperimentOnTable(FlowerTable())->setup()));
  EXPECT_TRUE(squares.applies(ExperimentOnTable(FlowerTable(), "leaveOut=soil")->setup()));
}

TEST(OutputMap, HoldsTheOtherColumnsAtTypicalValues) {
  const ExperimentPtr experiment = ExperimentOnTable(
      "a,b,c,kind\n0,5,red,x\n10,7,red,y\n20,100,blue,x\n", "percTrainData=100&scale=none");
  const OutputMap map(*experiment, experiment->source().Draw("1"), {0, 2});
  EXPECT_THAT(map.held(), ElementsAre(ElementsAre("b", "7")));
  EXPECT_THAT(map.positions(), ElementsAre(0, 1, 10, 1, 20, 0));
  const Examples grid = map.Grid(2, 2);
  EXPECT_THAT(SeenInputs(grid, 0), ElementsAre(4.5, 7, 0, 1));
  EXPECT_THAT(SeenInputs(grid, 3), ElementsAre(15.5, 7, 1, 0));
}

TEST(OutputMap, GivesAGeneratorsFeatures) {
  const ExperimentPtr experiment = ExperimentOf("xTimesY=true");
  const OutputMap map(*experiment, experiment->source().Draw("1"), {0, 1});
  EXPECT_THAT(SeenInputs(map.Grid(2, 2), 0), ElementsAre(-3, 3, -9));
  EXPECT_EQ(map.positions().size(), 1000);
}

}  // namespace
}  // namespace nnlab
