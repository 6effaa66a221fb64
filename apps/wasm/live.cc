// The run on screen.
#include <chrono>

#include "nnlab/analysis/fit.h"
#include "nnlab/report/inspection.h"
#include "nnlab/report/meters.h"
#include "nnlab/report/runs.h"
#include "nnlab/setup/error.h"
#include "nnlab/setup/link.h"
#include "nnlab/training/live_run.h"
#include "wasm/api.h"
#include "wasm/diagram.h"
#include "wasm/pictures.h"

namespace nnlab::wasm {
namespace {

struct Screen {
  explicit Screen(const Json& request)
      : run(OpenExperiment(request["link"])),
        diagram(run.experiment()),
        predictor(run.experiment().network(), run.trainer().ParametersOf(0)) {}

  LiveRun run;
  Diagram diagram;
  Predictor predictor;
  std::optional<OutputMap> map;
  Examples small_grid;
  Examples large_grid;
  std::optional<Meters> meters;
};

std::optional<Screen> screen;

Screen& OpenScreen() {
  if (!screen) throw InputError("No run is open.");
  return *screen;
}

Json ChooseMap(const Json& request) {
  const LiveRun& run = OpenScreen().run;
  const Experiment& experiment = run.experiment();
  const OutputMap& map = screen->map.emplace(MapFor(experiment, run.sample(), request));
  const size_t small = AffordableSide(experiment.network(), 28);
  const size_t large = AffordableSide(experiment.network(), 96);
  screen->small_grid = map.Grid(small, small);
  screen->large_grid = map.Grid(large, large);
  return PlaneJson(experiment, run.sample(), map);
}

Json OpenRun(const Json& request) {
  const Experiment& experiment = screen.emplace(request).run.experiment();
  return {{"steps", experiment.steps()},
          {"steps_per_epoch", experiment.recipe().schedule.StepsPerEpoch()},
          {"updates_per_showing", kUpdatesPerShowing},
          {"offers_features", experiment.data().offers_features},
          {"diagram", DiagramJson(experiment, screen->diagram)},
          {"plane", ChooseMap(request)}};
}

// Takes up to `steps` steps, and stops early when `milliseconds` have passed.
Json AdvanceRun(const Json& request) {
  using Clock = std::chrono::steady_clock;
  LiveRun& run = OpenScreen().run;
  const auto deadline =
      Clock::now() + std::chrono::milliseconds(request["milliseconds"].get<int>());
  const int64_t end = run.step() + request["steps"].get<int64_t>();
  bool finite = true;
  do {
    finite = run.Advance(std::min(run.StepsPerLook(), end - run.step()));
  } while (finite && run.step() < end && Clock::now() < deadline);
  return {{"finite", finite}, {"step", run.step()}};
}

Json HistoryJson(const LiveRun& run) {
  std::vector<float> epochs;
  std::vector<float> train;
  std::vector<float> test;
  for (const LiveRun::Moment& moment : run.history()) {
    epochs.push_back(static_cast<float>(run.experiment().EpochAt(moment.step)));
    train.push_back(static_cast<float>(moment.metrics[Metric::kTrainLoss]));
    test.push_back(static_cast<float>(moment.metrics[Metric::kTestLoss]));
  }
  return {{"epochs", Floats(epochs)}, {"train_loss", Floats(train)}, {"test_loss", Floats(test)}};
}

// The large map shows the neuron `enlarged`, or else the output.
Json DrawFrame(const Json& request) {
  LiveRun& run = OpenScreen().run;
  const Network& network = run.experiment().network();
  const Parameters parameters = run.trainer().ParametersOf(0);
  Predictor& predictor = screen->predictor;
  predictor.SetParameters(parameters);
  std::vector<float> weights;
  for (const Connection& link : screen->diagram.links) {
    weights.push_back(parameters.live[link.parameter] == 0 ? NAN
                                                           : parameters.values[link.parameter]);
  }
  const std::optional<Neuron> enlarged =
      run.experiment().wiring().Find(request.value("enlarged", ""));
  const std::string large =
      enlarged ? NeuronPictures(predictor, network, screen->large_grid, {&*enlarged, 1})
               : OutputPicture(predictor, network, screen->large_grid);
  const std::string small =
      NeuronPictures(predictor, network, screen->small_grid, screen->diagram.neurons);
  return {{"step", run.step()},
          {"furthest", run.history().back().step},
          {"metrics", ToJson(run.metrics())},
          {"tinkered", run.tinkered()},
          {"history", HistoryJson(run)},
          {"weights", Floats(weights)},
          {"map", PicturesJson(screen->large_grid, large)},
          {"neurons", PicturesJson(screen->small_grid, small)}};
}

Json FitJson(const Json& /*request*/) {
  LiveRun& run = OpenScreen().run;
  const Part part = run.sample().examples.test.empty() ? Part::kTrain : Part::kTest;
  const Fit fit = FitOf(run.trainer(), part, run.experiment().data().classes.size());
  return {
      {"on_test", part == Part::kTest}, {"confusion", fit.confusion}, {"r_squared", fit.r_squared}};
}

Json InspectRun(const Json& request) {
  LiveRun& run = OpenScreen().run;
  const Experiment& experiment = run.experiment();
  const std::string name = request.value("weight", "");
  const auto parameter =
      name.empty() ? std::nullopt : std::optional(ParameterNamed(experiment.wiring(), name));
  std::optional<Inspection> inspection;
  run.ReplayLastStep([&](Trainer& trainer, float rate) {
    inspection = InspectStep(experiment.network(), rate, trainer);
  });
  if (!inspection) return {};
  Json json = InspectionJson(experiment, run.sample(), *inspection, parameter);
  const float* position = &screen->map->positions()[2 * inspection->example.row];
  json["position"] = {position[0], position[1]};
  return json;
}

Json ReadMeters(const Json& /*request*/) {
  LiveRun& run = OpenScreen().run;
  if (!screen->meters) screen->meters.emplace(run.experiment(), run.sample());
  const Parameters parameters = run.trainer().ParametersOf(0);
  return {{"reading", MetersJson(run.experiment(), screen->meters->Read(parameters))},
          {"importance", ImportanceJson(run.experiment(), run.sample().examples, parameters)},
          {"notes", MeterNotesJson()}};
}

Json DescribeNeuron(const Json& request) {
  LiveRun& run = OpenScreen().run;
  const std::optional<Neuron> neuron =
      run.experiment().wiring().Find(request["name"].get<std::string>());
  if (!neuron || neuron->layer == 0) return {};
  return NeuronJson(run.experiment(), run.trainer().ParametersOf(0), *neuron);
}

// Sets the weight or bias `name`, or the rate where there is no name.
Json Tinker(const Json& request) {
  LiveRun& run = OpenScreen().run;
  const std::string text = request["value"];
  if (!request.contains("name")) {
    run.SetRate(RatesOf(With(run.experiment().setup(), {{"learningRate", text}})).rate);
    return {};
  }
  const std::optional<double> value = ParseNumber(Trim(text));
  if (!value) throw InputError("{} is not a number. Type one such as -0.25.", Quote(text));
  run.SetParameter(ParameterNamed(run.experiment().wiring(), request["name"].get<std::string>()),
                   static_cast<float>(*value));
  return {};
}

// All that another Worker needs to make a model of the run as it stands.
Json RunState(const Json& /*request*/) {
  LiveRun& run = OpenScreen().run;
  const Parameters parameters = run.trainer().ParametersOf(0);
  return {{"link", WriteLink(run.experiment().setup())},
          {"step", run.step()},
          {"values", parameters.values},
          {"live", parameters.live}};
}

const Call kLiveState("live.state", RunState);
const Call kLiveOpen("live.open", OpenRun);
const Call kLiveMap("live.map", ChooseMap);
const Call kLiveAdvance("live.advance", AdvanceRun);
const Call kLiveFrame("live.frame", DrawFrame);
const Call kLiveFit("live.fit", FitJson);
const Call kLiveInspect("live.inspect", InspectRun);
const Call kLiveMeters("live.meters", ReadMeters);
const Call kLiveNeuron("live.neuron", DescribeNeuron);
const Call kLiveTinker("live.tinker", Tinker);
const Call kLiveSeek("live.seek", [](const Json& request) {
  OpenScreen().run.Seek(request["step"]);
  return Json();
});

}  // namespace

}  // namespace nnlab::wasm
