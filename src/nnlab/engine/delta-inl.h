// A hidden layer's deltas, and the gradients of its biases.
#if defined(NNLAB_ENGINE_DELTA_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef NNLAB_ENGINE_DELTA_INL_H_
#undef NNLAB_ENGINE_DELTA_INL_H_
#else
#define NNLAB_ENGINE_DELTA_INL_H_
#endif

#include "nnlab/engine/activation-inl.h"
#include "nnlab/engine/update-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nnlab::HWY_NAMESPACE {

// One plane of a DeltaPass.
template <Activation kActivation, DeltaPass::Origin kOrigin>
struct FinishPlane {
  const DeltaPass& pass;
  size_t plane;

  template <size_t N>
  HWY_INLINE Pack<N> Delta(size_t at, const float* next, size_t parameter) const {
    const Pack<N> output = Pack<N>::Load(pass.outputs + at);
    const Pack<N> slope = Formula<kActivation>::Slope(Pack<N>::Load(pass.sums + at), output);
    if constexpr (kOrigin == DeltaPass::Origin::kDeltas) {
      return Quantize(Pack<N>::Load(pass.deltas + at) * slope);
    } else {
      // The head has just quantized its delta, and one layer cannot shrink that to a denormal.
      const bool across = kOrigin == DeltaPass::Origin::kOneNeuronAcrossRuns;
      const Vector delta = across ? hn::LoadU(kFloats, next) : hn::Set(kFloats, *next);
      return Pack<N>::Load(pass.next_weights + parameter) * delta * slope;
    }
  }

  template <size_t N>
  HWY_INLINE void At(size_t offset) const {
    const size_t parameter = plane * pass.parameter_plane + offset;
    const float* next = pass.next_deltas + plane * kLanes;
    size_t at = plane * pass.count + offset;
    const bool adds = pass.biases != nullptr && pass.use == GradientUse::kAdd;
    Pack<N> sum = adds ? Pack<N>::Load(pass.biases + parameter) : 0.0F;
    for (size_t remaining = pass.rows; remaining > 0; --remaining) {
      sum = sum + Keep(Delta<N>(at, next, parameter), pass.deltas + at);
      at += pass.planes * pass.count;
      next += pass.planes * kLanes;
    }
    if (pass.biases == nullptr) return;
    if (pass.use == GradientUse::kDescend) {
      const Vector rate = hn::LoadU(kFloats, pass.rates + plane * kLanes);
      sum = Descend(Pack<N>::Load(pass.biases + parameter), sum, rate);
    }
    sum.Store(pass.biases + parameter);
  }
};

template <Activation kActivation, DeltaPass::Origin kOrigin>
void FinishDeltas(const DeltaPass& given) {
  const DeltaPass pass = given;  // A copy, which the stores cannot alias.
  for (size_t plane = 0; plane < pass.planes; ++plane) {
    Sweep<4>(pass.count, FinishPlane<kActivation, kOrigin>{pass, plane});
  }
}

}  // namespace nnlab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
