#include "nnlab/schemes/encoding.h"

#include <map>

#include "nnlab/training/online.h"
#include "support/cases.h"

namespace nnlab {
namespace {

std::vector<float> InputsOfRow(const Examples& examples, uint32_t row) {
  std::vector<float> inputs(examples.rows->width);
  examples.CopyInputs(row, inputs.data());
  return inputs;
}

TEST(StringEncoder, CountsWhatItsLabelsSay) {
  const StringEncoder encoder({.length = 4, .encodings = {true, true, true, true, true}});
  const std::vector<LabelledString> strings = {{"ZAZA", 0}};
  const std::vector<float> inputs = InputsOfRow(encoder.Encode(strings, 1), 0);
  const std::vector<Input> names = encoder.Inputs();
  ASSERT_EQ(names.size(), inputs.size());
  std::map<std::string, float> active;
  for (size_t input = 0; input < inputs.size(); ++input) {
    if (inputs[input] != 0) active[names[input].label] = inputs[input];
  }
  const std::map<std::string, float> expected = {
      {"Z at 0", 1},     {"A at 1", 1},     {"Z at 2", 1},      {"A at 3", 1},
      {"count of A", 2}, {"count of Z", 2}, {"pair ZA", 2},     {"pair AZ", 1},
      {"pair Z?Z", 1},   {"pair A?A", 1},   {"0 same as 2", 1}, {"1 same as 3", 1}};
  EXPECT_EQ(active, expected);
}

TEST(StringEncoder, FixedCentresAreTheMeansOfAllStrings) {
  std::vector<LabelledString> strings(size_t{26} * 26 * 26);
  for (size_t index = 0; index < strings.size(); ++index) {
    strings[index].text = {script::kAlphabet[index % 26], script::kAlphabet[index / 26 % 26],
                           script::kAlphabet[index / 676]};
  }
  StringChoices choices = {.length = 3, .encodings = {true, true, true, true, true}};
  choices.centring = Centring::kFixed;
  const Scaling fixed = StringEncoder(choices).Encode(strings, strings.size()).scaling;
  choices.centring = Centring::kRunning;
  const Scaling running = StringEncoder(choices).Encode(strings, strings.size()).scaling;
  EXPECT_THAT(fixed.centres, testing::Pointwise(testing::FloatNear(1e-7), running.centres));
}

TEST(StringPresets, HaveTheArticlesParameterCounts) {
  EXPECT_EQ(ExperimentOf("preset=single")->network().parameter_count, 366U);
  EXPECT_EQ(ExperimentOf("preset=two-layer")->network().parameter_count, 33'672U);
  EXPECT_EQ(ExperimentOf("preset=multi-track")->network().parameter_count, 34'036U);
}

TEST(PredictOnline, GuessesBeforeItLearns) {
  const StringMaker maker(SchemesOfText("A,B"));
  for (const Preset preset : kStringPresets) {
    std::vector<LabelledString> strings = maker.Draw(Stream("1", "study"), 300);
    const std::vector<size_t> guesses = PredictOnline(DefaultsOf(preset), strings);
    size_t right = 0;
    for (size_t late = 200; late < 300; ++late)
      right += guesses.at(late) == strings[late].scheme ? 1 : 0;
    EXPECT_GE(right, 85U);

    strings.resize(30);
    strings.back().scheme ^= 1;
    EXPECT_EQ(PredictOnline(DefaultsOf(preset), strings),
              std::vector(guesses.begin(), guesses.begin() + 30));
  }
}

}  // namespace
}  // namespace nnlab
