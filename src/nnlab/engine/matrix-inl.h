// Matrix products and transposition.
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
      for (size_t row = 0; row < kRows; ++row) {
        sums.rows[row] = Pack<kColumns>::Load(tile.start + row * tiles.start_row);
      }
    }
    sums.template AddTerm<kDescends>(left, left_row, right, right_column);
    for (size_t remaining = tiles.depth - 1; remaining > 0; --remaining) {
      left += left_column;
      right += right_row;
      sums.template AddTerm<false>(left, left_row, right, right_column);
    }
    float* result = tile.result;
    const size_t result_row = tiles.result_row;
    const Vector rate = kDescends ? hn::LoadU(kFloats, tile.start) : hn::Zero(kFloats);
    for (size_t row = 0; row < kRows; ++row, result += result_row) {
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

inline void Transpose(const Transposition& given) {
  const Transposition job = given;
  size_t done_rows = 0;
  size_t done_columns = 0;
#if HWY_TARGET != HWY_SCALAR
  const hn::Full128<float> quad;
  done_rows = job.rows / 4 * 4;
  done_columns = job.columns / 4 * 4;
  for (size_t row = 0; row < done_rows; row += 4) {
    for (size_t column = 0; column < done_columns; column += 4) {
      const float* from = job.from + row * job.from_row + column;
      float* to = job.to + column * job.to_row + row;
      const auto a = hn::LoadU(quad, from);
      const auto b = hn::LoadU(quad, from + job.from_row);
      const auto c = hn::LoadU(quad, from + 2 * job.from_row);
      const auto d = hn::LoadU(quad, from + 3 * job.from_row);
      const auto ac_low = hn::InterleaveLower(quad, a, c);
      const auto ac_high = hn::InterleaveUpper(quad, a, c);
      const auto bd_low = hn::InterleaveLower(quad, b, d);
      const auto bd_high = hn::InterleaveUpper(quad, b, d);
      hn::StoreU(hn::InterleaveLower(quad, ac_low, bd_low), quad, to);
      hn::StoreU(hn::InterleaveUpper(quad, ac_low, bd_low), quad, to + job.to_row);
      hn::StoreU(hn::InterleaveLower(quad, ac_high, bd_high), quad, to + 2 * job.to_row);
      hn::StoreU(hn::InterleaveUpper(quad, ac_high, bd_high), quad, to + 3 * job.to_row);
    }
  }
#endif
  for (size_t row = done_rows; row < job.rows; ++row) {
    for (size_t column = 0; column < done_columns; ++column) {
      job.to[column * job.to_row + row] = job.from[row * job.from_row + column];
    }
  }
  for (size_t column = done_columns; column < job.columns; ++column) {
    for (size_t row = 0; row < job.rows; ++row) {
      job.to[column * job.to_row + row] = job.from[row * job.from_row + column];
    }
  }
}

}  // namespace nnlab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
