// Against runs recorded from the real TensorFlow Playground.
#include "nnlab/setup/json.h"
#include "nnlab/training/job.h"
#include "support/cases.h"

namespace nnlab {
namespace {

std::vector<Json> Replays() {
  std::vector<Json> replays;
  std::istringstream lines(ReadCases("playground-replays.jsonl"));
  for (std::string line; std::getline(lines, line);) replays.push_back(Json::parse(line));
  return replays;
}

void ExpectPoint(const Setup& setup, const Point& point, const Json& recorded) {
  const bool regression = setup.problem == Problem::kRegression;
  EXPECT_NEAR(point.x, recorded[0], 1e-6);
  EXPECT_NEAR(point.y, recorded[1], 1e-6);
  EXPECT_NEAR(regression ? point.target : 1 - 2 * point.target, recorded[2], 1e-6);
}

TEST(Replay, StreamGivesThePlaygroundsDraws) {
  const Json cases = Json::parse(ReadCases("playground-random.json"));
  ASSERT_FALSE(cases.empty());
  for (const auto& [seed, draws] : cases.items()) {
    PlaygroundStream random(seed);
    for (const double draw : draws) EXPECT_EQ(random.Next(), draw) << seed;
  }
}

TEST(Replay, PointsAndStartingWeightsAreThePlaygrounds) {
  ASSERT_EQ(Replays().size(), 39);
  for (const Json& replay : Replays()) {
    SCOPED_TRACE(replay["name"]);
    const ExperimentPtr experiment = ExperimentOf(replay["link"].get<std::string>());
    const nnlab::Setup& setup = experiment->setup();
    const Sample sample = experiment->source().Draw(setup.seed);
    const Examples& examples = sample.examples;
    ASSERT_EQ(examples.train.size(), replay["n_train"]);
    ASSERT_EQ(examples.test.size(), replay["n_test"]);
    for (size_t place = 0; place < replay["first_train_points"].size(); ++place) {
      ExpectPoint(setup, (*sample.points)[examples.train[place]],
                  replay["first_train_points"][place]);
    }
    ExpectPoint(setup, (*sample.points)[examples.test.back()], replay["last_test_point"]);
    std::vector<float> weights = experiment->Enter(setup.seed).start.values;
    weights.resize(experiment->network().weight_count);
    EXPECT_THAT(weights, testing::Pointwise(testing::FloatNear(1e-6F),
                                            replay["initial_weights"].get<std::vector<float>>()));
  }
}

TEST(Replay, LossesFollowThePlaygrounds) {
  for (const Json& replay : Replays()) {
    const int until = replay["compare_until"];
    const std::string link =
        fmt::format("{}&epochs={}", replay["link"].get<std::string>(), std::max(until, 5));
    const Outcome outcome = RunSeeds(link, 1, {.curve_points = 1000, .parameters = true}).front();
    for (const auto& [epoch, losses] : replay["loss"].items()) {
      if (std::stoi(epoch) > until) continue;
      for (size_t part = 0; part < 2; ++part) {
        const double loss = outcome.curve.at(std::stoi(epoch)).values[part];
        if (losses[part].is_string()) {
          EXPECT_FALSE(std::isfinite(loss)) << replay["name"] << " at epoch " << epoch;
        } else {
          EXPECT_NEAR(loss, losses[part], 0.001) << replay["name"] << " at epoch " << epoch;
        }
      }
    }
    if (until == 1000 && !outcome.diverged_epoch) {
      const auto& live = outcome.parameters.live;
      EXPECT_EQ(std::count(live.begin(), live.end(), 0), replay["dead_links_at_1000"])
          << replay["name"];
    }
  }
}

}  // namespace
}  // namespace nnlab
