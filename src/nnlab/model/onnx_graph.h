// Writes an ONNX graph of float tensors. Field numbers are those of onnx.proto.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace nnlab {

class OnnxGraph {
 public:
  using Names = std::vector<std::string>;
  using Attribute = std::pair<const char*, int64_t>;

  // Each returns the name of its tensor. The input and the output have a row for each example.
  std::string Input(const std::string& name, size_t width);
  std::string Constant(const std::string& name, const std::vector<size_t>& shape,
                       std::span<const float> values);
  std::string Node(const char* operation, const Names& inputs, Attribute attribute = {});

  Names Split(const std::string& input, size_t columns);
  void Output(const std::string& name, const std::string& tensor, size_t width);

  std::string Model(const std::vector<std::pair<std::string, std::string>>& metadata) const;

 private:
  void AddNode(const char* operation, const Names& inputs, const Names& outputs,
               Attribute attribute);
  void AddValue(uint32_t field, const std::string& name, size_t width);

  std::string graph_;
  size_t tensors_ = 0;
};

}  // namespace nnlab
