// One step of an optimizer: after = before - rate * direction(data gradient + penalty gradient).
#if defined(NNLAB_ENGINE_UPDATE_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef NNLAB_ENGINE_UPDATE_INL_H_
#undef NNLAB_ENGINE_UPDATE_INL_H_
#else
#define NNLAB_ENGINE_UPDATE_INL_H_
#endif

#include "nnlab/engine/kernels.h"
#include "nnlab/engine/math-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nnlab::HWY_NAMESPACE {

template <size_t N>
HWY_INLINE Pack<N> Descend(const Pack<N>& before, const Pack<N>& direction, Vector rate) {
  return before - direction * rate;
}

template <size_t N>
HWY_INLINE Pack<N> Keep(const Pack<N>& value, float* at) {
  value.Store(at);
  return value;
}

// At least 1e-30, so that neither it nor a mean of such squares is a denormal.
template <size_t N>
HWY_INLINE Pack<N> SquareOf(const Pack<N>& gradient) {
  const Pack<N> size = AtLeast(Abs(gradient), 1e-15F);
  return size * size;
}

// The optimizers are PyTorch's, with its defaults, except that Adagrad's sum starts at 0.1.
template <Optimizer kOptimizer, UpdateKind kKind>
struct ApplyUpdate {
  Update update;
  AdamScalars adam = *update.adam;
  Vector rate = hn::LoadU(kFloats, update.rates.rate);
  Vector momentum = hn::LoadU(kFloats, update.rates.momentum);
  Vector l1 = hn::LoadU(kFloats, update.rates.l1);
  Vector l2 = hn::LoadU(kFloats, update.rates.l2);
  Vector kills = hn::LoadU(kFloats, update.rates.kills);
  // Only a penalty can shrink a weight without end, so only penalized weights are flushed.
  Vector smallest = OnlyIfGreater(Pack<1>(l1) + l2, 0.0F, kSmallest).at[0];

  template <size_t N>
  HWY_INLINE Pack<N> Direction(const Pack<N>& gradient, size_t offset) const {
    if constexpr (kOptimizer == Optimizer::kMomentum) {
      float* const first = update.first_moments + offset;
      return Keep(Flush(Pack<N>::Load(first) * momentum + gradient), first);
    } else if constexpr (kOptimizer == Optimizer::kAdagrad) {
      float* const second = update.second_moments + offset;
      return gradient / Sqrt(Keep(Pack<N>::Load(second) + SquareOf(gradient), second));
    } else if constexpr (kOptimizer == Optimizer::kAdam) {
      // Kingma and Ba (2015).
      float* const first = update.first_moments + offset;
      float* const second = update.second_moments + offset;
      const Pack<N> mean = Pack<N>::Load(first) * static_cast<float>(kAdamFirstDecay) +
                           gradient * static_cast<float>(1 - kAdamFirstDecay);
      const Pack<N> square = Pack<N>::Load(second) * static_cast<float>(kAdamSecondDecay) +
                             SquareOf(gradient) * static_cast<float>(1 - kAdamSecondDecay);
      const Pack<N> root = Sqrt(Keep(square, second));
      return Keep(Flush(mean), first) * adam.correction / (root + adam.epsilon);
    } else {
      return gradient;
    }
  }

  template <size_t N>
  HWY_INLINE void At(size_t offset) const {
    float* const parameters = update.parameters + offset;
    const Pack<N> before = Pack<N>::Load(parameters);
    const Pack<N> data = Pack<N>::Load(update.gradients + offset);
    if constexpr (kKind == UpdateKind::kPlain) {
      Descend(before, Direction(data, offset), rate).Store(parameters);
    } else if constexpr (kKind == UpdateKind::kDecay) {
      const Pack<N> after = Descend(before, Direction(data + before * l2, offset), rate);
      OnlyIfGreater(Pack<N>::Load(update.live + offset), 0.0F, Flush(after, smallest))
          .Store(parameters);
    } else {
      const Pack<N> penalty = Sign(before) * l1 + before * l2;
      const Pack<N> direction = Direction(data + penalty, offset);
      const Pack<N> after = Descend(before, direction, rate);
      // The Playground's L1: a link dies when the penalty, not the data, takes it through 0. Other
      // optimizers mix the two, so there any crossing kills.
      const Pack<N> unpenalized =
          kOptimizer == Optimizer::kSgd ? Descend(before, data, rate) : before;
      float* const live = update.live + offset;
      const Pack<N> lives = ZeroIfLess(unpenalized * after * kills, 0.0F, Pack<N>::Load(live));
      OnlyIfGreater(Keep(lives, live), 0.0F, Flush(after, smallest)).Store(parameters);
      if (update.terms.direction != nullptr) {
        data.Store(update.terms.data_gradient + offset);
        penalty.Store(update.terms.penalty_gradient + offset);
        direction.Store(update.terms.direction + offset);
      }
    }
  }
};

}  // namespace nnlab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
