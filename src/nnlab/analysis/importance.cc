#include "nnlab/analysis/importance.h"

#include <algorithm>
#include <cmath>

#include "nnlab/numeric/statistics.h"

namespace nnlab {
namespace {

constexpr size_t kSpreadRows = 1000;

// The backward pass of the network with every activation made linear.
std::vector<double> PathSumsTo(Neuron end, const Network& network, const Parameters& parameters) {
  std::vector<std::vector<double>> sums;
  for (const Layer& layer : network.layers) sums.emplace_back(layer.width);
  sums[end.layer][end.index] = 1;
  for (size_t layer = end.layer; layer > 0; --layer) {
    for (const size_t source : network.layers[layer].identities) {
      for (size_t index = 0; index < sums[layer].size(); ++index)
        sums[source][index] += sums[layer][index];
    }
    for (const Block& block : network.layers[layer].blocks) {
      std::vector<double>& from = sums[block.source];
      for (size_t to = 0; to < sums[layer].size(); ++to) {
        const double onward = sums[layer][to];
        if (onward == 0) continue;
        const float* const weights = parameters.values.data() + block.offset + to * from.size();
        for (size_t index = 0; index < from.size(); ++index) from[index] += weights[index] * onward;
      }
    }
  }
  return std::move(sums.front());
}

}  // namespace

std::vector<std::vector<double>> OldenImportance(const Network& network,
                                                 const Parameters& parameters,
                                                 std::optional<size_t> track_end) {
  std::vector<std::vector<double>> importance;
  for (size_t output = 0; output < network.outputs(); ++output) {
    importance.push_back(
        PathSumsTo({track_end.value_or(network.last()), output}, network, parameters));
  }
  return importance;
}

void WeighBySpread(const Examples& examples, std::vector<std::vector<double>>& importance) {
  const size_t rows = std::min(examples.train.size(), kSpreadRows);
  std::vector<float> columns(examples.rows->width * rows);
  examples.CopyInputs(std::span(examples.train).first(rows), columns.data(), 1, rows);
  for (size_t input = 0; input < examples.rows->width; ++input) {
    const float* const column = columns.data() + input * rows;
    const double spread = StandardDeviation(std::vector<double>(column, column + rows));
    for (std::vector<double>& values : importance) values[input] *= spread;
  }
}

void ScaleToLargest(std::vector<std::vector<double>>& importance) {
  double largest = 0;
  for (const std::vector<double>& values : importance) {
    for (const double value : values) largest = std::max(largest, std::abs(value));
  }
  if (largest == 0) return;
  for (std::vector<double>& values : importance) {
    for (double& value : values) value /= largest;
  }
}

}  // namespace nnlab
