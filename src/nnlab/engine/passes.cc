#include "nnlab/engine/passes.h"

#include <utility>

namespace nnlab {
namespace {

class PassWriter {
 public:
  PassWriter(const Workspace& space, const Buffer& parameters, size_t rows)
      : space_(space),
        kernels_(space.kernels),
        layers_(space.network.layers),
        parameters_(parameters),
        rows_(rows) {}

  void Forward() {
    for (size_t layer = 1; layer < layers_.size(); ++layer) {
      const Grid sums = space_.Sums(layer);
      Grid start = space_.Biases(parameters_, layer);
      for (const Block& block : layers_[layer].blocks) {
        Multiply({.result = sums,
                  .start = std::exchange(start, sums),
                  .left = space_.Outputs(block.source),
                  .right = space_.Weights(parameters_, layer, block),
                  .rows = rows_,
                  .columns = layers_[layer].width,
                  .depth = layers_[block.source].width});
      }
      if (layers_[layer].activation != Activation::kLinear) {
        steps_.Add(kernels_.activate[static_cast<size_t>(layers_[layer].activation)],
                   space_.LayerArrays(layer, rows_));
      }
    }
  }

  // The head has a lane for each example, so within a run its arrays are transposed.
  void ApplyHead(std::optional<size_t> batch_size) {
    HeadPass head = space_.HeadArrays(rows_);
    head.per_example = 1 / static_cast<float>(batch_size.value_or(1));
    const Grid logits = space_.Outputs(space_.network.last());
    const Grid deltas = space_.Deltas(space_.network.last());
    const bool transposes = space_.layout == Layout::kWithinRun;
    if (transposes) {
      steps_.Add(kernels_.transpose,
                 {logits.data, logits.row, head.logits, head.output_stride, rows_, head.outputs});
    }
    const auto& heads = batch_size ? kernels_.head_deltas : kernels_.head_losses;
    steps_.Add(heads[static_cast<size_t>(space_.network.head)], head);
    if (transposes && batch_size) {
      steps_.Add(kernels_.transpose,
                 {head.deltas, head.output_stride, deltas.data, deltas.row, head.outputs, rows_});
    }
  }

  // A block's deltas are passed back before its weights can change.
  void Backward(const Buffer& gradients, const Buffer& rates, GradientUse use) {
    const Buffer& into = use == GradientUse::kDescend ? parameters_ : gradients;
    const auto sum_gradients = [&](Grid result, Grid outputs, size_t sources, size_t layer) {
      const Grid start = use == GradientUse::kStore ? space_.Zeros()
                         : use == GradientUse::kAdd
                             ? result
                             : Grid{.data = rates.data(), .plane = kernels_.lanes};
      Multiply({.result = result,
                .start = start,
                .left = outputs,
                .right = space_.Deltas(layer),
                .rows = sources,
                .columns = layers_[layer].width,
                .depth = rows_,
                .descends = use == GradientUse::kDescend});
    };
    std::vector<bool> reached(layers_.size());
    for (size_t layer = space_.network.last(); layer > 0; --layer) {
      if (layer != space_.network.last()) {
        steps_.Add(kernels_.apply_slope[static_cast<size_t>(layers_[layer].activation)],
                   space_.LayerArrays(layer, rows_));
      }
      for (const Block& block : layers_[layer].blocks) {
        if (block.source > 0) PassBack(layer, block, reached[block.source]);
        reached[block.source] = true;
        sum_gradients(space_.Weights(into, layer, block), space_.Outputs(block.source).Transposed(),
                      layers_[block.source].width, layer);
      }
      if (layers_[layer].bias) sum_gradients(space_.Biases(into, layer), space_.Ones(), 1, layer);
    }
  }

  Steps Finish() { return std::move(steps_); }

 private:
  // A sum of no terms, as from a network without inputs, is written as one term of 0.
  void Multiply(Product product) {
    if (product.depth == 0) {
      product.left = space_.Zeros();
      product.right = product.start;
      product.depth = 1;
    }
    steps_.AddProduct(kernels_, space_.layout, space_.InVectors(product));
  }

  // delta(source) = the sum over targets of delta(target) * weight, before the source's slope.
  void PassBack(size_t layer, const Block& block, bool add) {
    const size_t sources = layers_[block.source].width;
    const Grid weights = space_.Weights(parameters_, layer, block);
    Grid transposed = weights.Transposed();
    if (space_.layout == Layout::kWithinRun) {
      transposed = space_.TransposedWeights(block);
      steps_.Add(kernels_.transpose, {weights.data, weights.row, transposed.data, transposed.row,
                                      sources, layers_[layer].width});
    }
    const Grid deltas = space_.Deltas(block.source);
    Multiply({.result = deltas,
              .start = add ? deltas : space_.Zeros(),
              .left = space_.Deltas(layer),
              .right = transposed,
              .rows = rows_,
              .columns = sources,
              .depth = layers_[layer].width});
  }

  const Workspace& space_;
  const Kernels& kernels_;
  const std::vector<Layer>& layers_;
  const Buffer& parameters_;
  size_t rows_;
  Steps steps_;
};

}  // namespace

Steps ScoringPass(const Workspace& space, const Buffer& parameters, size_t rows) {
  PassWriter writer(space, parameters, rows);
  writer.Forward();
  writer.ApplyHead(std::nullopt);
  return writer.Finish();
}

Steps TrainingPass(const Workspace& space, const Buffer& parameters, const Buffer& gradients,
                   const Buffer& rates, TrainingPlan plan) {
  PassWriter writer(space, parameters, plan.rows);
  writer.Forward();
  writer.ApplyHead(plan.batch_size);
  writer.Backward(gradients, rates, plan.use);
  return writer.Finish();
}

}  // namespace nnlab
