#include "nnlab/report/string_lab.h"

#include "nnlab/analysis/importance.h"
#include "nnlab/report/runs.h"
#include "nnlab/setup/settings.h"

namespace nnlab {
namespace {

// A picture needs no more than three decimals, and a map has thousands of numbers.
Json MapsJson(std::vector<std::vector<double>> maps) {
  ScaleToLargest(maps);
  for (std::vector<double>& map : maps) {
    for (double& value : map) value = std::round(value * 1000) / 1000;
  }
  return maps;
}

Json TracksJson(StringNetwork& subject) {
  const Network& network = subject.experiment().network();
  const Parameters parameters = subject.parameters();
  const std::vector<double> silent = subject.SilentShares();
  const Texts& activations = SettingFor(Preset::kSingle, "activation").field.choices;
  Json tracks = Json::array();
  size_t layer = 1;
  for (const size_t end : network.TrackEnds()) {
    Json layers = Json::array();
    for (; layer <= end; ++layer) {
      const Layer& own = network.layers[layer];
      layers.push_back({{"layer", layer},
                        {"width", own.width},
                        {"activation", activations[static_cast<size_t>(own.activation)]}});
    }
    tracks.push_back({{"layers", layers},
                      {"silent", silent[tracks.size()]},
                      {"importance", MapsJson(OldenImportance(network, parameters, end))}});
  }
  return tracks;
}

}  // namespace

Json ScriptHelpJson() {
  Json methods = Json::array();
  for (const script::MethodInfo& method : script::Methods()) {
    methods.push_back({{"example", method.example}, {"help", method.help}});
  }
  return methods;
}

Json ToJson(const SchemePreview& preview) {
  Json errors = Json::array();
  for (const std::optional<ScriptError>& error : preview.errors) {
    errors.push_back(
        error ? Json{{"line", error->line}, {"column", error->column}, {"problem", error->problem}}
              : Json());
  }
  Json pairs = Json::array();
  for (const SchemePreview::Pair& pair : preview.pairs) {
    pairs.push_back({{"before", pair.before}, {"after", pair.after}});
  }
  return {{"errors", errors}, {"pairs", pairs}, {"changed", preview.changed}};
}

Json StringNetworkJson(StringNetwork& network) {
  const Experiment& experiment = network.experiment();
  Texts inputs;
  for (const Input& input : experiment.data().inputs) inputs.push_back(input.label);
  Json groups = Json::array();
  for (const InputGroup& group : InputGroups(experiment.setup().strings)) {
    const Setting& setting =
        SettingFor(Preset::kSingle, kEncodingKeys[static_cast<size_t>(group.encoding)]);
    groups.push_back({{"key", setting.key},
                      {"label", setting.label},
                      {"first", group.first},
                      {"count", group.count}});
  }
  return {{"schemes", experiment.data().classes},
          {"length", experiment.setup().strings.length},
          {"inputs", inputs},
          {"groups", groups},
          {"step", network.step()},
          {"steps", experiment.steps()},
          {"metrics", ToJson(network.Measure())},
          {"tracks", TracksJson(network)},
          {"importance", MapsJson(OldenImportance(experiment.network(), network.parameters()))}};
}

Json ToJson(const StringProbe& probe) {
  Json entries = Json::array();
  for (const SparseEntry entry : probe.entries)
    entries.push_back({{"input", entry.input}, {"value", entry.value}});
  return {{"entries", entries},
          {"outputs", probe.outputs},
          {"probabilities", probe.probabilities},
          {"choice", probe.choice}};
}

Json InputWeightsJson(const StringNetwork& network, size_t layer, size_t first, size_t count) {
  const Network& structure = network.experiment().network();
  if (layer == 0 || layer > structure.last() || !structure.WeightBetween({0, 0}, {layer, 0})) {
    throw InputError("Layer {} does not see the inputs.", layer);
  }
  const std::vector<float> values = network.parameters().values;
  std::vector<std::vector<double>> maps;
  for (size_t index = first; index < structure.layers[layer].width && maps.size() < count;
       ++index) {
    const float* weights = values.data() + *structure.WeightBetween({0, 0}, {layer, index});
    maps.emplace_back(weights, weights + structure.inputs());
  }
  return MapsJson(std::move(maps));
}

}  // namespace nnlab
