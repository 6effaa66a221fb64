#include <fmt/format.h>

#include <map>

#include "nnlab/model/exports.h"
#include "nnlab/model/pytorch_parts.h"
#include "nnlab/setup/field.h"

namespace nnlab::pytorch {
namespace {

// An nn.Linear. The first block of a layer carries its bias.
struct Linear {
  std::string name;
  size_t layer = 0;
  Block block;
  std::optional<size_t> bias;
  std::string bias_owner;  // The earlier one whose bias this shares, if any.
};

std::vector<Linear> LinearsOf(const Network& network) {
  std::vector<Linear> linears;
  std::map<size_t, std::string> owners;
  for (size_t layer = 1; layer <= network.last(); ++layer) {
    std::optional<size_t> bias = network.layers[layer].bias;
    for (const Block& block : network.layers[layer].blocks) {
      Linear linear = {LayerName(network, block.source) + "_to_" + LayerName(network, layer), layer,
                       block, std::exchange(bias, std::nullopt)};
      if (linear.bias && !owners.emplace(*linear.bias, linear.name).second) {
        linear.bias_owner = owners[*linear.bias];
      }
      linears.push_back(std::move(linear));
    }
  }
  return linears;
}

std::string Activated(Activation activation, const std::string& sums) {
  constexpr std::array<const char*, kActivationCount> kFunctions = {
      "torch.relu",   "torch.tanh", "torch.sigmoid", "",
      "F.leaky_relu", "F.elu",      "F.silu",        "torch.sin"};
  if (activation == Activation::kLinear) return sums;
  return fmt::format("{}({})", kFunctions[static_cast<size_t>(activation)], sums);
}

std::string ListOfValues(const Parameters& parameters, size_t first, size_t count) {
  Texts values;
  for (size_t index = first; index < first + count; ++index) {
    const bool cut = index < parameters.live.size() && parameters.live[index] == 0;
    values.push_back(cut ? "CUT" : fmt::format("{}", Shortest(parameters.values[index])));
  }
  return fmt::format("[{}]", Join(values, ", "));
}

}  // namespace

std::string NetworkClass(const Network& network) {
  std::string members;
  std::vector<Texts> terms(network.layers.size());
  for (const Linear& linear : LinearsOf(network)) {
    members += fmt::format("        self.{} = nn.Linear({}, {}{})\n", linear.name,
                           network.layers[linear.block.source].width,
                           network.layers[linear.layer].width, linear.bias ? "" : ", bias=False");
    if (!linear.bias_owner.empty()) {
      members +=
          fmt::format("        self.{}.bias = self.{}.bias\n", linear.name, linear.bias_owner);
    }
    terms[linear.layer].push_back(
        fmt::format("self.{}({})", linear.name, LayerName(network, linear.block.source)));
  }
  std::string steps;
  for (size_t index = 1; index <= network.last(); ++index) {
    const Layer& layer = network.layers[index];
    for (const size_t source : layer.identities) terms[index].push_back(LayerName(network, source));
    steps += fmt::format("        {} {}\n",
                         index == network.last() ? "return" : LayerName(network, index) + " =",
                         Activated(layer.activation, Join(terms[index], " + ")));
  }
  return fmt::format(R"(class Network(nn.Module):
    def __init__(self):
        super().__init__()
{}
    def forward(self, inputs):
{})",
                     members, steps);
}

std::string StartingValues(const Network& network, const Parameters& start) {
  std::string text = "START = {\n";
  for (const Linear& linear : LinearsOf(network)) {
    const size_t sources = network.layers[linear.block.source].width;
    const size_t width = network.layers[linear.layer].width;
    text += fmt::format("    \"{}.weight\": [\n", linear.name);
    for (size_t to = 0; to < width; ++to) {
      text += fmt::format("        {},\n",
                          ListOfValues(start, linear.block.offset + to * sources, sources));
    }
    text += "    ],\n";
    if (linear.bias && linear.bias_owner.empty()) {
      text += fmt::format("    \"{}.bias\": {},\n", linear.name,
                          ListOfValues(start, *linear.bias, width));
    }
  }
  return text + "}\n";
}

}  // namespace nnlab::pytorch
