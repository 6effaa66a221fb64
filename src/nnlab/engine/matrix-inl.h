// Matrix products.
#if defined(NNLAB_ENGINE_MATRIX_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef NNLAB_ENGINE_MATRIX_INL_H_
#undef NNLAB_ENGINE_MATRIX_INL_H_
#else
#define NNLAB_ENGINE_MATRIX_INL_H_
#endif

#include "nnlab/engine/update-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nnlab::HWY_NAMESPACE {

// How many sums a tile can keep in registers, beside its operands.
constexpr size_t kTileRegisters = HWY_TARGET <= HWY_AVX3 ? 20 : 10;

// Left to itself, g++ loads a vector again for every product that uses it.
HWY_INLINE Vector InRegister(Vector value) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_SSSE3
  asm("" : "+v"(value.raw));
#endif
  return value;
}

// Left to itself, g++ works out every row's address ahead of the loops, and keeps them on the
// stack.
template <class Float>
HWY_INLINE Float* Walk(Float* from, size_t floats) {
  from += floats;
#if HWY_ARCH_X86
  asm("" : "+r"(from));
#endif
  return from;
}

template <Layout kLayout>
HWY_INLINE Vector LoadLeft(const float* from) {
  return kLayout == Layout::kAcrossRuns ? hn::LoadU(kFloats, from) : hn::Set(kFloats, *from);
}

template <Layout kLayout, Tiles::Mode kMode, size_t kRows, size_t kColumns>
struct TileSums {
  Pack<kColumns> rows[kRows];

  template <bool kFirst>
  HWY_INLINE void AddTerm(const float* left, size_t left_row, const float* right,
                          size_t right_column) {
    auto factors =
        Pack<kColumns>::Load(right, kMode == Tiles::Mode::kAddStrided ? right_column : kLanes);
    if constexpr (kRows > 1) {
      for (Vector& factor : factors.at) factor = InRegister(factor);
    }
    for (size_t row = 0; row < kRows; ++row) {
      Vector scale = LoadLeft<kLayout>(left + row * left_row);
      if constexpr (kColumns > 1) scale = InRegister(scale);
      for (size_t column = 0; column < kColumns; ++column) {
        const Vector term = hn::Mul(scale, factors.at[column]);
        rows[row].at[column] = kFirst ? term : hn::Add(rows[row].at[column], term);
      }
    }
  }
};

// `depth` is at least 1.
template <Layout kLayout, Tiles::Mode kMode, size_t kRows, size_t kColumns>
void Multiply(const Tiles& tiles) {
  constexpr bool kDescends = kMode == Tiles::Mode::kDescend;
  // Copies, which the stores cannot alias.
  const size_t left_row = tiles.left_row;
  const size_t left_column = tiles.left_column;
  const size_t right_row = tiles.right_row;
  const size_t right_column = tiles.right_column;
  const size_t left_window = *tiles.left_window;
  const size_t right_window = *tiles.right_window;
  for (const Tile& tile : tiles.list) {
    const float* left = tile.left + left_window;
    const float* right = tile.right + right_window;
    TileSums<kLayout, kMode, kRows, kColumns> sums;
    if constexpr (!kDescends) {
      const float* start = tile.start;
      for (Pack<kColumns>& row : sums.rows) {
        row = Pack<kColumns>::Load(start);
        start = Walk(start, tiles.start_row);
      }
    }
    size_t remaining = tiles.depth;
    if constexpr (kDescends) {
      sums.template AddTerm<true>(left, left_row, right, right_column);
      left += left_column;
      right += right_row;
      --remaining;
    }
    for (; remaining > 0; --remaining) {
      sums.template AddTerm<false>(left, left_row, right, right_column);
      left = Walk(left, left_column);
      right += right_row;
    }
    float* result = tile.result;
    const size_t result_row = tiles.result_row;
    const Vector rate = kDescends ? hn::LoadU(kFloats, tile.start) : hn::Zero(kFloats);
    for (size_t row = 0; row < kRows; ++row, result = Walk(result, result_row)) {
      if constexpr (kDescends) {
        Descend(Pack<kColumns>::Load(result), sums.rows[row], rate).Store(result);
      } else {
        sums.rows[row].Store(result);
      }
    }
  }
}

template <Layout kLayout, bool kDescends, size_t kDepth, size_t kColumns>
void MultiplyStrips(const Tiles& tiles) {
  const size_t left_row = tiles.left_row;
  const size_t left_column = tiles.left_column;
  const size_t start_row = tiles.start_row;
  const size_t result_row = tiles.result_row;

  for (Tile tile : tiles.list) {
    Pack<kColumns> right[kDepth];
    for (size_t term = 0; term < kDepth; ++term) {
      right[term] = Pack<kColumns>::Load(tile.right + *tiles.right_window + term * tiles.right_row,
                                         tiles.right_column);
    }
    const Vector rate = hn::LoadU(kFloats, tile.start);
    tile.left += *tiles.left_window;
    for (size_t remaining = tiles.rows; remaining > 0; --remaining) {
      Pack<kColumns> sum = right[0] * LoadLeft<kLayout>(tile.left);
      if constexpr (!kDescends) sum = Pack<kColumns>::Load(tile.start) + sum;
      for (size_t term = 1; term < kDepth; ++term) {
        sum = sum + right[term] * LoadLeft<kLayout>(tile.left + term * left_column);
      }
      if constexpr (kDescends) sum = Descend(Pack<kColumns>::Load(tile.result), sum, rate);
      sum.Store(tile.result);
      tile.left += left_row;
      tile.start += start_row;
      tile.result += result_row;
    }
  }
}

}  // namespace nnlab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
