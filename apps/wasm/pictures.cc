#include "wasm/pictures.h"

#include <cmath>

#include "nnlab/report/tables.h"
#include "wasm/api.h"

namespace nnlab::wasm {
namespace {

constexpr size_t kMostDrawnPoints = 1500;

// Each of the seven features over the plane, whether or not the network gets it.
Json FeaturePictures(const Json& request) {
  constexpr size_t kSide = 32;
  const double reach = request["reach"];
  Json json;
  for (size_t feature = 0; feature < kFeatureCount; ++feature) {
    json[kFeatureKeys[feature]] = {{"side", kSide},
                                   {"cells", Bytes(FeaturePicture(feature, reach, kSide))}};
  }
  return json;
}

Json PlaneOfLink(const Json& request) {
  const ExperimentPtr experiment = OpenExperiment(request["link"]);
  const Sample sample = experiment->source().Draw(experiment->setup().seed);
  return PlaneJson(*experiment, sample, MapFor(*experiment, sample, request));
}

const Call kFeatures("features", FeaturePictures);
const Call kPlane("plane", PlaneOfLink);

}  // namespace

Json PicturesJson(const Examples& grid, const std::string& cells) {
  return {{"side", std::lround(std::sqrt(grid.train.size()))}, {"cells", Bytes(cells)}};
}

Json PlaneJson(const Experiment& experiment, const Sample& sample, const OutputMap& map) {
  return nnlab::PlaneJson(experiment, sample, map, kMostDrawnPoints, Floats);
}

OutputMap MapFor(const Experiment& experiment, const Sample& sample, const Json& request) {
  const size_t last = std::max<size_t>(1, OutputMap::ColumnsOf(experiment).size()) - 1;
  const auto pair = request.contains("pair") ? request["pair"].get<std::array<size_t, 2>>()
                                             : OutputMap::UsualPair(experiment);
  return OutputMap(experiment, sample, {std::min(pair[0], last), std::min(pair[1], last)});
}

}  // namespace nnlab::wasm
