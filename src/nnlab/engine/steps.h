// Kernel calls with their arguments worked out ahead, so that training only has to make them.
#pragma once

#include <memory>
#include <vector>

#include "nnlab/engine/kernels.h"

namespace nnlab {

// A matrix in memory, or several alike: across runs, there is a plane for each vector of runs.
// Strides count floats, and a stride of 0 repeats.
struct Grid {
  float* data = nullptr;
  size_t row = 0;
  size_t column = 0;
  size_t plane = 0;
  const size_t* window = &kNoWindow;  // Only kernels heed it.

  Grid Transposed() const { return {data, column, row, plane, window}; }
  float* At(size_t i, size_t j, size_t k = 0) const {
    return data + i * row + j * column + k * plane;
  }
};

// A whole matrix product, as Tiles describes it. Its columns count vectors.
struct Product {
  Grid result;
  Grid start;
  Grid left;
  Grid right;
  size_t rows = 0;
  size_t columns = 0;
  size_t depth = 0;
  size_t planes = 1;
  bool descends = false;

  Product Transposed() const {
    return {result.Transposed(),
            start.Transposed(),
            right.Transposed(),
            left.Transposed(),
            columns,
            rows,
            depth,
            planes,
            descends};
  }
};

class Steps {
 public:
  template <class Arguments>
  void Add(Kernel<Arguments> kernel, Arguments arguments) {
    steps_.push_back({kernel.run, std::make_shared<Arguments>(std::move(arguments))});
  }

  // Covers a product of any size with the register tiles that suit it best.
  void AddProduct(const Kernels& kernels, Layout layout, const Product& product);

  void Run() const {
    for (const Step& step : steps_) step.run(step.arguments.get());
  }

 private:
  struct Step {
    void (*run)(const void*);
    std::shared_ptr<const void> arguments;
  };

  std::vector<Step> steps_;
};

}  // namespace nnlab
