#if defined(ND4J_TRANSPOSE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ND4J_TRANSPOSE_INL_H
#undef ND4J_TRANSPOSE_INL_H
#else
#define ND4J_TRANSPOSE_INL_H
#endif

#include "helpers/cpu/simd/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nd4j::cpu::HWY_NAMESPACE {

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
