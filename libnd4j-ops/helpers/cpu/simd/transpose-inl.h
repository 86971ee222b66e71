#if defined(ND4J_TRANSPOSE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ND4J_TRANSPOSE_INL_H
#undef ND4J_TRANSPOSE_INL_H
#else
#define ND4J_TRANSPOSE_INL_H
#endif

#include "helpers/cpu/simd/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nd4j::cpu::HWY_NAMESPACE {

/// Transposes the square whose rows are these vectors.
template <class T>
HWY_INLINE void transposeSquare([[maybe_unused]] std::array<Vec<T>, kLanes<T>>& rows) {
#if HWY_TARGET != HWY_SCALAR
  constexpr int kHalf = kLanes<T> / 2;
#pragma GCC unroll 4
  for (int width = 1; width < kLanes<T>; width *= 2) {
    std::array<Vec<T>, kLanes<T>> next;
#pragma GCC unroll 8
    for (int i = 0; i < kHalf; ++i) {
      // AVX2 moves lanes quickly only within each half of a vector, so it transposes four small squares and swaps two.
      if constexpr (HWY_TARGET != HWY_AVX2) {
        next[i] = hn::ConcatEven(Tag<T>(), rows[2 * i + 1], rows[2 * i]);
        next[kHalf + i] = hn::ConcatOdd(Tag<T>(), rows[2 * i + 1], rows[2 * i]);
      } else if (width < kHalf) {
        const int row = i / (kHalf / 2) * kHalf + i % (kHalf / 2);
        next[2 * i] = hn::InterleaveLower(Tag<T>(), rows[row], rows[row + kHalf / 2]);
        next[2 * i + 1] = hn::InterleaveUpper(Tag<T>(), rows[row], rows[row + kHalf / 2]);
      } else {
        next[i] = hn::ConcatLowerLower(Tag<T>(), rows[kHalf + i], rows[i]);
        next[kHalf + i] = hn::ConcatUpperUpper(Tag<T>(), rows[kHalf + i], rows[i]);
      }
    }
#pragma GCC unroll 16
    for (int i = 0; i < kLanes<T>; ++i) rows[i] = next[i];
  }
#endif
}

/// Writes `source[row * sourcePitch + column]` to `target[column * targetPitch + row]`.
template <class T>
HWY_NOINLINE void transposeMatrix(const T* source, int64_t sourcePitch, T* target, int64_t targetPitch, int64_t rows,
                                  int64_t columns) {
  for (int64_t column = 0; column < columns; column += kLanes<T>) {
    const int64_t width = std::min(kLanes<T>, columns - column);
    const FirstLanes<T> sourceLanes(width);
    for (int64_t row = 0; row < rows; row += kLanes<T>) {
      const int64_t height = std::min(kLanes<T>, rows - row);
      const FirstLanes<T> targetLanes(height);
      std::array<Vec<T>, kLanes<T>> square;
#pragma GCC unroll 16
      for (int64_t i = 0; i < kLanes<T>; ++i) {
        square[i] = sourceLanes.load(source + (row + std::min(i, height - 1)) * sourcePitch + column);
      }
      transposeSquare<T>(square);
#pragma GCC unroll 16
      for (int64_t i = 0; i < kLanes<T>; ++i) {
        if (i < width) targetLanes.store(square[i], target + (column + i) * targetPitch + row);
      }
    }
  }
}

}  // namespace nd4j::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
