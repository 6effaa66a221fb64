// Elementary functions in float, from operations that IEEE 754 rounds alike everywhere. Each keeps
// a NaN, so that divergence is noticed. The coefficients are part of the stored format.
#if defined(NNLAB_ENGINE_MATH_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef NNLAB_ENGINE_MATH_INL_H_
#undef NNLAB_ENGINE_MATH_INL_H_
#else
#define NNLAB_ENGINE_MATH_INL_H_
#endif

#include "nnlab/engine/pack-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nnlab::HWY_NAMESPACE {

// WebAssembly cannot flush denormals, and x86 is slow on them. So values that die away stop at 0
// while their products are still normal numbers.
constexpr float kSmallest = 1e-10F;

template <size_t N>
HWY_INLINE Pack<N> Flush(const Pack<N>& x, Like<N> smallest = kSmallest) {
  return ZeroIfLess(Abs(x), smallest, x);
}

// Rounds small values to steps of about kSmallest, and so the smallest to 0. Deltas take this form:
// it needs only the adders, which the multiplications around it leave idle.
template <size_t N>
HWY_INLINE Pack<N> Quantize(const Pack<N>& x) {
  return (x + 0x1p-10F) - 0x1p-10F;
}

template <size_t N>
HWY_INLINE Pack<N> Sign(const Pack<N>& x) {
  return OnlyIfGreater(x, 0.0F, 1.0F) - OnlyIfGreater(Pack<N>(0.0F), x, 1.0F);
}

// tanh is x P(x^2) / Q(x^2), the minimax fit in relative error on [0, 8], within 6e-7. As products
// of factors, P and Q have short chains of dependent operations. The bound is the first float at
// which the quotient rounds to 1, so it never exceeds 1 and its slope is never negative.
template <size_t N>
struct TanhArgument {
  Pack<N> x;
  Pack<N> square;

  HWY_INLINE explicit TanhArgument(const Pack<N>& z)
      : x(AtLeast(AtMost(z, 7.6003513F), -7.6003513F)), square(x * x) {}
};

template <size_t N>
struct TanhQuotient {
  Pack<N> p;
  Pack<N> q;

  HWY_INLINE explicit TanhQuotient(const TanhArgument<N>& argument) {
    const Pack<N>& s = argument.square;
    p = ((s + 9.87923717F) * (s + 43.1158371F)) * ((s + 204.588623F) * argument.x);
    q = ((s + 2.46745634F) * (s + 22.5194035F)) *
        ((s + 84.8280334F) * (s * 0.0215530414F + 18.4882565F));
  }
  HWY_INLINE Pack<N> Value() const { return p / q; }
};

template <size_t N>
HWY_INLINE Pack<N> Tanh(const Pack<N>& z) {
  return TanhQuotient<N>(TanhArgument<N>(z)).Value();
}

template <size_t N>
HWY_INLINE Pack<N> Sigmoid(const Pack<N>& z) {
  return Tanh(z * 0.5F) * 0.5F + 0.5F;
}

// Adding this rounds a float to an integer, which then stands in the sum's lowest bits.
constexpr float kRounder = 0x1.8p23F;

// e^x for x <= 0, as 2^n e^r with |r| <= ln(2) / 2. It stops at e^-60, far above the denormals.
template <size_t N>
HWY_INLINE Pack<N> ExpOfNegative(const Pack<N>& z) {
  const Pack<N> x = AtLeast(z, -60.0F);
  const Pack<N> biased = x * 1.44269504F + (kRounder + 127);
  const Pack<N> n = biased - (kRounder + 127);
  const Pack<N> r =
      x - n * 0.693359375F + n * 2.12194440e-4F;  // ln 2, in an exact part and a rest.
  const Pack<N> tail = ((r * (1.0F / 720) + 1.0F / 120) * r + 1.0F / 24) * r + 1.0F / 6;
  return (((tail * r + 0.5F) * r + 1.0F) * r + 1.0F) * BitsLeft<23>(biased);
}

// ln x for 1 <= x <= 256, which covers a softmax's sum. x is halved to y in [0.7, 1.42], and
// ln y = 2 atanh((y - 1) / (y + 1)).
template <size_t N>
HWY_INLINE Pack<N> LogOfSum(const Pack<N>& x) {
  Pack<N> y = x;
  Pack<N> halvings = 0.0F;
  for (const int bits : {4, 2, 1, 1}) {
    const auto power = static_cast<float>(1 << bits);
    const Pack<N> least = power * 0.70710678F;
    halvings = halvings + ZeroIfLess(y, least, static_cast<float>(bits));
    y = IfLess(y, least, y, y * (1 / power));
  }
  const Pack<N> t = (y - 1.0F) / (y + 1.0F);
  const Pack<N> s = t * t;
  return (((s * (2.0F / 7) + 2.0F / 5) * s + 2.0F / 3) * s + 2.0F) * t + halvings * 0.693147181F;
}

// sin(x + quarters * pi / 2), for `quarters` 0 or 1, as (-1)^n sin(r) with |r| <= pi / 2.
template <int kQuarters, size_t N>
HWY_INLINE Pack<N> Sine(const Pack<N>& x) {
  const Pack<N> rounded = (x * 0.318309886F + 0.5F * kQuarters) + kRounder;
  const Pack<N> n = (rounded - kRounder) - 0.5F * kQuarters;
  const Pack<N> rest = x - n * 3.140625F - n * 9.67502594e-4F - n * 1.50995799e-7F;
  const Pack<N> r = AtLeast(AtMost(rest, 1.6F), -1.6F);  // Only for an x too large to reduce.
  const Pack<N> s = r * r;
  const Pack<N> tail = (s * (-1.0F / 39916800.0F) + 1.0F / 362880) * s - 1.0F / 5040;
  return Xor((((tail * s + 1.0F / 120) * s - 1.0F / 6) * s + 1.0F) * r, BitsLeft<31>(rounded));
}

}  // namespace nnlab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
