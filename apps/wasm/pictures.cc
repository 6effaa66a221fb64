#include "wasm/pictures.h"

#include <cmath>

#include "nnlab/report/tables.h"
#include "wasm/api.h"

namespace nnlab::wasm {
namespace {

constexpr size_t kMostDrawnPoints = 1500;

void PutCell(char* cell, size_t colour, float strength) {
  cell[0] = static_cast<char>(colour);
  cell[1] =
      static_cast<char>(static_cast<int>(strength < 1 ? 255 * std::max(strength, 0.0F) : 255));
}

void PutSigned(char* cell, float value) { PutCell(cell, value < 0 ? 1 : 0, std::abs(value)); }

Json PointsJson(const Examples& examples, const OutputMap& map, Part part) {
  std::vector<float> x;
  std::vector<float> y;
  std::vector<float> targets;
  const std::vector<uint32_t>& rows = examples.Of(part);
  for (size_t place = 0; place < std::min(rows.size(), kMostDrawnPoints); ++place) {
    x.push_back(map.positions()[2 * rows[place]]);
    y.push_back(map.positions()[2 * rows[place] + 1]);
    targets.push_back(examples.Target(rows[place]));
  }
  return {{"x", Floats(x)}, {"y", Floats(y)}, {"target", Floats(targets)}, {"count", rows.size()}};
}

// Each of the seven features over the plane, whether or not the network gets it.
Json FeaturePictures(const Json& request) {
  constexpr size_t kSide = 32;
  const double reach = request["reach"];
  Json json;
  for (size_t feature = 0; feature < kFeatureCount; ++feature) {
    std::string cells(2 * kSide * kSide, 0);
    for (size_t cell = 0; cell < kSide * kSide; ++cell) {
      const auto along = [&](size_t index) {
        return reach * ((2 * static_cast<double>(index) + 1) / kSide - 1);
      };
      PutSigned(&cells[2 * cell], static_cast<float>(FeatureOf(
                                      {along(cell % kSide), -along(cell / kSide)}, feature)));
    }
    json[kFeatureKeys[feature]] = {{"side", kSide}, {"cells", Bytes(cells)}};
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

size_t AffordableSide(const Network& network, size_t most) {
  const double side = std::sqrt(2e7 / static_cast<double>(network.parameter_count));
  return std::clamp<size_t>(static_cast<size_t>(side), std::min<size_t>(12, most), most);
}

std::string NeuronPictures(Predictor& predictor, const Network& network, const Examples& grid,
                           std::span<const Neuron> neurons) {
  const size_t area = grid.train.size();
  std::string cells(2 * area * neurons.size(), 0);
  predictor.Visit(grid, grid.train, [&](const PassView& pass) {
    for (size_t picture = 0; picture < neurons.size(); ++picture) {
      const Neuron neuron = neurons[picture];
      for (size_t row = 0; row < pass.rows.size(); ++row) {
        char* const cell = &cells[2 * (picture * area + pass.rows[row])];
        if (neuron.layer != network.last()) {
          PutSigned(cell, pass.Output(row, neuron));
        } else if (network.head == Head::kSoftmax) {
          PutCell(cell, neuron.index, pass.Prediction(row, neuron.index));
        } else {
          PutSigned(cell, pass.Prediction(row, 0));
        }
      }
    }
  });
  return cells;
}

std::string OutputPicture(Predictor& predictor, const Network& network, const Examples& grid) {
  if (network.head != Head::kSoftmax) {
    const std::array output = {Neuron{network.last(), 0}};
    return NeuronPictures(predictor, network, grid, output);
  }
  std::string cells(2 * grid.train.size(), 0);
  const float chance = 1 / static_cast<float>(network.outputs());
  predictor.Visit(grid, grid.train, [&](const PassView& pass) {
    for (size_t row = 0; row < pass.rows.size(); ++row) {
      const size_t choice = pass.Choice(row);
      PutCell(&cells[2 * pass.rows[row]], choice,
              (pass.Prediction(row, choice) - chance) / (1 - chance));
    }
  });
  return cells;
}

Json PicturesJson(const Examples& grid, const std::string& cells) {
  return {{"side", std::lround(std::sqrt(grid.train.size()))}, {"cells", Bytes(cells)}};
}

Json PlaneJson(const Experiment& experiment, const Sample& sample, const OutputMap& map) {
  Json json = ToJson(map);
  json["columns"] = OutputMap::ColumnsOf(experiment);
  json["classes"] = experiment.data().classes;
  json["train"] = PointsJson(sample.examples, map, Part::kTrain);
  json["test"] = PointsJson(sample.examples, map, Part::kTest);
  return json;
}

OutputMap MapFor(const Experiment& experiment, const Sample& sample, const Json& request) {
  const size_t last = std::max<size_t>(1, OutputMap::ColumnsOf(experiment).size()) - 1;
  const auto pair = request.value("pair", std::array<size_t, 2>{0, 1});
  return OutputMap(experiment, sample, {std::min(pair[0], last), std::min(pair[1], last)});
}

}  // namespace nnlab::wasm
