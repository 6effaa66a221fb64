// The vector kernels, as a table of functions for each instruction set. Every kernel works on each
// lane alone, with unfused operations in one fixed order, so all tables give the same bits.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "nnlab/data/examples.h"
#include "nnlab/setup/setup.h"

namespace nnlab {

// What the lanes of a vector hold.
enum class Layout {
  kAcrossRuns,  // The same number from several runs.
  kWithinRun    // Neighbouring neurons of one run.
};

// A window is a number of floats that is added to an address at the time of a call. It lets steps
// that were planned once read each batch where it lies.
inline constexpr size_t kNoWindow = 0;

// The first entries of one tile of a product.
struct Tile {
  float* result = nullptr;
  const float* start = nullptr;
  const float* left = nullptr;
  const float* right = nullptr;
};

// Tiles of one shape, in each of which
//   sum(i, j) = left(i, 0) * right(0, j) + left(i, 1) * right(1, j) + ...
// Each entry is a vector, except that within a run an entry of `left` is one float for all lanes.
// Neighbouring columns are neighbouring vectors, unless the mode says otherwise. Strides count
// floats.
struct Tiles {
  enum class Mode {
    kAdd,         // result = start + sum, adding term by term.
    kAddStrided,  // The same, with the columns of `right` a stride apart.
    kDescend      // result -= start * sum, where `start` is one vector of learning rates.
  };

  std::vector<Tile> list;
  size_t depth = 0;

  size_t result_row = 0;
  size_t start_row = 0;
  size_t left_row = 0;
  size_t left_column = 0;
  size_t right_row = 0;
  size_t right_column = 0;
  size_t rows = 0;  // Of a strip. Other tiles have it in their kernel.
  const size_t* left_window = &kNoWindow;
  const size_t* right_window = &kNoWindow;
};

// `count` floats of a layer. `sums` may be `outputs`, unless the slope needs the sums.
struct LayerPass {
  const float* sums = nullptr;
  float* outputs = nullptr;
  size_t count = 0;
};

// Where the gradients of a training pass go.
enum class GradientUse {
  kStore,
  kAdd,     // To those that are stored, for a batch's later passes.
  kDescend  // Straight into the parameters, as a plain SGD update.
};

// The gradients or the values of some parameters, as `use` says. Null for none.
struct GradientSink {
  float* data = nullptr;
  GradientUse use = GradientUse::kStore;
};

// Finishes a hidden layer's deltas by applying its slope, and sums them for its biases.
struct DeltaPass {
  const float* sums = nullptr;
  const float* outputs = nullptr;
  float* deltas = nullptr;
  size_t rows = 0;
  size_t planes = 0;
  size_t count = 0;  // Floats, in one plane of one row.

  GradientSink biases;
  const float* rates = nullptr;
  size_t parameter_plane = 0;
};

// The whole backward pass from a lone output neuron through the one layer that feeds it.
struct LoneOutputPass {
  DeltaPass source;
  size_t source_width = 0;
  const float* deltas = nullptr;  // The neuron's: a vector for each plane of each row, or a float.
  const float* weights = nullptr;
  GradientSink weight_sink;
  GradientSink bias_sink;
};

// Within a run, a lone neuron's sum for each row of a layer's outputs. Rows go in whole vectors.
struct LoneSums {
  const float* outputs = nullptr;
  size_t row_floats = 0;
  size_t width = 0;
  size_t rows = 0;
  const float* weights = nullptr;
  const float* bias = nullptr;
  float* sums = nullptr;
};

// Arrays with a lane for each of `count` examples. The first three hold a vector for each output:
// that of the examples from `offset` is at offset * spread + output * output_stride.
struct HeadPass {
  float* logits = nullptr;
  float* predictions = nullptr;
  float* deltas = nullptr;  // d (the batch's mean loss) / d logit
  const float* targets = nullptr;
  const size_t* target_window = &kNoWindow;
  float* losses = nullptr;
  float* choices = nullptr;  // The predicted class.
  size_t count = 0;
  size_t outputs = 0;
  size_t spread = 0;
  size_t output_stride = 0;
  float per_example = 1;  // 1 / the number of examples in the batch.
};

// A block whose source is sparse inputs. Each row's entries are taken in order.
struct SparsePass {
  enum class Mode {
    kForward,      // neurons = start + the sum of value * weights(input)
    kAddGradient,  // weights(input) += value * neurons, which are gradients and deltas here.
    kDescend       // weights(input) -= start * (value * neurons), where `start` is the rate.
  };

  const std::span<const SparseEntry>* inputs = nullptr;  // For each row.
  float* weights = nullptr;
  float* neurons = nullptr;
  const float* start = nullptr;
  size_t start_row = 0;
  size_t row_floats = 0;  // Of both the weights and the neurons.
  size_t rows = 0;
  size_t count = 0;  // The floats of a row that are in use.
};

struct Transposition {
  const float* from = nullptr;
  size_t from_row = 0;
  float* to = nullptr;
  size_t to_row = 0;
  size_t rows = 0;  // Of `from`.
  size_t columns = 0;
};

// Adam's two bias corrections, folded into a factor and its epsilon.
struct AdamScalars {
  float correction = 1;
  float epsilon = 0;
};

// The settings that may differ between runs, each a vector.
struct LaneRates {
  const float* rate = nullptr;
  const float* momentum = nullptr;
  const float* l1 = nullptr;  // The penalty's gradient is l1 * sign(w) + l2 * w.
  const float* l2 = nullptr;
  const float* kills = nullptr;  // 1 where a link dies when the penalty pushes it through 0.
};

// The terms of an update, after = before - rate * direction, recorded for the inspector.
struct UpdateTerms {
  float* data_gradient = nullptr;
  float* penalty_gradient = nullptr;
  float* direction = nullptr;
};

struct Update {
  float* parameters = nullptr;
  const float* gradients = nullptr;
  float* live = nullptr;
  float* first_moments = nullptr;
  float* second_moments = nullptr;
  size_t count = 0;  // Floats.

  LaneRates rates;
  const AdamScalars* adam = nullptr;
  UpdateTerms terms;  // Written by the general kernel, if given.
};

// Cheaper kernels leave out terms that are 0. They give the same bits as the general one.
enum class UpdateKind {
  kPlain,
  kDecay,   // Also L2, and links that are cut.
  kGeneral  // Also L1.
};

// Kernels of all kinds have one signature, so that a list of them costs one call each.
template <class Arguments>
struct Kernel {
  void (*run)(const void* arguments) = nullptr;
};

constexpr size_t kMostTileRows = 10;
constexpr size_t kMostTileColumns = 8;
constexpr size_t kMostStripDepth = 5;
constexpr size_t kWidestVector = 16;

struct Kernels {
  const char* name = "";
  size_t lanes = 0;

  // [rows - 1][columns - 1]; null where a tile would not fit in the registers.
  using TileKernels = std::array<std::array<Kernel<Tiles>, kMostTileColumns>, kMostTileRows>;

  std::array<std::array<TileKernels, 3>, 2> multiply{};  // [layout][mode]
  // A strip is a tile of any height, for shallow sums: it keeps `right` in the registers instead.
  // [layout][descends][depth - 1][columns - 1]
  std::array<std::array<TileKernels, 2>, 2> multiply_strips{};
  std::array<Kernel<LayerPass>, kActivationCount> activate{};
  std::array<Kernel<DeltaPass>, kActivationCount> finish_deltas{};
  Kernel<LoneSums> lone_forward;  // Null where a vector has one lane.
  std::array<std::array<Kernel<LoneOutputPass>, 2>, kActivationCount>
      lone_backward{};  // [][layout]
  std::array<Kernel<HeadPass>, kHeadCount> head_deltas{};
  std::array<Kernel<HeadPass>, kHeadCount> head_losses{};
  Kernel<Transposition> transpose;
  std::array<Kernel<SparsePass>, 3> multiply_sparse{};                  // [mode]
  std::array<std::array<Kernel<Update>, 3>, kOptimizerCount> update{};  // [optimizer][kind]
};

constexpr bool SlopeNeedsSum(Activation activation) {
  return activation == Activation::kSilu || activation == Activation::kSine;
}

constexpr double kAdamFirstDecay = 0.9;
constexpr double kAdamSecondDecay = 0.999;
constexpr double kAdamEpsilon = 1e-8;
constexpr float kAdagradStart = 0.1F;

// The tables that this processor can run, the fastest first.
const std::vector<const Kernels*>& SupportedKernels();

inline const Kernels& BestKernels() { return *SupportedKernels().front(); }

// The table itself, or one with half its lanes if `width` floats fit in those: an operation on them
// is done sooner. Below 8 lanes there is nothing to gain.
const Kernels& NoWiderThan(size_t width, const Kernels& table);

}  // namespace nnlab
