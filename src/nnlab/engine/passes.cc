#include "nnlab/engine/passes.h"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

namespace nnlab {
namespace {

constexpr Kernel<std::span<float>> kClear = {[](const void* arguments) {
  const auto floats = *static_cast<const std::span<float>*>(arguments);
  std::fill(floats.begin(), floats.end(), 0.0F);
}};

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
      if (space_.lone_output && layer == space_.network.last() && space_.lanes < kernels_.lanes) {
        return ForwardToLoneOutput();
      }
      const Grid sums = space_.Sums(layer);
      Grid start = space_.Biases(parameters_, layer);
      for (const Block& block : layers_[layer].blocks) {
        if (IsSparse(block)) {
          ForwardSparse(layer, block, std::exchange(start, sums));
          continue;
        }
        Multiply({.result = sums,
                  .start = std::exchange(start, sums),
                  .left = space_.Outputs(block.source),
                  .right = space_.Weights(parameters_, layer, block),
                  .rows = rows_,
                  .columns = layers_[layer].width,
                  .depth = layers_[block.source].width});
      }
      for (const size_t source : layers_[layer].identities) {
        AddRows(sums, std::exchange(start, sums), space_.Outputs(source), layer);
      }
      if (layers_[layer].activation != Activation::kLinear) {
        steps_.Add(kernels_.activate[ActivationOf(layer)], space_.LayerArrays(layer, rows_));
      }
    }
  }

  void ApplyHead(std::optional<size_t> batch_size) {
    HeadPass head = space_.HeadArrays(rows_);
    head.per_example = 1 / static_cast<float>(batch_size.value_or(1));
    const Grid logits = space_.Outputs(space_.network.last());
    const Grid deltas = space_.Deltas(space_.network.last());
    const bool transposes = !space_.HeadWorksInPlace();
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
    const Destination into = {use == GradientUse::kDescend ? parameters_ : gradients, gradients,
                              rates, use};
    const size_t last = space_.network.last();
    TransposeWeights();
    if (space_.lone_output) BackFromLoneOutput(into);
    std::vector<size_t> passed(layers_.size());
    const auto count_reader = [&](size_t source) {
      if (++passed[source] < space_.network.ReadersOf(source)) return;
      Finish(source, into, [&](const DeltaPass& pass) {
        steps_.Add(kernels_.finish_deltas[ActivationOf(source)], pass);
      });
    };
    for (size_t layer = LastOrdinaryLayer(); layer > 0; --layer) {
      for (const size_t source : layers_[layer].identities) {
        const Grid deltas = space_.Deltas(source);
        AddRows(deltas, passed[source] > 0 ? deltas : space_.Zeros(), space_.Deltas(layer), layer);
        count_reader(source);
      }
      for (const Block& block : layers_[layer].blocks) {
        const size_t source = block.source;
        if (source > 0) {
          PassBack(layer, block, passed[source] > 0);
          count_reader(source);
        }
        if (IsSparse(block)) {
          BackwardSparse(layer, block, into);
          continue;
        }
        SumGradients(space_.Weights(into.array, layer, block), space_.Outputs(source).Transposed(),
                     layers_[source].width, layer, into);
      }
      if (layer == last && layers_[layer].bias)
        SumGradients(space_.Biases(into.array, layer), space_.Ones(), 1, layer, into);
    }
  }

  Steps TakeSteps() { return std::move(steps_); }

 private:
  struct Destination {
    const Buffer& array;
    const Buffer& gradients;
    const Buffer& rates;
    GradientUse use;
  };

  size_t ActivationOf(size_t layer) const { return static_cast<size_t>(layers_[layer].activation); }
  size_t LastOrdinaryLayer() const { return space_.network.last() - (space_.lone_output ? 1 : 0); }

  // A sum of no terms, as from a network without inputs, is written as one term of 0.
  void Multiply(Product product) {
    if (product.depth == 0) {
      product.left = space_.Zeros();
      product.right = product.start;
      product.depth = 1;
    }
    steps_.AddProduct(kernels_, space_.layout, space_.InVectors(product));
  }

  // result = start + term, over the neurons of a layer.
  void AddRows(Grid result, Grid start, Grid term, size_t layer) {
    for (size_t row = 0; row < rows_; ++row) {
      Multiply({.result = result,
                .start = start,
                .left = space_.Ones(),
                .right = term,
                .rows = 1,
                .columns = layers_[layer].width,
                .depth = 1});
      for (Grid* grid : {&result, &start, &term}) grid->data += grid->row;
    }
  }

  bool IsSparse(const Block& block) const {
    return block.source == 0 && space_.form != InputForm::kDense && layers_[0].width > 0;
  }

  void MultiplySparse(SparsePass::Mode mode, size_t layer, Grid weights, Grid neurons, Grid start) {
    steps_.Add(kernels_.multiply_sparse[static_cast<size_t>(mode)],
               {.inputs = space_.sparse_rows.data(),
                .weights = weights.data,
                .neurons = neurons.data,
                .start = start.data,
                .start_row = start.row,
                .row_floats = weights.row,
                .rows = rows_,
                .count = space_.WholeVectors(layers_[layer].width)});
  }

  // (x - centres) W = -centres W + x W, whose first term is the same in every row.
  void ForwardSparse(size_t layer, const Block& block, Grid start) {
    const Grid weights = space_.Weights(parameters_, layer, block);
    if (space_.form == InputForm::kSparseCentred) {
      const bool alike = start.row == 0;
      const Grid result = alike ? space_.CentredBiases() : start;
      Multiply({.result = result,
                .start = std::exchange(start, result),
                .left = space_.NegatedCentres(),
                .right = weights,
                .rows = alike ? 1 : rows_,
                .columns = layers_[layer].width,
                .depth = layers_[0].width});
    }
    MultiplySparse(SparsePass::Mode::kForward, layer, weights, space_.Sums(layer), start);
  }

  void BackwardSparse(size_t layer, const Block& block, const Destination& into) {
    const Grid weights = space_.Weights(into.array, layer, block);
    if (space_.form == InputForm::kSparseCentred) {
      SumGradients(weights, space_.NegatedCentres().Transposed(), layers_[0].width, layer, into);
    } else if (into.use == GradientUse::kStore) {
      steps_.Add(kClear, std::span(weights.data, layers_[0].width * weights.row));
    }
    const bool descends = into.use == GradientUse::kDescend;
    MultiplySparse(descends ? SparsePass::Mode::kDescend : SparsePass::Mode::kAddGradient, layer,
                   weights, space_.Deltas(layer), {into.rates.data()});
  }

  void SumGradients(Grid result, Grid outputs, size_t sources, size_t layer,
                    const Destination& into) {
    const bool descends = into.use == GradientUse::kDescend;
    const Grid start = into.use == GradientUse::kAdd ? result : space_.Zeros();
    Multiply({.result = result,
              .start = descends ? Grid{.data = into.rates.data(), .plane = kernels_.lanes} : start,
              .left = outputs,
              .right = space_.Deltas(layer),
              .rows = sources,
              .columns = layers_[layer].width,
              .depth = rows_,
              .descends = descends});
  }

  // These wait for nothing, so they are done while the head's long chain of operations is under
  // way.
  void TransposeWeights() {
    if (space_.layout == Layout::kAcrossRuns) return;
    for (size_t layer = LastOrdinaryLayer(); layer > 0; --layer) {
      for (const Block& block : layers_[layer].blocks) {
        if (block.source == 0) continue;
        const Grid weights = space_.Weights(parameters_, layer, block);
        const Grid copy = space_.TransposedWeights(block);
        steps_.Add(kernels_.transpose, {weights.data, weights.row, copy.data, copy.row,
                                        layers_[block.source].width, layers_[layer].width});
      }
    }
  }

  // target x source
  Grid WeightsByTarget(size_t layer, const Block& block) const {
    if (space_.layout == Layout::kWithinRun) return space_.TransposedWeights(block);
    return space_.Weights(parameters_, layer, block).Transposed();
  }

  GradientSink BiasSink(size_t layer, const Buffer& array, GradientUse use) const {
    return {layers_[layer].bias ? space_.Biases(array, layer).data : nullptr, use};
  }

  // The gradient of a shared bias is summed over its layers before the bias may move.
  void Finish(size_t layer, const Destination& into,
              const std::function<void(const DeltaPass&)>& add_step) {
    DeltaPass pass = {.sums = space_.Sums(layer).data,
                      .outputs = space_.Outputs(layer).data,
                      .deltas = space_.Deltas(layer).data,
                      .rows = rows_,
                      .planes = space_.planes,
                      .count = space_.Deltas(layer).plane,
                      .biases = BiasSink(layer, into.array, into.use),
                      .rates = into.rates.data(),
                      .parameter_plane = space_.plane_floats()};
    const std::optional<size_t> bias = layers_[layer].bias;
    const auto sharers = std::count_if(layers_.begin(), layers_.end(),
                                       [&](const Layer& other) { return other.bias == bias; });
    if (!bias || sharers == 1) return add_step(pass);
    const auto finished = ++finished_sharers_[*bias];
    const bool adds = finished > 1 || into.use == GradientUse::kAdd;
    pass.biases = BiasSink(layer, into.gradients, adds ? GradientUse::kAdd : GradientUse::kStore);
    add_step(pass);
    if (finished < sharers || into.use != GradientUse::kDescend) return;
    Multiply({.result = space_.Biases(parameters_, layer),
              .start = {.data = into.rates.data(), .plane = kernels_.lanes},
              .left = space_.Ones(),
              .right = space_.Biases(into.gradients, layer),
              .rows = 1,
              .columns = layers_[layer].width,
              .depth = 1,
              .descends = true});
  }

  void ForwardToLoneOutput() {
    const size_t last = space_.network.last();
    const Block& block = layers_[last].blocks.front();
    const Grid outputs = space_.Outputs(block.source);
    steps_.Add(kernels_.lone_forward, {.outputs = outputs.data,
                                       .row_floats = outputs.row,
                                       .width = layers_[block.source].width,
                                       .rows = rows_,
                                       .weights = space_.Weights(parameters_, last, block).data,
                                       .bias = space_.Biases(parameters_, last).data,
                                       .sums = space_.Sums(last).data});
  }

  void BackFromLoneOutput(const Destination& into) {
    const size_t last = space_.network.last();
    const Block& block = layers_[last].blocks.front();
    const auto& kernels = kernels_.lone_backward[ActivationOf(block.source)];
    Finish(block.source, into, [&](const DeltaPass& pass) {
      steps_.Add(kernels[static_cast<size_t>(space_.layout)],
                 {.source = pass,
                  .source_width = layers_[block.source].width,
                  .deltas = space_.Deltas(last).data,
                  .weights = space_.Weights(parameters_, last, block).data,
                  .weight_sink = {space_.Weights(into.array, last, block).data, into.use},
                  .bias_sink = BiasSink(last, into.array, into.use)});
    });
  }

  // delta(source) = the sum over targets of delta(target) * weight, before the source's slope.
  void PassBack(size_t layer, const Block& block, bool add) {
    const Grid deltas = space_.Deltas(block.source);
    Multiply({.result = deltas,
              .start = add ? deltas : space_.Zeros(),
              .left = space_.Deltas(layer),
              .right = WeightsByTarget(layer, block),
              .rows = rows_,
              .columns = layers_[block.source].width,
              .depth = layers_[layer].width});
  }

  const Workspace& space_;
  const Kernels& kernels_;
  const std::vector<Layer>& layers_;
  const Buffer& parameters_;
  size_t rows_;
  std::map<size_t, int> finished_sharers_;  // By the bias.
  Steps steps_;
};

}  // namespace

Steps ScoringPass(const Workspace& space, const Buffer& parameters, size_t rows) {
  PassWriter writer(space, parameters, rows);
  writer.Forward();
  writer.ApplyHead(std::nullopt);
  return writer.TakeSteps();
}

Steps TrainingPass(const Workspace& space, const Buffer& parameters, const Buffer& gradients,
                   const Buffer& rates, TrainingPlan plan) {
  PassWriter writer(space, parameters, plan.rows);
  writer.Forward();
  writer.ApplyHead(plan.batch_size);
  writer.Backward(gradients, rates, plan.use);
  return writer.TakeSteps();
}

}  // namespace nnlab
