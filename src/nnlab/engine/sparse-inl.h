// Products with sparse inputs, within a run. Each touches only the weights' rows of those inputs.
#if defined(NNLAB_ENGINE_SPARSE_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef NNLAB_ENGINE_SPARSE_INL_H_
#undef NNLAB_ENGINE_SPARSE_INL_H_
#else
#define NNLAB_ENGINE_SPARSE_INL_H_
#endif

#include "nnlab/engine/update-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nnlab::HWY_NAMESPACE {

template <SparsePass::Mode kMode>
struct MultiplySparse {
  SparsePass pass;

  template <size_t N>
  HWY_INLINE void At(size_t offset) const {
    for (size_t row = 0; row < pass.rows; ++row) {
      float* const neurons = pass.neurons + row * pass.row_floats + offset;
      Pack<N> own = Pack<N>::Load(kMode == SparsePass::Mode::kForward
                                      ? pass.start + row * pass.start_row + offset
                                      : neurons);
      for (const SparseEntry entry : pass.inputs[row]) {
        float* const weights = pass.weights + entry.input * pass.row_floats + offset;
        const Pack<N> weight = Pack<N>::Load(weights);
        const auto value = static_cast<float>(entry.value);
        if constexpr (kMode == SparsePass::Mode::kForward) {
          own = own + weight * value;
        } else if constexpr (kMode == SparsePass::Mode::kAddGradient) {
          (weight + own * value).Store(weights);
        } else {
          Descend(weight, own * value, hn::LoadU(kFloats, pass.start)).Store(weights);
        }
      }
      if constexpr (kMode == SparsePass::Mode::kForward) own.Store(neurons);
    }
  }
};

}  // namespace nnlab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
