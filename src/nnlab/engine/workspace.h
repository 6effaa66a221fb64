// Where each number of a group of runs lies in memory, in either layout. Others see only grids.
#pragma once

#include <map>
#include <vector>

#include "nnlab/engine/steps.h"
#include "nnlab/network/network.h"

namespace nnlab {

// Zeroed floats that start on a cache line.
class Buffer {
 public:
  explicit Buffer(size_t floats = 0) : lines_((floats + kWidestVector - 1) / kWidestVector) {}
  // The engine's buffers are scratch space that kernels write through plain pointers.
  float* data() const { return lines_.empty() ? nullptr : lines_.front().floats.data(); }
  float& operator[](size_t index) const { return data()[index]; }

 private:
  struct alignas(kWidestVector * sizeof(float)) Line {
    mutable std::array<float, kWidestVector> floats{};
  };
  std::vector<Line> lines_;
};

// The most examples that go through the network together. Larger batches go in several passes,
// which changes no sum.
constexpr size_t kPassRows = 32;

class Workspace {
 public:
  Workspace(const Kernels& table, Layout chosen_layout, size_t runs, Network structure,
            InputForm input_form, size_t examples_to_keep);
  Workspace(const Workspace&) = delete;  // Its grids point into it.
  Workspace& operator=(const Workspace&) = delete;

  const Kernels& kernels;
  const Layout layout;
  const Network network;
  const InputForm form;  // Only dense inputs can go across runs.
  const size_t lanes;    // The runs in one plane: 1 within a run, and a vector's lanes across runs.
  const size_t planes;
  // Whether the network ends in one neuron, which reads one hidden layer that nothing else reads.
  // Within a run, that neuron's weights lie side by side, and so do its numbers for the examples.
  const bool lone_output;
  // Dense inputs and targets have this many rows after the kPassRows that passes are loaded into:
  // as many as were asked for if memory allows, and else a few passes' worth.
  const size_t kept_rows;

  // Sparse passes read these in place of the first layer's outputs.
  std::array<std::span<const SparseEntry>, kPassRows> sparse_rows;
  Grid NegatedCentres() const { return {negated_centres_.data(), 0, 1}; }  // Alike in every row.
  Grid CentredBiases() const { return {centred_biases_.data(), 0, 1}; }    // Scratch for any layer.

  // Makes passes read their inputs and targets from this row on.
  void SetWindow(size_t row) {
    input_window_ = row * input_floats_;
    target_window_ = row * planes * lanes;
  }

  // One run's share of a grid: its entry (i, j) is the float at At(i, j).
  Grid OfRun(Grid grid, size_t run) const {
    grid.data += run / lanes * grid.plane + run % lanes;
    return grid;
  }

  // Arrays over the parameters (values, gradients, moments) have a plane after a plane, each with
  // the weights first.
  size_t weight_floats() const { return weight_floats_; }
  size_t plane_floats() const { return plane_floats_; }
  Buffer NewParameterArray() const { return Buffer(planes * plane_floats_); }
  size_t SlotOf(size_t parameter, size_t run) const {
    return run / lanes * plane_floats_ + run % lanes + slots_[parameter];
  }
  Grid Weights(const Buffer& array, size_t layer, const Block& block) const;  // source x target
  Grid Biases(const Buffer& array, size_t layer) const;  // The same row for every example.

  // example x neuron
  Grid Outputs(size_t layer) const;
  Grid Sums(size_t layer) const;
  Grid Deltas(size_t layer) const { return ExampleGrid(layers_[layer].deltas, layer); }
  Grid Predictions() const;

  // example x 1
  Grid Targets() const { return {targets_.data(), planes * lanes, 0, lanes}; }
  Grid Losses() const { return {losses_.data(), planes * lanes, 0, lanes}; }
  Grid Choices() const { return {choices_.data(), planes * lanes, 0, lanes}; }

  // The head has a lane for each example. If not, it works on transposed copies.
  bool HeadWorksInPlace() const { return layout == Layout::kAcrossRuns || lone_output; }

  LayerPass LayerArrays(size_t layer, size_t rows) const;
  HeadPass HeadArrays(size_t rows) const;

  // Within a run, the backward pass needs a copy of a block's weights as target x source.
  Grid TransposedWeights(const Block& block) const;

  Grid Zeros() const { return {zeros_.data()}; }
  Grid Ones() const { return {ones_.data()}; }

  size_t WholeVectors(size_t floats) const;

  // Turns a product over grids of neurons into one over vectors.
  Product InVectors(Product product) const;

 private:
  struct LayerBuffers {
    Buffer outputs;
    Buffer sums;
    Buffer deltas;
  };

  size_t RowsToKeep(size_t wanted) const;
  size_t RowFloats(size_t width) const;
  size_t LayerFloats(size_t layer) const;
  Grid ExampleGrid(const Buffer& buffer, size_t layer) const;
  void PlaceParameters();

  size_t input_floats_;  // Of one row, over all the planes.
  size_t input_window_ = 0;
  size_t target_window_ = 0;
  size_t weight_floats_ = 0;
  size_t plane_floats_ = 0;
  std::vector<uint32_t> slots_;
  std::vector<LayerBuffers> layers_;
  std::map<size_t, Buffer> transposed_;  // By the block's offset.
  Buffer head_logits_, head_deltas_, predictions_, targets_, losses_, choices_;
  Buffer negated_centres_, centred_biases_;
  Buffer zeros_, ones_;
};

}  // namespace nnlab
