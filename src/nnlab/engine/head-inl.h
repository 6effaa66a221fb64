// From the last layer's sums to predictions, and to either losses or their gradients.
#if defined(NNLAB_ENGINE_HEAD_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef NNLAB_ENGINE_HEAD_INL_H_
#undef NNLAB_ENGINE_HEAD_INL_H_
#else
#define NNLAB_ENGINE_HEAD_INL_H_
#endif

#include "nnlab/engine/kernels.h"
#include "nnlab/engine/math-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nnlab::HWY_NAMESPACE {

// Half the squared error of one output. The tanh head's target is +1 for class 0 and -1 for
// class 1.
template <Head kHead, bool kLosses>
struct ApplyHead {
  HeadPass pass;

  template <size_t N>
  HWY_INLINE void At(size_t offset) const {
    Pack<N> output = Pack<N>::Load(pass.logits + offset);
    Pack<N> target = Pack<N>::Load(pass.targets + *pass.target_window + offset);
    Pack<N> slope = 1.0F;
    if constexpr (kHead == Head::kTanh) {
      output = Tanh(output);
      target = 1.0F - target * 2.0F;
      slope = 1.0F - output * output;
    }
    const Pack<N> error = output - target;
    if constexpr (kLosses) {
      output.Store(pass.predictions + offset);
      (error * error * 0.5F).Store(pass.losses + offset);
      OnlyIfGreater(Pack<N>(0.0F), output, 1.0F).Store(pass.choices + offset);
    } else {
      Quantize(error * slope * pass.per_example).Store(pass.deltas + offset);
    }
  }
};

// Cross-entropy, m + ln(sum of e^(z - m)) - z_label with m the largest logit, and its gradient
// p - onehot(label). Of equal logits, the first is the predicted class.
template <bool kLosses>
struct ApplyHead<Head::kSoftmax, kLosses> {
  HeadPass pass;

  template <size_t N>
  HWY_INLINE void At(size_t offset) const {
    const size_t first = offset * pass.spread;
    const size_t stride = kLanes * pass.spread;
    const Pack<N> label = Pack<N>::Load(pass.targets + *pass.target_window + offset);
    Pack<N> largest = Pack<N>::Load(pass.logits + first, stride);
    Pack<N> choice = 0.0F;
    for (size_t output = 1; output < pass.outputs; ++output) {
      const Pack<N> logit =
          Pack<N>::Load(pass.logits + first + output * pass.output_stride, stride);
      choice = IfLess(largest, logit, static_cast<float>(output), choice);
      largest = AtLeast(largest, logit);
    }
    Pack<N> sum = 0.0F;
    Pack<N> label_gap = 0.0F;
    for (size_t output = 0; output < pass.outputs; ++output) {
      const size_t at = first + output * pass.output_stride;
      const Pack<N> gap = Pack<N>::Load(pass.logits + at, stride) - largest;
      const Pack<N> power = ExpOfNegative(gap);
      power.Store(pass.predictions + at, stride);
      sum = sum + power;
      label_gap = label_gap + OnlyIfEqual(label, static_cast<float>(output), gap);
    }
    for (size_t output = 0; output < pass.outputs; ++output) {
      const size_t at = first + output * pass.output_stride;
      const Pack<N> probability = Pack<N>::Load(pass.predictions + at, stride) / sum;
      if constexpr (kLosses) {
        probability.Store(pass.predictions + at, stride);
      } else {
        const Pack<N> wanted = OnlyIfEqual(label, static_cast<float>(output), 1.0F);
        Quantize((probability - wanted) * pass.per_example).Store(pass.deltas + at, stride);
      }
    }
    if constexpr (kLosses) {
      (LogOfSum(sum) - label_gap).Store(pass.losses + offset);
      choice.Store(pass.choices + offset);
    }
  }
};

}  // namespace nnlab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
