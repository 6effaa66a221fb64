#include "nnlab/engine/workspace.h"

#include <algorithm>
#include <cassert>
#include <utility>

namespace nnlab {
namespace {

constexpr size_t kMostKeptFloats = size_t{1} << 21;
constexpr size_t kFloatsGatheredAhead = size_t{1} << 12;  // They stay in the first cache.

bool HasLoneOutput(const Network& network) {
  const Layer& last = network.layers.back();
  if (last.width != 1 || last.blocks.size() != 1 || !last.identities.empty()) return false;
  const size_t source = last.blocks.front().source;
  return source > 0 && network.ReadersOf(source) == 1;
}

size_t WidestLayer(const Network& network) {
  size_t widest = 0;
  for (size_t layer = 1; layer < network.layers.size(); ++layer) {
    widest = std::max(widest, network.layers[layer].width);
  }
  return widest;
}

}  // namespace

Workspace::Workspace(const Kernels& table, Layout chosen_layout, size_t runs, Network structure,
                     InputForm input_form, size_t examples_to_keep)
    : kernels(chosen_layout == Layout::kWithinRun ? NoWiderThan(WidestLayer(structure), table)
                                                  : table),
      layout(chosen_layout),
      network(std::move(structure)),
      form(input_form),
      lanes(layout == Layout::kWithinRun ? 1 : kernels.lanes),
      planes((runs + lanes - 1) / lanes),
      lone_output(HasLoneOutput(network)),
      kept_rows(form == InputForm::kDense ? RowsToKeep(examples_to_keep) : 0),
      input_floats_(planes * RowFloats(network.inputs())),
      ones_(kernels.lanes) {
  assert(form == InputForm::kDense || layout == Layout::kWithinRun);
  size_t widest = kMostTileColumns * kernels.lanes;
  PlaceParameters();
  std::fill_n(ones_.data(), kernels.lanes, 1.0F);
  for (const Layer& layer : network.layers) {
    const bool is_input = layers_.empty();
    if (!is_input && form != InputForm::kDense) widest = std::max(widest, RowFloats(layer.width));
    const size_t rows = kPassRows + (is_input ? kept_rows : 0);
    const size_t floats = rows * planes * std::max<size_t>(1, RowFloats(layer.width));
    layers_.push_back({Buffer(floats), Buffer(SlopeNeedsSum(layer.activation) ? floats : 0),
                       Buffer(is_input ? 0 : floats)});
    for (const Block& block : layer.blocks) {
      if (layout == Layout::kAcrossRuns || block.source == 0) continue;
      const size_t copy = layer.width * RowFloats(network.layers[block.source].width);
      transposed_[block.offset] = Buffer(copy);
    }
  }
  zeros_ = Buffer(widest);
  if (form == InputForm::kSparseCentred) {
    negated_centres_ = Buffer(network.inputs());
    centred_biases_ = Buffer(widest);
  }
  targets_ = Buffer((kPassRows + kept_rows + kWidestVector) * planes * lanes);
  losses_ = choices_ = Buffer(kPassRows * planes * lanes);
  predictions_ = Buffer(kPassRows * planes * lanes * network.outputs());
  if (!HeadWorksInPlace()) head_logits_ = head_deltas_ = predictions_;
}

size_t Workspace::RowsToKeep(size_t wanted) const {
  const size_t floats = planes * (RowFloats(network.inputs()) + lanes);
  if (wanted > kPassRows && wanted * floats <= kMostKeptFloats) return wanted;
  return std::max(kPassRows, kFloatsGatheredAhead / floats);
}

size_t Workspace::WholeVectors(size_t floats) const {
  return (floats + kernels.lanes - 1) / kernels.lanes * kernels.lanes;
}

// Within a run, rows are padded to whole vectors. The padding's weights and deltas stay 0. Rows of
// a multiple of 1 KB get one more cache line, or a column would crowd into a few cache sets.
size_t Workspace::RowFloats(size_t width) const {
  if (layout == Layout::kAcrossRuns) return width * lanes;
  const size_t floats = WholeVectors(width);
  return floats + (floats > 0 && floats % 256 == 0 ? kWidestVector : 0);
}

// What a layer takes in one row: of its outputs for an example, or its weights for a source.
size_t Workspace::LayerFloats(size_t layer) const {
  return lone_output && layer == network.last() ? lanes : RowFloats(network.layers[layer].width);
}

void Workspace::PlaceParameters() {
  slots_.resize(network.parameter_count);
  size_t next = 0;
  for (size_t index = 0; index < network.layers.size(); ++index) {
    const Layer& layer = network.layers[index];
    for (const Block& block : layer.blocks) {
      const size_t sources = network.layers[block.source].width;
      for (size_t to = 0; to < layer.width; ++to) {
        for (size_t from = 0; from < sources; ++from) {
          slots_[block.offset + to * sources + from] =
              static_cast<uint32_t>(next + from * LayerFloats(index) + to * lanes);
        }
      }
      next += WholeVectors(sources * LayerFloats(index));
    }
  }
  weight_floats_ = next;
  size_t unplaced = network.weight_count;
  for (const Layer& layer : network.layers) {
    if (layer.bias != unplaced) continue;  // It has none, or shares an earlier layer's.
    unplaced += layer.width;
    for (size_t to = 0; to < layer.width; ++to) {
      slots_[*layer.bias + to] = static_cast<uint32_t>(next + to * lanes);
    }
    next += RowFloats(layer.width);
  }
  plane_floats_ = next;
}

Grid Workspace::Weights(const Buffer& array, size_t layer, const Block& block) const {
  return {array.data() + slots_[block.offset], LayerFloats(layer), lanes, plane_floats_};
}

Grid Workspace::Biases(const Buffer& array, size_t layer) const {
  const std::optional<size_t>& bias = network.layers[layer].bias;
  return bias ? Grid{array.data() + slots_[*bias], 0, lanes, plane_floats_} : Zeros();
}

Grid Workspace::TransposedWeights(const Block& block) const {
  return {transposed_.at(block.offset).data(), RowFloats(network.layers[block.source].width), 1};
}

// An example's planes lie together, so a pass of any length is one stretch of memory.
Grid Workspace::ExampleGrid(const Buffer& buffer, size_t layer) const {
  const size_t floats = LayerFloats(layer);
  return {buffer.data(), planes * floats, lanes, floats};
}

Grid Workspace::Outputs(size_t layer) const {
  Grid grid = ExampleGrid(layers_[layer].outputs, layer);
  if (layer == 0) grid.window = &input_window_;
  return grid;
}

Grid Workspace::Sums(size_t layer) const {
  if (!SlopeNeedsSum(network.layers[layer].activation)) return Outputs(layer);
  return ExampleGrid(layers_[layer].sums, layer);
}

Grid Workspace::Predictions() const {
  if (layout == Layout::kAcrossRuns) return ExampleGrid(predictions_, network.last());
  return {predictions_.data(), 1, kPassRows};
}

LayerPass Workspace::LayerArrays(size_t layer, size_t rows) const {
  return {
      .sums = Sums(layer).data, .outputs = Outputs(layer).data, .count = rows * Outputs(layer).row};
}

HeadPass Workspace::HeadArrays(size_t rows) const {
  const bool across = layout == Layout::kAcrossRuns;
  return {.logits = HeadWorksInPlace() ? Outputs(network.last()).data : head_logits_.data(),
          .predictions = predictions_.data(),
          .deltas = HeadWorksInPlace() ? Deltas(network.last()).data : head_deltas_.data(),
          .targets = targets_.data(),
          .target_window = &target_window_,
          .losses = losses_.data(),
          .choices = choices_.data(),
          .count = WholeVectors(rows * planes * lanes),
          .outputs = network.outputs(),
          .spread = across ? network.outputs() : 1,
          .output_stride = Predictions().column};
}

Product Workspace::InVectors(Product product) const {
  product.planes = planes;
  if (layout == Layout::kWithinRun) {
    product.columns = WholeVectors(product.columns) / kernels.lanes;
    for (Grid* grid : {&product.result, &product.start, &product.right})
      grid->column *= kernels.lanes;
  } else if (product.columns == 1 && product.result.row == lanes && product.left.row == lanes &&
             (product.start.row == lanes || product.start.column == 0)) {
    // A single column whose entries are neighbours is better done as a row, which has longer tiles.
    return product.Transposed();
  }
  return product;
}

}  // namespace nnlab
