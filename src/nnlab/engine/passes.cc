#include "nnlab/engine/passes.h"

#include <algorithm>
#include <map>
#include <utility>

namespace nnlab {
namespace {

void Clear(const std::span<float>& floats) { std::fill(floats.begin(), floats.end(), 0.0F); }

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
    const Destination into = {use == GradientUse::kDescend ? parameters_ : gradients, gradients,
                              rates, use};
    const size_t last = space_.network.last();
    std::vector<size_t> readers(layers_.size());
    for (const Layer& layer : layers_) {
      for (const Block& block : layer.blocks) ++readers[block.source];
      for (const size_t source : layer.identities) ++readers[source];
    }
    std::vector<size_t> passed(layers_.size());
    for (size_t layer = last; layer > 0; --layer) {
      for (const size_t source : layers_[layer].identities) {
        const Grid deltas = space_.Deltas(source);
        AddRows(deltas, passed[source] > 0 ? deltas : space_.Zeros(), space_.Deltas(layer), layer);
        if (++passed[source] == readers[source]) Finish(DeltaPass::Origin::kDeltas, source, into);
      }
      for (const Block& block : layers_[layer].blocks) {
        const size_t source = block.source;
        if (source > 0 && layer == last && layers_[layer].width == 1 && readers[source] == 1) {
          FinishFromOutput(block, into);
        } else if (source > 0) {
          PassBack(layer, block, passed[source] > 0);
          if (++passed[source] == readers[source]) Finish(DeltaPass::Origin::kDeltas, source, into);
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
      steps_.Add(Clear, std::span(weights.data, layers_[0].width * weights.row));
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

  // target x source
  Grid WeightsByTarget(size_t layer, const Block& block) {
    const Grid weights = space_.Weights(parameters_, layer, block);
    if (space_.layout == Layout::kAcrossRuns) return weights.Transposed();
    const Grid copy = space_.TransposedWeights(block);
    steps_.Add(kernels_.transpose, {weights.data, weights.row, copy.data, copy.row,
                                    layers_[block.source].width, layers_[layer].width});
    return copy;
  }

  // The gradient of a shared bias is summed over its layers before the bias may move.
  void Finish(DeltaPass::Origin origin, size_t layer, const Destination& into,
              Grid next_weights = {}) {
    const std::optional<size_t> bias = layers_[layer].bias;
    const auto sharers = std::count_if(layers_.begin(), layers_.end(),
                                       [&](const Layer& other) { return other.bias == bias; });
    if (!bias || sharers == 1) return FinishInto(origin, layer, into, next_weights);
    const auto finished = ++finished_sharers_[*bias];
    const bool adds = finished > 1 || into.use == GradientUse::kAdd;
    FinishInto(origin, layer,
               {into.gradients, into.gradients, into.rates,
                adds ? GradientUse::kAdd : GradientUse::kStore},
               next_weights);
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

  void FinishInto(DeltaPass::Origin origin, size_t layer, const Destination& into,
                  Grid next_weights) {
    const auto activation = static_cast<size_t>(layers_[layer].activation);
    steps_.Add(kernels_.finish_deltas[activation][static_cast<size_t>(origin)],
               {.sums = space_.Sums(layer).data,
                .outputs = space_.Outputs(layer).data,
                .deltas = space_.Deltas(layer).data,
                .rows = rows_,
                .planes = space_.planes,
                .count = space_.Deltas(layer).plane,
                .next_deltas = space_.Deltas(space_.network.last()).data,
                .next_weights = next_weights.data,
                .biases = layers_[layer].bias ? space_.Biases(into.array, layer).data : nullptr,
                .rates = into.rates.data(),
                .parameter_plane = space_.plane_floats(),
                .use = into.use});
  }

  void FinishFromOutput(const Block& block, const Destination& into) {
    const bool across = space_.layout == Layout::kAcrossRuns;
    Finish(
        across ? DeltaPass::Origin::kOneNeuronAcrossRuns : DeltaPass::Origin::kOneNeuronWithinRun,
        block.source, into, WeightsByTarget(space_.network.last(), block));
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
