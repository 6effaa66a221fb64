#include "nnlab/model/model_file.h"

#include "nnlab/setup/error.h"
#include "nnlab/setup/json.h"
#include "nnlab/setup/limits.h"
#include "nnlab/setup/link.h"

namespace nnlab {
namespace {

// Its objects find a key without a scan, which matters for a file from outside.
using StoredJson = nlohmann::json;

constexpr const char* kModelFormat = "nnlab-model";

Json FloatsJson(std::span<const float> values) {
  Json json = Json::array();
  for (const float value : values) json.push_back(Shortest(value));
  return json;
}

// The link decides the layers. They are written for other programs, and checked on reading.
Json LayersJson(const Network& network) {
  const Texts activations = ActivationsField().choices;
  Json layers = Json::array();
  for (const Layer& layer : network.layers) {
    Json blocks = Json::array();
    for (const Block& block : layer.blocks) {
      blocks.push_back({{"source", block.source}, {"offset", block.offset}});
    }
    layers.push_back({{"width", layer.width},
                      {"activation", activations[static_cast<size_t>(layer.activation)]},
                      {"blocks", std::move(blocks)},
                      {"identities", layer.identities},
                      {"bias", layer.bias ? Json(*layer.bias) : Json()}});
  }
  return layers;
}

Json SignatureJson(const Signature& signature) {
  Json columns = Json::array();
  for (const InputColumn& column : signature.columns) {
    columns.push_back(
        {{"name", column.name}, {"place", column.place}, {"categories", column.categories}});
  }
  return {{"columns", std::move(columns)},        {"label", signature.label},
          {"classes", signature.classes},         {"named", signature.named},
          {"label_place", signature.label_place}, {"table_width", signature.table_width}};
}

void Require(bool holds, std::string_view part) {
  if (!holds) throw InputError("The model's {} is damaged. Export the model again.", part);
}

size_t ReadIndex(const StoredJson& json, size_t count, std::string_view part) {
  const double index = json.is_number() ? json.get<double>() : -1;
  Require(index >= 0 && index < static_cast<double>(count) && index == std::floor(index), part);
  return static_cast<size_t>(index);
}

float ReadFloat(const StoredJson& json, std::string_view part) {
  Require(json.is_number() && std::abs(json.get<double>()) < 0x1.ffffffp127, part);
  return json.get<float>();
}

std::vector<float> ReadFloats(const StoredJson& json, size_t count, std::string_view part) {
  Require(json.is_array() && json.size() == count, part);
  std::vector<float> values;
  values.reserve(count);
  for (const StoredJson& value : json) values.push_back(ReadFloat(value, part));
  return values;
}

Signature ReadSignature(const StoredJson& json, const Setup& setup) {
  const size_t width = ReadIndex(json.at("table_width"), limits::kColumns + 1, "table_width");
  Signature signature = {.label = json.at("label").get<std::string>(),
                         .classes = json.at("classes").get<Texts>(),
                         .named = json.at("named").get<bool>(),
                         .label_place = ReadIndex(json.at("label_place"), width, "label_place"),
                         .table_width = width};
  for (const StoredJson& column : json.at("columns")) {
    signature.columns.push_back({column.at("name").get<std::string>(),
                                 ReadIndex(column.at("place"), width, "list of columns"),
                                 column.at("categories").get<Texts>()});
    Require(signature.columns.back().place != signature.label_place, "list of columns");
  }
  const size_t inputs = WidthOf(signature.columns);
  Require(setup.preset == Preset::kTable ? inputs >= 1 && inputs <= limits::kInputs
          : LearnsStrings(setup.preset)  ? inputs == 1
                                         : IsPlane(signature.columns),
          "list of columns");
  const size_t classes = signature.classes.size();
  Require(setup.problem == Problem::kRegression ? classes == 0
                                                : classes >= 2 && classes <= limits::kClasses,
          "list of classes");
  return signature;
}

Scaling ReadScaling(const StoredJson& json, size_t inputs) {
  const size_t count = json.at("centres").empty() ? 0 : inputs;
  Scaling scaling = {ReadFloats(json.at("centres"), count, "scaling"),
                     ReadFloats(json.at("factors"), count, "scaling"),
                     ReadFloat(json.at("label_centre"), "scaling"),
                     ReadFloat(json.at("label_factor"), "scaling")};
  Require(scaling.target_factor > 0, "scaling");
  return scaling;
}

Texts NeuronNamesOfInputs(const Model& model, size_t raw_inputs) {
  Texts names;
  if (model.MakesFeatures()) {
    for (const Input& input : FeatureInputs(model.setup)) names.push_back(input.name);
  } else {
    while (names.size() < raw_inputs) names.push_back(fmt::format("in{}", names.size() + 1));
  }
  return names;
}

Model ReadParts(const StoredJson& json) {
  Model model = {.setup = ReadLink(json.at("link").get<std::string>()).setup};
  model.signature = ReadSignature(json.at("data"), model.setup);
  if (model.setup.preset == Preset::kTable) model.setup.table.plane = model.MakesFeatures();
  const size_t raw_inputs = model.RawInputNames().size();
  model.scaling = ReadScaling(json.at("scaling"), raw_inputs);
  model.wiring =
      WireUp(model.setup, NeuronNamesOfInputs(model, raw_inputs), model.signature.classes.size());
  const Network& network = model.network();
  Require(StoredJson(LayersJson(network)) == json.at("layers"), "list of layers");
  Parameters& parameters = model.parameters = {
      ReadFloats(json.at("parameters"), network.parameter_count, "list of parameters"),
      model.wiring.live};
  for (const StoredJson& weight : json.at("killed")) {
    parameters.live[ReadIndex(weight, network.weight_count, "list of killed links")] = 0;
  }
  for (size_t weight = 0; weight < network.weight_count; ++weight) {
    Require(parameters.live[weight] != 0 || parameters.values[weight] == 0, "list of parameters");
  }
  return model;
}

}  // namespace

std::string WriteModel(const Model& model) {
  std::vector<size_t> killed;
  for (size_t weight = 0; weight < model.wiring.live.size(); ++weight) {
    if (model.parameters.live[weight] != model.wiring.live[weight]) killed.push_back(weight);
  }
  const Scaling& scaling = model.scaling;
  const Json json = {{"format", kModelFormat},
                     {"version", kModelVersion},
                     {"link", WriteLink(model.setup)},
                     {"data", SignatureJson(model.signature)},
                     {"scaling",
                      {{"centres", FloatsJson(scaling.centres)},
                       {"factors", FloatsJson(scaling.factors)},
                       {"label_centre", Shortest(scaling.target_centre)},
                       {"label_factor", Shortest(scaling.target_factor)}}},
                     {"layers", LayersJson(model.network())},
                     {"killed", killed},
                     {"parameters", FloatsJson(model.parameters.values)}};
  Texts lines;
  for (const auto& item : json.items()) {
    lines.push_back(fmt::format("  \"{}\": {}", item.key(), Dump(item.value())));
  }
  return fmt::format("{{\n{}\n}}\n", Join(lines, ",\n"));
}

Model ReadModel(std::string_view text) try {
  if (text.size() > limits::kModelBytes) {
    throw InputError("The model is larger than the limit of {} MB.",
                     limits::kModelBytes / 1'000'000);
  }
  const StoredJson json = ParseJson(text, "the model", limits::kModelValues);
  if (!json.is_object() || !json.contains("format") || json["format"] != kModelFormat) {
    throw InputError("This is JSON, but not an nnlab model. `nnlab export` writes one.");
  }
  const size_t version = ReadIndex(json.at("version"), 1'000'000, "version");
  if (version > kModelVersion) {
    throw InputError("The model has format {}, and this nnlab reads up to format {}. Update nnlab.",
                     version, kModelVersion);
  }
  return ReadParts(json);
} catch (const StoredJson::exception& error) {
  const std::string_view what = error.what();
  throw InputError("The model is damaged ({}). Export it again.",
                   Quote(what.substr(what.find(']') + 2)));
}

}  // namespace nnlab
