#include "nnlab/model/exports.h"
#include "nnlab/model/onnx_graph.h"
#include "nnlab/setup/error.h"
#include "nnlab/setup/json.h"
#include "nnlab/setup/link.h"

namespace nnlab {
namespace {

std::string AddScalar(OnnxGraph& graph, const char* name, float value) {
  return graph.Constant(name, {}, {&value, 1});
}

std::string AddScaling(OnnxGraph& graph, const Scaling& scaling, const std::string& raw) {
  const size_t width = scaling.centres.size();
  if (width == 0) return raw;
  const std::string centred =
      graph.Node("Sub", {raw, graph.Constant("centres", {width}, scaling.centres)});
  const std::string scaled =
      graph.Node("Mul", {centred, graph.Constant("factors", {width}, scaling.factors)});
  return graph.Node("Where", {graph.Node("IsNaN", {scaled}), AddScalar(graph, "gap", 0), scaled});
}

std::string AddPlaneFeatures(OnnxGraph& graph, const Setup& setup, const std::string& plane) {
  const std::vector<size_t> active = ActiveFeatures(setup);
  if (active == std::vector<size_t>{0, 1}) return plane;
  const OnnxGraph::Names axes = graph.Split(plane, 2);
  OnnxGraph::Names features;
  for (const size_t feature : active) {
    const std::string_view key = kFeatureKeys[feature];
    const std::string& axis = axes[key[0] == 'y' || key == "sinY" ? 1 : 0];
    if (key.starts_with("sin")) {
      features.push_back(graph.Node("Sin", {axis}));
    } else if (key.size() > 1) {
      features.push_back(graph.Node("Mul", {axis, key == "xTimesY" ? axes[1] : axis}));
    } else {
      features.push_back(axis);
    }
  }
  return graph.Node("Concat", features, {"axis", 1});
}

// ONNX's default leak and ELU scale are nnlab's, 0.01 and 1.
std::string AddActivation(OnnxGraph& graph, Activation activation, const std::string& sums) {
  constexpr std::array<const char*, kActivationCount> kOperations = {
      "Relu", "Tanh", "Sigmoid", "", "LeakyRelu", "Elu", "Sigmoid", "Sin"};
  if (activation == Activation::kLinear) return sums;
  std::string bent = graph.Node(kOperations[static_cast<size_t>(activation)], {sums});
  return activation == Activation::kSilu ? graph.Node("Mul", {sums, bent}) : bent;
}

// A link that is cut, or missing from a block of skip links, has the weight 0.
std::string AddLayers(OnnxGraph& graph, const Model& model, const std::string& inputs) {
  const Network& network = model.network();
  const std::span<const float> values = model.parameters.values;
  OnnxGraph::Names outputs = {inputs};
  for (size_t index = 1; index <= network.last(); ++index) {
    const Layer& layer = network.layers[index];
    const std::string name = LayerName(network, index);
    std::string sums;
    if (layer.bias) {
      sums =
          graph.Constant(name + ".bias", {layer.width}, values.subspan(*layer.bias, layer.width));
    }
    for (const Block& block : layer.blocks) {
      const size_t sources = network.layers[block.source].width;
      OnnxGraph::Names terms = {
          outputs[block.source],
          graph.Constant(fmt::format("{}_to_{}.weight", LayerName(network, block.source), name),
                         {layer.width, sources},
                         values.subspan(block.offset, layer.width * sources))};
      if (!sums.empty()) terms.push_back(sums);
      sums = graph.Node("Gemm", terms, {"transB", 1});
    }
    for (const size_t source : layer.identities) {
      sums = sums.empty() ? outputs[source] : graph.Node("Add", {sums, outputs[source]});
    }
    outputs.push_back(AddActivation(graph, layer.activation, sums));
  }
  return outputs.back();
}

std::string AddHead(OnnxGraph& graph, const Model& model, const std::string& logits) {
  if (model.network().head == Head::kSoftmax) return graph.Node("Softmax", {logits});
  if (model.network().head == Head::kTanh) return graph.Node("Tanh", {logits});
  const Scaling& scaling = model.scaling;
  const std::string spread =
      graph.Node("Div", {logits, AddScalar(graph, "label_factor", scaling.target_factor)});
  return graph.Node("Add", {spread, AddScalar(graph, "label_centre", scaling.target_centre)});
}

}  // namespace

std::string LayerName(const Network& network, size_t layer) {
  return layer == 0 ? "inputs" : layer == network.last() ? "out" : fmt::format("h{}", layer);
}

std::string WriteOnnx(const Model& model) {
  if (model.network().inputs() == 0) throw InputError("The network has no inputs. Turn one on.");
  const Texts names = model.RawInputNames();
  OnnxGraph graph;
  std::string inputs = AddScaling(graph, model.scaling, graph.Input("inputs", names.size()));
  if (model.MakesFeatures()) inputs = AddPlaneFeatures(graph, model.setup, inputs);
  graph.Output("outputs", AddHead(graph, model, AddLayers(graph, model, inputs)),
               model.network().outputs());
  return graph.Model({{"link", WriteLink(model.setup)},
                      {"inputs", Dump(names)},
                      {"label", model.signature.label},
                      {"classes", Dump(model.signature.classes)}});
}

}  // namespace nnlab
