// Each activation beside its slope.
#if defined(NNLAB_ENGINE_ACTIVATION_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef NNLAB_ENGINE_ACTIVATION_INL_H_
#undef NNLAB_ENGINE_ACTIVATION_INL_H_
#else
#define NNLAB_ENGINE_ACTIVATION_INL_H_
#endif

#include "nnlab/engine/kernels.h"
#include "nnlab/engine/math-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nnlab::HWY_NAMESPACE {

constexpr float kLeak = 0.01F;

// With z a neuron's sum: its output h, and the slope dh/dz.
template <Activation kActivation>
struct Formula;

template <>
struct Formula<Activation::kRelu> {
  template <class P>
  static HWY_INLINE P Output(const P& z) {
    return AtLeast(z, 0.0F);
  }
  template <class P>
  static HWY_INLINE P Slope(const P& /*z*/, const P& h) {
    return OnlyIfGreater(h, 0.0F, 1.0F);
  }
};

template <>
struct Formula<Activation::kTanh> {
  template <class P>
  static HWY_INLINE P Output(const P& z) {
    return Tanh(z);
  }
  template <class P>
  static HWY_INLINE P Slope(const P& /*z*/, const P& h) {
    return 1.0F - h * h;
  }
};

template <>
struct Formula<Activation::kSigmoid> {
  template <class P>
  static HWY_INLINE P Output(const P& z) {
    return Sigmoid(z);
  }
  template <class P>
  static HWY_INLINE P Slope(const P& /*z*/, const P& h) {
    return h * (1.0F - h);
  }
};

template <>
struct Formula<Activation::kLinear> {
  template <class P>
  static HWY_INLINE P Output(const P& z) {
    return z;
  }
  template <class P>
  static HWY_INLINE P Slope(const P& /*z*/, const P& /*h*/) {
    return 1.0F;
  }
};

template <>
struct Formula<Activation::kLeakyRelu> {
  template <class P>
  static HWY_INLINE P Output(const P& z) {
    return AtLeast(z, z * kLeak);
  }
  template <class P>
  static HWY_INLINE P Slope(const P& /*z*/, const P& h) {
    return IfLess(P(0.0F), h, 1.0F, kLeak);
  }
};

template <>
struct Formula<Activation::kElu> {
  template <class P>
  static HWY_INLINE P Output(const P& z) {
    return IfLess(z, 0.0F, ExpOfNegative(AtMost(z, 0.0F)) - 1.0F, z);
  }
  template <class P>
  static HWY_INLINE P Slope(const P& /*z*/, const P& h) {
    return AtMost(h, 0.0F) + 1.0F;
  }
};

template <>
struct Formula<Activation::kSilu> {
  template <class P>
  static HWY_INLINE P Output(const P& z) {
    return z * Sigmoid(z);
  }
  template <class P>
  static HWY_INLINE P Slope(const P& z, const P& h) {
    return h + Sigmoid(z) * (1.0F - h);
  }
};

template <>
struct Formula<Activation::kSine> {
  template <class P>
  static HWY_INLINE P Output(const P& z) {
    return Sine<0>(z);
  }
  template <class P>
  static HWY_INLINE P Slope(const P& z, const P& /*h*/) {
    return Sine<1>(z);
  }
};

template <Activation kActivation>
struct Activate {
  LayerPass pass;

  template <size_t N>
  HWY_INLINE void At(size_t offset) const {
    Formula<kActivation>::Output(Pack<N>::Load(pass.sums + offset)).Store(pass.outputs + offset);
  }
};

// tanh takes a quarter of a run. Each round works on three vectors, each at another stage, so that
// few operations wait in the processor's scheduler.
inline void ActivateTanh(const LayerPass& given) {
  const LayerPass pass = given;
  if (pass.count < 3 * kLanes) return Sweep<2>(pass.count, Activate<Activation::kTanh>{pass});
  TanhQuotient<1> quotient(TanhArgument<1>(Pack<1>::Load(pass.sums)));
  TanhArgument<1> argument(Pack<1>::Load(pass.sums + kLanes));
  float* out = pass.outputs;
  HWY_UNROLL(2)
  for (size_t offset = 2 * kLanes; offset < pass.count; offset += kLanes, out += kLanes) {
    const TanhArgument<1> next(Pack<1>::Load(pass.sums + offset));
    quotient.Value().Store(out);
    quotient = TanhQuotient<1>(argument);
    argument = next;
  }
  quotient.Value().Store(out);
  TanhQuotient<1>(argument).Value().Store(out + kLanes);
}

}  // namespace nnlab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
