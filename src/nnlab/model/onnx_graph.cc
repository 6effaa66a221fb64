#include "nnlab/model/onnx_graph.h"

#include <fmt/format.h>

#include <protozero/pbf_writer.hpp>

namespace nnlab {
namespace {

using Message = protozero::pbf_writer;

enum ModelField { kIrVersion = 1, kProducer = 2, kGraph = 7, kOpset = 8, kMetadata = 14 };
enum GraphField {
  kNode = 1,
  kGraphName = 2,
  kInitializer = 5,
  kGraphInput = 11,
  kGraphOutput = 12
};
enum NodeField { kNodeInput = 1, kNodeOutput = 2, kOperation = 4, kAttribute = 5 };
enum AttributeField { kAttributeName = 1, kInteger = 3, kAttributeType = 20 };
enum TensorField { kDimension = 1, kDataType = 2, kTensorName = 8, kRawData = 9 };

constexpr int kFloatTensor = 1;
constexpr int kIntegerAttribute = 2;
constexpr int kOldestOpset = 13;  // The first with today's Softmax. It belongs to IR version 7.

}  // namespace

// ValueInfo{name = 1, type = 2: {tensor = 1: {element = 1, shape = 2: {dim = 1: {value | name}}}}}
void OnnxGraph::AddValue(uint32_t field, const std::string& name, size_t width) {
  Message graph(graph_);
  Message value(graph, field);
  value.add_string(1, name);
  Message type(value, 2);
  Message tensor(type, 1);
  tensor.add_int32(1, kFloatTensor);
  Message shape(tensor, 2);
  Message(shape, 1).add_string(2, "rows");
  Message(shape, 1).add_int64(1, static_cast<int64_t>(width));
}

std::string OnnxGraph::Input(const std::string& name, size_t width) {
  AddValue(kGraphInput, name, width);
  return name;
}

void OnnxGraph::Output(const std::string& name, const std::string& tensor, size_t width) {
  AddNode("Identity", {tensor}, {name}, {});
  AddValue(kGraphOutput, name, width);
}

std::string OnnxGraph::Constant(const std::string& name, const std::vector<size_t>& shape,
                                std::span<const float> values) {
  Message graph(graph_);
  Message tensor(graph, kInitializer);
  for (const size_t size : shape) tensor.add_int64(kDimension, static_cast<int64_t>(size));
  tensor.add_int32(kDataType, kFloatTensor);
  tensor.add_string(kTensorName, name);
  tensor.add_bytes(kRawData, reinterpret_cast<const char*>(values.data()), values.size_bytes());
  return name;
}

void OnnxGraph::AddNode(const char* operation, const Names& inputs, const Names& outputs,
                        Attribute attribute) {
  Message graph(graph_);
  Message node(graph, kNode);
  for (const std::string& input : inputs) node.add_string(kNodeInput, input);
  for (const std::string& output : outputs) node.add_string(kNodeOutput, output);
  node.add_string(kOperation, operation);
  if (attribute.first == nullptr) return;
  Message message(node, kAttribute);
  message.add_string(kAttributeName, attribute.first);
  message.add_int64(kInteger, attribute.second);
  message.add_int32(kAttributeType, kIntegerAttribute);
}

std::string OnnxGraph::Node(const char* operation, const Names& inputs, Attribute attribute) {
  std::string output = fmt::format("{}_{}", operation, ++tensors_);
  AddNode(operation, inputs, {output}, attribute);
  return output;
}

OnnxGraph::Names OnnxGraph::Split(const std::string& input, size_t columns) {
  Names outputs;
  while (outputs.size() < columns) outputs.push_back(fmt::format("Split_{}", ++tensors_));
  AddNode("Split", {input}, outputs, {"axis", 1});
  return outputs;
}

std::string OnnxGraph::Model(
    const std::vector<std::pair<std::string, std::string>>& metadata) const {
  std::string graph = graph_;
  Message(graph).add_string(kGraphName, "nnlab");
  std::string bytes;
  Message model(bytes);
  model.add_int64(kIrVersion, 7);
  model.add_string(kProducer, "nnlab");
  model.add_message(kGraph, graph);
  Message(model, kOpset).add_int64(2, kOldestOpset);
  for (const auto& [key, value] : metadata) {
    Message entry(model, kMetadata);
    entry.add_string(1, key);
    entry.add_string(2, value);
  }
  return bytes;
}

}  // namespace nnlab
