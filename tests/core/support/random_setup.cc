#include "support/random_setup.h"

#include <fmt/format.h>

#include "nnlab/setup/settings.h"

namespace nnlab {
namespace {

std::string Pick(Stream& random, const Texts& values) {
  return values[Below(random, values.size())];
}

void SetFromMenu(Setup& setup, Stream& random, const Texts& keys) {
  for (const std::string& key : keys) {
    if (const Setting* setting = FindSetting(setup.preset, key))
      Set(setup, key, Pick(random, setting->Menu()));
  }
}

void SetRandomLayers(Setup& setup, Stream& random) {
  const size_t widest = random.Next() < 0.5 ? 8 : 40;
  setup.shape.resize(Below(random, 4));
  setup.activations.clear();
  for (int& width : setup.shape) width = 1 + static_cast<int>(Below(random, widest));
  Texts activations(std::max<size_t>(1, setup.shape.size()));
  for (std::string& name : activations)
    name = Pick(random, SettingFor(setup.preset, "activation").Menu());
  Set(setup, "activation", Join(activations, ","));
  if (random.Next() < 0.25)
    Set(setup, "skip", Pick(random, {"x-out1", "x-h2.1,y-out1", "h1.1-out1,h1.1-h3.1"}));
}

}  // namespace

Setup RandomNeighbour(Setup setup, Stream& random) {
  setup.seed = std::to_string(Below(random, 1000));
  SetFromMenu(setup, random, {"momentum", "l1Ratio", "init", "initDeviation", "noise"});
  Set(setup, "learningRate",
      Pick(random, {"0", "0.001", "0.01", "0.03", "0.03", "0.1", "1", "1000000"}));
  Set(setup, "regularization", Pick(random, {"none", "none", "L1", "L2", "elastic"}));
  Set(setup, "regularizationRate", Pick(random, {"0.001", "0.03", "1"}));
  Set(setup, "cut", random.Next() < 0.8 ? "" : "x-h1.1,h1.2-out1");
  setup.zero_start = random.Next() < 0.05;
  return setup;
}

Setup RandomSetup(size_t index) {
  Stream random(std::to_string(index), "random setup");
  Setup setup = DefaultsOf(random.Next() < 0.7 ? Preset::kPlayground : Preset::kSoftmax);
  SetFromMenu(setup, random,
              {"problem", "dataset", "regDataset", "percTrainData", "split", "order"});
  SetFromMenu(setup, random, Texts(kFeatureKeys.begin(), kFeatureKeys.end()));
  if (setup.preset == Preset::kPlayground) SetFromMenu(setup, random, {"head"});
  if (random.Next() < 0.6) SetFromMenu(setup, random, {"optimizer"});
  Set(setup, "batchSize", Pick(random, {"1", "2", "3", "4", "7", "10", "30", "33", "70"}));
  SetRandomLayers(setup, random);
  if (random.Next() < 0.7) {
    Set(setup, "epochs", Pick(random, {"2", "3"}));
  } else {
    Set(setup, "updates", std::to_string(1 + Below(random, 90)));
  }
  return RandomNeighbour(setup, random);
}

Setup RandomStringSetup(size_t index) {
  Stream random(std::to_string(index), "random string setup");
  Setup setup = DefaultsOf(kStringPresets[Below(random, kStringPresets.size())]);
  SetFromMenu(setup, random,
              {"schemes", "centring", "extraTracks", "outputBias", "groupGains", "order"});
  SetFromMenu(setup, random, Texts(kEncodingKeys.begin(), kEncodingKeys.end()));
  Set(setup, "trackActivation",
      Pick(random, SettingFor(setup.preset, "trackActivation").field.choices));
  Set(setup, "stringLength", Pick(random, {"2", "7", "11"}));
  Set(setup, "examples", Pick(random, {"9", "43", "80"}));
  Set(setup, "testExamples", Pick(random, {"5", "40"}));
  if (setup.strings.schemes != "A,B,C,D") SetFromMenu(setup, random, {"head"});
  Set(setup, "optimizer", Pick(random, {"sgd", "sgd", "sgd", "momentum", "adagrad", "adam"}));
  Set(setup, "batchSize", Pick(random, {"1", "1", "1", "3", "35"}));
  SetRandomLayers(setup, random);
  if (random.Next() < 0.2) Set(setup, "skip", "in1-out1,in30-h2.1,h1.1-out1");
  Set(setup, random.Next() < 0.7 ? "epochs" : "updates", Pick(random, {"1", "2"}));
  return RandomNeighbour(setup, random);
}

}  // namespace nnlab
