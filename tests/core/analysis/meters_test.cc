#include "nnlab/analysis/meters.h"

#include "nnlab/analysis/importance.h"
#include "nnlab/setup/json.h"
#include "support/tables.h"

namespace nnlab {
namespace {

Json CapacityCases(const char* kind) { return Json::parse(ReadCases("capacity.json"))[kind]; }

using Links = std::vector<std::array<size_t, 4>>;

Wiring WiringOfShape(const std::vector<int>& shape, const Links& cuts, const Links& skips) {
  Setup setup = {.shape = {shape.begin() + 1, shape.end() - 1},
                 .classifier_head = shape.back() > 1 ? Head::kSoftmax : Head::kTanh};
  Texts inputs;
  for (int input = 1; input <= shape.front(); ++input) inputs.push_back(fmt::format("in{}", input));
  const Wiring plain = WireUp(setup, inputs, shape.back());
  const auto wire = [&](const std::array<size_t, 4>& link) {
    return Wire{plain.NameOf({link[0], link[1]}), plain.NameOf({link[2], link[3]})};
  };
  for (const auto& link : cuts) setup.cuts.push_back(wire(link));
  for (const auto& link : skips) setup.skips.push_back(wire(link));
  return WireUp(setup, inputs, shape.back());
}

Wiring RandomWiring(Stream& random, size_t most_layers, size_t most_width) {
  std::vector<int> shape(2 + Below(random, most_layers));
  for (int& width : shape) width = 1 + static_cast<int>(Below(random, most_width));
  Links skips;
  for (size_t count = Below(random, 8); count > 0; --count) {
    const size_t from = Below(random, shape.size());
    const size_t to = Below(random, shape.size());
    const size_t index = Below(random, shape[from]);
    if (to >= from + 2) skips.push_back({from, index, to, Below(random, shape[to])});
  }
  return WiringOfShape(shape, {}, skips);
}

TEST(Capacity, MatchesTheRecordedCases) {
  for (const Json& each : CapacityCases("mec")) {
    const Wiring wiring = WiringOfShape(each["shape"], each["removed"], each["skips"]);
    const Capacity capacity = CapacityOf(wiring.network, wiring.live);
    const Json found = {{"mec", capacity.mec},
                        {"direct", capacity.direct},
                        {"layer_bits", capacity.layer_bits},
                        {"live_parameters", capacity.live_parameters}};
    EXPECT_EQ(found, each["expect"]) << each["id"];
  }
}

TEST(Capacity, NeverRisesWhenALinkIsCut) {
  Stream random("cuts", "test");
  for (int attempt = 0; attempt < 300; ++attempt) {
    Wiring wiring = RandomWiring(random, 5, 5);
    std::vector<size_t> order(wiring.live.size());
    std::iota(order.begin(), order.end(), 0);
    Shuffle(random, order);
    size_t before = CapacityOf(wiring.network, wiring.live).mec;
    for (const size_t weight : order) {
      wiring.live[weight] = 0;
      const size_t after = CapacityOf(wiring.network, wiring.live).mec;
      ASSERT_LE(after, before) << "attempt " << attempt;
      before = after;
    }
    EXPECT_EQ(before, 0);
  }
}

// Menger's theorem: the most disjoint paths are as many as the fewest neurons that block them all.
size_t FewestBlockingNeurons(const Wiring& wiring) {
  const Network& network = wiring.network;
  const auto bit = [](Neuron neuron) { return 1U << (3 * (neuron.layer - 1) + neuron.index); };
  size_t fewest = 99;
  for (uint32_t blocked = 0; blocked < 1U << (3 * (network.last() - 1)); ++blocked) {
    uint32_t reached = 0;
    bool passes = false;
    network.ForEachConnection([&](const Connection& link) {
      const bool input = link.from.layer == 0;
      if (wiring.live[link.parameter] == 0 || !(input || (reached & bit(link.from)) != 0)) return;
      reached |= bit(link.to) & ~blocked;
      passes = passes || (link.to.layer == network.last() && !input);
    });
    if (!passes) fewest = std::min<size_t>(fewest, __builtin_popcount(blocked));
  }
  return fewest;
}

TEST(Capacity, CountsAsManyPathsAsTheSmallestCut) {
  Stream random("flow", "test");
  for (int attempt = 0; attempt < 1500; ++attempt) {
    Wiring wiring = RandomWiring(random, 5, 3);
    if (wiring.network.last() < 2) continue;
    for (uint8_t& live : wiring.live) live = random.Next() < 0.4 ? 0 : live;
    ASSERT_EQ(CapacityOf(wiring.network, wiring.live).layer_bits.back(),
              FewestBlockingNeurons(wiring))
        << "attempt " << attempt;
  }
}

Demand DemandOfCase(const Json& each) {
  std::map<int, size_t, std::greater<>> places;  // The Playground's order, +1 before -1.
  for (const Json& row : each["rows"]) places[row.back()];
  Texts classes;
  for (auto& [label, place] : places) {
    place = classes.size();
    classes.push_back(std::to_string(label));
  }
  Rows rows;
  Examples examples;
  for (const std::vector<double> row : each["rows"]) {
    if (!each.contains("features"))
      rows.inputs.insert(rows.inputs.end(), row.begin(), row.end() - 1);
    for (const std::string key : each.value("features", Json::array())) {
      const auto feature = std::find(kFeatureKeys.begin(), kFeatureKeys.end(), key);
      rows.inputs.push_back(
          static_cast<float>(FeatureOf({row[0], row[1]}, feature - kFeatureKeys.begin())));
    }
    examples.train.push_back(rows.size());
    rows.targets.push_back(static_cast<float>(places[static_cast<int>(row.back())]));
  }
  rows.width = rows.inputs.size() / rows.size();
  examples.rows = std::make_shared<const Rows>(std::move(rows));
  return DemandOf(examples, classes);
}

TEST(Demand, MatchesTheRecordedCases) {
  size_t checked = 0;
  for (const char* kind : {"demand", "demand_with_features"}) {
    for (const Json& each : CapacityCases(kind)) {
      if (!each.contains("expect")) continue;  // One case only names an option of TFMeter's script.
      const Demand demand = DemandOfCase(each);
      const Json found = {{"changes", demand.changes},
                          {"expected", demand.expected},
                          {"max", demand.maximum},
                          {"overfit", demand.distinct_rows},
                          {"rows_in_mixed_ties", demand.rows_in_mixed_ties}};
      EXPECT_EQ(found, each["expect"]) << each["id"];
      ++checked;
    }
  }
  EXPECT_EQ(checked, 24);
}

TEST(Demand, SeesNoStructureAcrossItsOneDirection) {
  const ExperimentPtr gauss = ExperimentOf("dataset=gauss");
  Examples examples = gauss->source().Draw("1").examples;
  EXPECT_TRUE(DemandOf(examples, gauss->data().classes).SeesStructure());
  examples.scaling = {.centres = {0, 0}, .factors = {1, -1}};
  const Demand mirrored = DemandOf(examples, gauss->data().classes);
  EXPECT_FALSE(mirrored.SeesStructure());
  EXPECT_GE(mirrored.expected, 14);
}

void ExpectNumberOrNone(double found, const Json& expected) {
  if (expected.is_null()) {
    EXPECT_TRUE(std::isnan(found));
  } else {
    EXPECT_NEAR(
        found,
        expected.is_string() ? std::stod(expected.get<std::string>()) : expected.get<double>(),
        5e-4);
  }
}

TEST(Meters, MatchTheRecordedGeneralizationAndBalance) {
  for (const Json& each : CapacityCases("generalization")) {
    ExpectNumberOrNone(Generalization(each["correct"], 2, each["mec"]), each["g"]);
  }
  for (const Json& each : CapacityCases("balance")) {
    ClassCounts counts(2);
    for (size_t row = 0; row < each["labels"].size(); ++row) {
      counts.Add(each["labels"][row] == 1 ? 0 : 1, each["predictions"][row] == 1 ? 0 : 1);
    }
    for (const size_t label : {0, 1}) {
      ExpectNumberOrNone(counts.Share(label), each["share"][label == 0 ? "1" : "-1"]);
      ExpectNumberOrNone(counts.Accuracy(label), each["class_accuracy"][label == 0 ? "1" : "-1"]);
    }
    ExpectNumberOrNone(counts.Accuracy(), each["accuracy"]);
    ExpectNumberOrNone(counts.BalancedAccuracy(), each["balanced_accuracy"]);
  }
}

TEST(Meters, GiveThePapersFigureForAPerfectCircle) {
  const ExperimentPtr experiment = ExperimentOf("networkShape=3");
  const std::vector<Outcome> outcomes = RunSeeds("networkShape=3", 8, {.parameters = true});
  size_t perfect = 0;
  for (size_t index = 0; index < outcomes.size(); ++index) {
    const Metrics& metrics = outcomes[index].metrics;
    if (metrics[Metric::kTrainAccuracy] + metrics[Metric::kTestAccuracy] < 2) continue;
    Meters meters(*experiment, experiment->source().Draw(NthSeed(experiment->setup(), index)));
    const MeterReading reading = meters.Read(outcomes[index].parameters);
    EXPECT_EQ(reading.capacity.mec, 12);
    EXPECT_NEAR(reading.performance->generalization, 41.67, 0.005);
    ++perfect;
  }
  EXPECT_GT(perfect, 0);
}

TEST(Meters, GiveAConstantAnswerAHighGButNoHeldOutG) {
  const ExperimentPtr experiment = ExperimentOf("networkShape=1&initZero=true");
  const Sample sample = experiment->source().Draw("1");
  const MeterReading reading = Meters(*experiment, sample).Read(experiment->Enter("1").start);
  EXPECT_EQ(reading.performance->generalization, 62.5);
  EXPECT_EQ(reading.performance->held_out_generalization, 0);
}

TEST(Meters, CountALinkThatL1KilledAsCut) {
  const char* link = "networkShape=6&regularization=L1&regularizationRate=0.03&epochs=200";
  const ExperimentPtr experiment = ExperimentOf(link);
  Meters meters(*experiment, experiment->source().Draw("1"));
  EXPECT_EQ(meters.Read(experiment->Enter("1").start).capacity.mec, 24);
  EXPECT_LT(meters.Read(RunSeeds(link, 1, {.parameters = true})[0].parameters).capacity.mec, 24);
}

TEST(Importance, IsTheSlopeOfALinearNetwork) {
  const ExperimentPtr experiment = ExperimentOf(
      "problem=regression&activation=linear&networkShape=3,2&skip=x-out1,h1.1-out1&cut=y-h1.2");
  const Parameters parameters = experiment->Enter("1").start;
  const Examples corners = {
      .rows = std::make_shared<const Rows>(Rows{2, {0, 0, 1, 0, 0, 1}, {0, 0, 0}}),
      .train = {0, 1, 2}};
  const std::vector<double> importance = OldenImportance(experiment->network(), parameters)[0];
  Predictor(experiment->network(), parameters)
      .Visit(corners, corners.train, [&](const PassView& pass) {
        EXPECT_NEAR(importance[0], pass.Prediction(1, 0) - pass.Prediction(0, 0), 1e-6);
        EXPECT_NEAR(importance[1], pass.Prediction(2, 0) - pass.Prediction(0, 0), 1e-6);
      });
}

TEST(EditedLinks, KeepTheOtherStartingWeightsAndTrainInBothLayouts) {
  const char* link = "epochs=20&cut=x-h1.2&skip=y-out1,x-h2.1";
  const ExperimentPtr plain = ExperimentOf("");
  const ExperimentPtr edited = ExperimentOf(link);
  const Network& network = edited->network();
  const size_t cut = *network.WeightBetween({0, 0}, {1, 1});
  const Parameters before = plain->Enter("1").start;
  const Parameters start = edited->Enter("1").start;
  plain->network().ForEachConnection([&](const Connection& each) {
    const size_t weight = *network.WeightBetween(each.from, each.to);
    EXPECT_EQ(start.values[weight], weight == cut ? 0 : before.values[each.parameter]);
  });
  const Parameters trained = RunSeeds(link, 1, {.parameters = true})[0].parameters;
  for (size_t weight = 0; weight < network.weight_count; ++weight) {
    EXPECT_EQ(trained.values[weight] != start.values[weight], start.live[weight] != 0) << weight;
  }
  EXPECT_EQ(RunSeeds(link, 64, {.parameters = true})[0].parameters, trained);
  EXPECT_EQ(ReadLink(WriteLink(edited->setup())).setup, edited->setup());
}

TEST(Importance, IsWeighedByEachInputsSpread) {
  const Examples examples = {
      .rows = std::make_shared<Rows>(Rows{2, {1, 5, 2, 5, 3, 5, 99, 99}, {0, 0, 0, 0}}),
      .scaling = {.centres = {0, 0}, .factors = {3, 1}},
      .train = {0, 1, 2}};
  std::vector<std::vector<double>> importance = {{2, 7}, {-1, 1}};
  WeighBySpread(examples, importance);
  EXPECT_EQ(importance, (std::vector<std::vector<double>>{{6, 0}, {-3, 0}}));
}

}  // namespace
}  // namespace nnlab
