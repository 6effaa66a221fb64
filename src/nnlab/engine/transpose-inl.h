// Kernels that turn rows into columns, four by four.
#if defined(NNLAB_ENGINE_TRANSPOSE_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef NNLAB_ENGINE_TRANSPOSE_INL_H_
#undef NNLAB_ENGINE_TRANSPOSE_INL_H_
#else
#define NNLAB_ENGINE_TRANSPOSE_INL_H_
#endif

#include "nnlab/engine/kernels.h"
#include "nnlab/engine/pack-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nnlab::HWY_NAMESPACE {

#if HWY_TARGET != HWY_SCALAR

// Four floats from each of rows 0, 4, 8 and so on.
template <class Tag>
HWY_INLINE hn::Vec<Tag> LoadQuads(Tag tag, const float* from, size_t row_floats) {
  if constexpr (hn::MaxLanes(Tag()) == 4) {
    return hn::LoadU(tag, from);
  } else {
    const hn::Half<Tag> half;
    return hn::Combine(tag, LoadQuads(half, from + hn::MaxLanes(half) * row_floats, row_floats),
                       LoadQuads(half, from, row_floats));
  }
}

// Four neighbouring columns of a matrix, each as a vector with a lane for each row.
template <class Tag>
struct FourColumns {
  hn::Vec<Tag> at[4];

  HWY_INLINE FourColumns(Tag tag, const float* from, size_t row_floats) {
    const auto a = LoadQuads(tag, from, row_floats);
    const auto b = LoadQuads(tag, from + row_floats, row_floats);
    const auto c = LoadQuads(tag, from + 2 * row_floats, row_floats);
    const auto d = LoadQuads(tag, from + 3 * row_floats, row_floats);
    const auto ac_low = hn::InterleaveLower(tag, a, c);
    const auto ac_high = hn::InterleaveUpper(tag, a, c);
    const auto bd_low = hn::InterleaveLower(tag, b, d);
    const auto bd_high = hn::InterleaveUpper(tag, b, d);
    at[0] = hn::InterleaveLower(tag, ac_low, bd_low);
    at[1] = hn::InterleaveUpper(tag, ac_low, bd_low);
    at[2] = hn::InterleaveLower(tag, ac_high, bd_high);
    at[3] = hn::InterleaveUpper(tag, ac_high, bd_high);
  }
};

inline void SumLoneNeuron(const LoneSums& given) {
  const LoneSums job = given;
  for (size_t row = 0; row < job.rows; row += kLanes) {
    const float* const outputs = job.outputs + row * job.row_floats;
    Pack<1> sum = *job.bias;
    for (size_t first = 0; first < job.width; first += 4) {
      const FourColumns columns(kFloats, outputs + first, job.row_floats);
      for (size_t i = 0; i < 4 && first + i < job.width; ++i) {
        sum = sum + Pack<1>(columns.at[i]) * job.weights[first + i];
      }
    }
    sum.Store(job.sums + row);
  }
}

#endif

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
      const FourColumns columns(quad, job.from + row * job.from_row + column, job.from_row);
      for (size_t i = 0; i < 4; ++i) {
        hn::StoreU(columns.at[i], quad, job.to + (column + i) * job.to_row + row);
      }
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
