#include "nnlab/network/start.h"

#include <algorithm>

namespace nnlab {
namespace {

template <class Random>
float DrawWeight(const Setup& setup, const Network& network, const Connection& link,
                 Random& random) {
  const auto fan_in = static_cast<double>(network.layers[link.from.layer].width);
  const auto fan_out = static_cast<double>(network.layers[link.to.layer].width);
  const auto within = [&](double reach) {
    return static_cast<float>(Uniform(random, -reach, reach));
  };
  switch (setup.start) {
    case Start::kUniform:
      return within(0.5);
    case Start::kFanIn:
      return within(std::sqrt(2 / fan_in));
    case Start::kXavier:
      return within(std::sqrt(6 / (fan_in + fan_out)));
    case Start::kNormal:
      break;
  }
  return static_cast<float>(setup.start_deviation * StandardNormal(random));
}

template <class Random>
void DrawLayers(const Setup& setup, const Network& network, Random random, Parameters& parameters) {
  network.ForEachConnection([&](const Connection& link) {
    if (!link.skips) {
      parameters.values[link.parameter] = DrawWeight(setup, network, link, random);
    }
  });
}

}  // namespace

Parameters StartingParameters(const Setup& setup, const Wiring& wiring, std::string_view seed,
                              std::optional<PlaygroundStream> playground) {
  const Network& network = wiring.network;
  Parameters parameters = {std::vector<float>(network.parameter_count), wiring.live};
  if (setup.zero_start) return parameters;

  if (playground) {
    DrawLayers(setup, network, *playground, parameters);
  } else {
    DrawLayers(setup, network, Stream(seed, "weights"), parameters);
  }
  for (const Connection& skip : wiring.skips) {
    Stream own(seed, "skip " + wiring.NameOf(skip.from) + "-" + wiring.NameOf(skip.to));
    parameters.values[skip.parameter] = DrawWeight(setup, network, skip, own);
  }
  for (const auto& [weight, value] : wiring.given_starts) parameters.values[weight] = value;
  for (size_t weight = 0; weight < network.weight_count; ++weight) {
    if (parameters.live[weight] == 0) parameters.values[weight] = 0;
  }
  if (setup.start == Start::kUniform) {
    std::fill(parameters.values.begin() + static_cast<ptrdiff_t>(network.weight_count),
              parameters.values.end(), 0.1F);
  }
  return parameters;
}

}  // namespace nnlab
