// A hidden layer's deltas, and the gradients that can be summed on the way.
#if defined(NNLAB_ENGINE_DELTA_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef NNLAB_ENGINE_DELTA_INL_H_
#undef NNLAB_ENGINE_DELTA_INL_H_
#else
#define NNLAB_ENGINE_DELTA_INL_H_
#endif

#include "nnlab/engine/activation-inl.h"
#include "nnlab/engine/matrix-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nnlab::HWY_NAMESPACE {

// What a sum of gradients starts from.
template <size_t N>
HWY_INLINE Pack<N> Open(GradientSink sink, size_t parameter) {
  const bool adds = sink.data != nullptr && sink.use == GradientUse::kAdd;
  return adds ? Pack<N>::Load(sink.data + parameter) : 0.0F;
}

template <size_t N>
HWY_INLINE void Close(GradientSink sink, size_t parameter, Pack<N> sum, Vector rate) {
  if (sink.data == nullptr) return;
  if (sink.use == GradientUse::kDescend) {
    sum = Descend(Pack<N>::Load(sink.data + parameter), sum, rate);
  }
  sum.Store(sink.data + parameter);
}

template <Activation kActivation, size_t N>
HWY_INLINE Pack<N> SlopeAt(const DeltaPass& pass, size_t at, const Pack<N>& output) {
  return Formula<kActivation>::Slope(Pack<N>::Load(pass.sums + at), output);
}

// One plane of a DeltaPass.
template <Activation kActivation>
struct FinishPlane {
  const DeltaPass& pass;
  size_t plane;

  template <size_t N>
  HWY_INLINE void At(size_t offset) const {
    const size_t parameter = plane * pass.parameter_plane + offset;
    size_t at = plane * pass.count + offset;
    Pack<N> sum = Open<N>(pass.biases, parameter);
    for (size_t remaining = pass.rows; remaining > 0; --remaining) {
      const Pack<N> slope = SlopeAt<kActivation>(pass, at, Pack<N>::Load(pass.outputs + at));
      sum = sum + Keep(Quantize(Pack<N>::Load(pass.deltas + at) * slope), pass.deltas + at);
      at += pass.planes * pass.count;
    }
    Close(pass.biases, parameter, sum, hn::LoadU(kFloats, pass.rates + plane * kLanes));
  }
};

template <Activation kActivation>
void FinishDeltas(const DeltaPass& given) {
  const DeltaPass pass = given;  // A copy, which the stores cannot alias.
  for (size_t plane = 0; plane < pass.planes; ++plane) {
    Sweep<4>(pass.count, FinishPlane<kActivation>{pass, plane});
  }
}

// One plane of a LoneOutputPass.
template <Activation kActivation, Layout kLayout>
struct LonePlane {
  static constexpr bool kAcross = kLayout == Layout::kAcrossRuns;

  const LoneOutputPass& lone;
  size_t plane;
  const DeltaPass& pass = lone.source;
  const float* deltas = lone.deltas + plane * kLanes;
  size_t delta_row = kAcross ? pass.planes * kLanes : 1;
  Vector rate = hn::LoadU(kFloats, pass.rates + plane * kLanes);

  // Within a run, the padding after `used` floats must stay 0.
  static HWY_INLINE Vector Unpadded(Vector sum, size_t used) {
    return kAcross ? sum : hn::IfThenElseZero(hn::FirstN(kFloats, std::min(used, kLanes)), sum);
  }

  // The head has just quantized its delta, so with the weights flushed no product is a denormal.
  // This also stops a neuron whose links in and out would shrink each other without end.
  template <size_t N>
  HWY_INLINE void At(size_t offset) const {
    const size_t parameter = plane * pass.parameter_plane + offset;
    const Pack<N> weights = Flush(Pack<N>::Load(lone.weights + parameter));
    Pack<N> bias_sum = Open<N>(pass.biases, parameter);
    Pack<N> weight_sum = Open<N>(lone.weight_sink, parameter);
    size_t at = plane * pass.count + offset;
    const float* next = deltas;
    for (size_t remaining = pass.rows; remaining > 0; --remaining) {
      const Vector delta = InRegister(LoadLeft<kLayout>(next));
      for (size_t i = 0; i < N; ++i) {
        const size_t own = at + i * kLanes;
        const Pack<1> output = InRegister(hn::LoadU(kFloats, pass.outputs + own));
        const Pack<1> slope = SlopeAt<kActivation>(pass, own, output);
        weight_sum.at[i] = (output * delta + weight_sum.at[i]).at[0];
        const Pack<1> passed = Pack<1>(weights.at[i]) * delta * slope;
        bias_sum.at[i] = (Keep(passed, pass.deltas + own) + bias_sum.at[i]).at[0];
      }
      at += pass.planes * pass.count;
      next += delta_row;
    }
    Vector& last = weight_sum.at[N - 1];
    last = Unpadded(last, lone.source_width - offset - (N - 1) * kLanes);
    Close(pass.biases, parameter, bias_sum, rate);
    Close(lone.weight_sink, parameter, weight_sum, rate);
  }

  HWY_INLINE void SumBias() const {
    const size_t parameter = plane * pass.parameter_plane;
    Pack<1> sum = Open<1>(lone.bias_sink, parameter);
    for (size_t row = 0; row < pass.rows; ++row) {
      sum = sum + LoadLeft<kLayout>(deltas + row * delta_row);
    }
    Close<1>(lone.bias_sink, parameter, Unpadded(sum.at[0], 1), rate);
  }
};

template <Activation kActivation, Layout kLayout>
void BackFromLoneOutput(const LoneOutputPass& given) {
  const LoneOutputPass lone = given;
  for (size_t plane = 0; plane < lone.source.planes; ++plane) {
    const LonePlane<kActivation, kLayout> visit = {lone, plane};
    const size_t padded = (lone.source_width + kLanes - 1) / kLanes * kLanes;
    Sweep<4>(visit.kAcross ? lone.source.count : padded, visit);
    visit.SumBias();
  }
}

}  // namespace nnlab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
