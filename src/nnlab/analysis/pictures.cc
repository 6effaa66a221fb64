#include "nnlab/analysis/pictures.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "nnlab/data/points.h"

namespace nnlab {
namespace {

void PutCell(char* cell, size_t colour, float strength) {
  cell[0] = static_cast<char>(colour);
  cell[1] =
      static_cast<char>(static_cast<int>(strength < 1 ? 255 * std::max(strength, 0.0F) : 255));
}

void PutSigned(char* cell, float value) { PutCell(cell, value < 0 ? 1 : 0, std::abs(value)); }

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

std::string FeaturePicture(size_t feature, double reach, size_t side) {
  const auto along = [&](size_t index) {
    return reach * ((2 * static_cast<double>(index) + 1) / static_cast<double>(side) - 1);
  };
  std::string cells(2 * side * side, 0);
  for (size_t cell = 0; cell < side * side; ++cell) {
    const double value = FeatureOf({along(cell % side), -along(cell / side)}, feature);
    PutSigned(&cells[2 * cell], static_cast<float>(value));
  }
  return cells;
}

}  // namespace nnlab
