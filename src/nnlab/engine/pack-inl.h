// Pack<N>: N vectors with the operators of a float. Each operation runs on all N before the next
// begins, so a formula written once keeps N independent chains in the processor's pipelines.
#if defined(NNLAB_ENGINE_PACK_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef NNLAB_ENGINE_PACK_INL_H_
#undef NNLAB_ENGINE_PACK_INL_H_
#else
#define NNLAB_ENGINE_PACK_INL_H_
#endif

#include <hwy/highway.h>

#include <cstddef>
#include <type_traits>

HWY_BEFORE_NAMESPACE();
namespace nnlab::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Floats = hn::ScalableTag<float>;
using Vector = hn::Vec<Floats>;
constexpr Floats kFloats;
constexpr size_t kLanes = hn::MaxLanes(kFloats);

template <size_t N>
struct Pack {
  Vector at[N];

  Pack() = default;
  HWY_INLINE Pack(float value) : Pack(hn::Set(kFloats, value)) {}
  HWY_INLINE Pack(Vector value) {
    for (size_t i = 0; i < N; ++i) at[i] = value;
  }

  static HWY_INLINE Pack Load(const float* from, size_t stride = kLanes) {
    Pack pack;
    for (size_t i = 0; i < N; ++i) pack.at[i] = hn::LoadU(kFloats, from + i * stride);
    return pack;
  }
  HWY_INLINE void Store(float* to, size_t stride = kLanes) const {
    for (size_t i = 0; i < N; ++i) hn::StoreU(at[i], kFloats, to + i * stride);
  }
};

// A parameter of this type takes a float or a Vector too.
template <size_t N>
using Like = const std::type_identity_t<Pack<N>>&;

#define NNLAB_FOR_EACH_VECTOR(expression)                   \
  Pack<N> result;                                           \
  for (size_t i = 0; i < N; ++i) result.at[i] = expression; \
  return result

#define NNLAB_PACK_OPERATOR(symbol, Operation)                          \
  template <size_t N>                                                   \
  HWY_INLINE Pack<N> operator symbol(const Pack<N>& a, Like<N> b) {     \
    NNLAB_FOR_EACH_VECTOR(hn::Operation(a.at[i], b.at[i]));             \
  }                                                                     \
  template <size_t N>                                                   \
  HWY_INLINE Pack<N> operator symbol(float a, const Pack<N>& b) {       \
    NNLAB_FOR_EACH_VECTOR(hn::Operation(hn::Set(kFloats, a), b.at[i])); \
  }

NNLAB_PACK_OPERATOR(+, Add)
NNLAB_PACK_OPERATOR(-, Sub)
NNLAB_PACK_OPERATOR(*, Mul)
NNLAB_PACK_OPERATOR(/, Div)

template <size_t N>
HWY_INLINE Pack<N> Abs(const Pack<N>& x) {
  NNLAB_FOR_EACH_VECTOR(hn::Abs(x.at[i]));
}

template <size_t N>
HWY_INLINE Pack<N> Sqrt(const Pack<N>& x) {
  NNLAB_FOR_EACH_VECTOR(hn::Sqrt(x.at[i]));
}

// x < y ? yes : no
template <size_t N>
HWY_INLINE Pack<N> IfLess(const Pack<N>& x, Like<N> y, Like<N> yes, Like<N> no) {
  NNLAB_FOR_EACH_VECTOR(hn::IfThenElse(hn::Lt(x.at[i], y.at[i]), yes.at[i], no.at[i]));
}

// x > y ? yes : 0
template <size_t N>
HWY_INLINE Pack<N> OnlyIfGreater(const Pack<N>& x, Like<N> y, Like<N> yes) {
  NNLAB_FOR_EACH_VECTOR(hn::IfThenElseZero(hn::Gt(x.at[i], y.at[i]), yes.at[i]));
}

// x == y ? yes : 0
template <size_t N>
HWY_INLINE Pack<N> OnlyIfEqual(const Pack<N>& x, Like<N> y, Like<N> yes) {
  NNLAB_FOR_EACH_VECTOR(hn::IfThenElseZero(hn::Eq(x.at[i], y.at[i]), yes.at[i]));
}

// x < y ? 0 : otherwise
template <size_t N>
HWY_INLINE Pack<N> ZeroIfLess(const Pack<N>& x, Like<N> y, Like<N> otherwise) {
  NNLAB_FOR_EACH_VECTOR(hn::IfThenZeroElse(hn::Lt(x.at[i], y.at[i]), otherwise.at[i]));
}

// Bounds that keep a NaN in x. Min and Max treat NaN differently from target to target, but on x86
// they are defined as exactly this compare-and-select, and on WebAssembly pmin and pmax are.
template <size_t N>
HWY_INLINE Pack<N> AtMost(const Pack<N>& x, Like<N> bound) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_SSSE3
  NNLAB_FOR_EACH_VECTOR(hn::Min(bound.at[i], x.at[i]));
#elif HWY_TARGET == HWY_WASM
  NNLAB_FOR_EACH_VECTOR(Vector{wasm_f32x4_pmin(x.at[i].raw, bound.at[i].raw)});
#else
  return IfLess(bound, x, bound, x);
#endif
}

template <size_t N>
HWY_INLINE Pack<N> AtLeast(const Pack<N>& x, Like<N> bound) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_SSSE3
  NNLAB_FOR_EACH_VECTOR(hn::Max(bound.at[i], x.at[i]));
#elif HWY_TARGET == HWY_WASM
  NNLAB_FOR_EACH_VECTOR(Vector{wasm_f32x4_pmax(x.at[i].raw, bound.at[i].raw)});
#else
  return IfLess(x, bound, bound, x);
#endif
}

// Shifts the bits of each float.
template <int kBits, size_t N>
HWY_INLINE Pack<N> BitsLeft(const Pack<N>& x) {
  const hn::RebindToUnsigned<Floats> bits;
  NNLAB_FOR_EACH_VECTOR(hn::BitCast(kFloats, hn::ShiftLeft<kBits>(hn::BitCast(bits, x.at[i]))));
}

template <size_t N>
HWY_INLINE Pack<N> Xor(const Pack<N>& x, Like<N> y) {
  NNLAB_FOR_EACH_VECTOR(hn::Xor(x.at[i], y.at[i]));
}

// One pack for the floats from `offset` to `count`, which fill at most N vectors.
template <size_t N, class Visit>
HWY_INLINE void SweepRest(size_t offset, size_t count, const Visit& visit) {
  if constexpr (N > 0) {
    if (offset + N * kLanes == count) return visit.template At<N>(offset);
    SweepRest<N - 1>(offset, count, visit);
  }
}

// Calls visit.At<N>(offset) to cover `count` floats with packs.
template <size_t kMost, class Visit>
HWY_INLINE void Sweep(size_t count, const Visit& visit) {
  size_t offset = 0;
  for (; offset + kMost * kLanes <= count; offset += kMost * kLanes)
    visit.template At<kMost>(offset);
  SweepRest<kMost - 1>(offset, count, visit);
}

#undef NNLAB_PACK_OPERATOR
#undef NNLAB_FOR_EACH_VECTOR

}  // namespace nnlab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
