// One setup over several seeds: the work "seeds", for {link, seeds, curve_points, maps}.
#include "nnlab/report/runs.h"
#include "wasm/api.h"
#include "wasm/pictures.h"

namespace nnlab::wasm {
namespace {

void RunOverSeeds(const Json& request, Runner& runner, Json& result) {
  const ExperimentPtr experiment = OpenExperiment(request["link"]);
  const Network& network = experiment->network();
  const size_t maps = request.value("maps", 0);  // How many of the runs get an output map.
  const Wanted wanted = {.curve_points = request.value("curve_points", 0), .parameters = maps > 0};
  const std::vector<Trial> trials = TrialsOf(experiment, request["seeds"], wanted);
  const std::vector<Outcome> outcomes = runner.Run(trials, {"Training"});
  result = RunsJson(*experiment, trials, outcomes);
  result["curve"] = CurveJson(*experiment, wanted, outcomes);
  for (size_t run = 0; run < std::min(maps, outcomes.size()); ++run) {
    if (outcomes[run].diverged_epoch) continue;
    const Sample sample = experiment->source().Draw(trials[run].seed);
    const OutputMap map = MapFor(*experiment, sample, request);
    const size_t side = AffordableSide(network, maps > 4 ? 48 : 96);
    const Examples grid = map.Grid(side, side);
    Predictor predictor(network, outcomes[run].parameters);
    result["runs"][run]["map"] = PicturesJson(grid, OutputPicture(predictor, network, grid));
    if (run == 0) result["plane"] = PlaneJson(*experiment, sample, map);
  }
}

const Work kSeeds(
    "seeds", RunOverSeeds, +[](const Json& result) { return result; });

}  // namespace
}  // namespace nnlab::wasm
