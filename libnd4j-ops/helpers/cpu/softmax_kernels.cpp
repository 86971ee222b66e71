#include "helpers/cpu/softmax_kernels.h"

#include <cmath>

#include "nd4j/helpers/launch_context.h"

#include "helpers/cpu/simd/targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "helpers/cpu/softmax_kernels.cpp"
#include <hwy/foreach_target.h>

#include "helpers/cpu/simd/math-inl.h"
#include "helpers/cpu/simd/transpose-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nd4j::cpu::HWY_NAMESPACE {
namespace {

/// May miss a NaN, which spoils the sum all the same.
template <class T>
HWY_INLINE Vec<T> largestOf(const T* x, int64_t count) {
  Vec<T> largest = splat(x[0]);
  forEachVector<T>(count, [&](int64_t i, const auto& lanes) HWY_ATTR {
    largest = hn::IfThenElse(lanes.mask(), hn::Max(largest, lanes.load(x + i)), largest);
  });
  return hn::MaxOfLanes(Tag<T>(), largest);
}

/// The sum of exp(x - shift). Keeps the terms in `powers`, unless that is null.
template <class T>
HWY_INLINE T sumOfPowers(const T* x, int64_t count, Vec<T> shift, T* powers) {
  constexpr int64_t kPiece = 2048;  // short sums are accurate
  double total = 0;
  for (int64_t first = 0; first < count; first += kPiece) {
    Vec<T> sum = splat(T{0});
    forEachVector<T>(std::min(kPiece, count - first), [&](int64_t i, const auto& lanes) HWY_ATTR {
      const Vec<T> power = Math<T>::quickExp(lanes.load(x + first + i) - shift);
      if (powers != nullptr) lanes.store(power, powers + first + i);
      sum = sum + hn::IfThenElseZero(lanes.mask(), power);
    });
    total += sumOfLanes<T>(sum);
  }
  return static_cast<T>(total);
}

template <class T>
HWY_FLATTEN void softmaxOfRows(const T* x, int64_t rows, int64_t columns, bool logarithm, T* y) {
  for (int64_t row = 0; row < rows; ++row, x += columns, y += columns) {
    const Vec<T> largest = largestOf(x, columns);
    const T sum = sumOfPowers(x, columns, largest, logarithm ? nullptr : y);
    const Vec<T> scale = splat(logarithm ? std::log(sum) : 1 / sum);
    forEachVector<T>(columns, [&](int64_t i, const auto& lanes) HWY_ATTR {
      lanes.store(logarithm ? lanes.load(x + i) - largest - scale : lanes.load(y + i) * scale, y + i);
    });
  }
}

/// Short columns are copied into a block of this width, where they stay cached whatever their pitch was.
constexpr int64_t kBlockWidth = 144;

/// Works in place, with a lane for each column.
template <class T>
HWY_FLATTEN void softmaxOfBlock(T* block, int64_t length, int64_t columns, bool logarithm) {
  forEachVector<T>(columns, [=](int64_t column, const auto& lanes) HWY_ATTR {
    T* const first = block + column;
    const int64_t end = length * kBlockWidth;
    Vec<T> largest = lanes.load(first);
    for (int64_t at = kBlockWidth; at < end; at += kBlockWidth) largest = hn::Max(largest, lanes.load(first + at));
    Vec<T> sum = splat(T{0});
    for (int64_t at = 0; at < end; at += kBlockWidth) {
      const Vec<T> shifted = lanes.load(first + at) - largest;
      const Vec<T> power = Math<T>::quickExp(shifted);
      store(logarithm ? shifted : power, first + at);
      sum = sum + power;
    }
    const Vec<T> scale = logarithm ? Math<T>::log(sum) : splat(T{1}) / sum;
    for (int64_t at = 0; at < end; at += kBlockWidth)
      store(logarithm ? load(first + at) - scale : load(first + at) * scale, first + at);
  });
}

template <class T>
void softmaxOfColumns(const T* x, int64_t length, int64_t pitch, int64_t columns, bool logarithm, T* y) {
  const Scratch<T> block(length * kBlockWidth);
  for (int64_t first = 0; first < columns; first += kBlockWidth) {
    const int64_t count = std::min(kBlockWidth, columns - first);
    for (int64_t cell = 0; cell < length; ++cell)
      std::copy_n(x + cell * pitch + first, count, &block[cell * kBlockWidth]);
    softmaxOfBlock(block.data(), length, count, logarithm);
    for (int64_t cell = 0; cell < length; ++cell)
      std::copy_n(&block[cell * kBlockWidth], count, y + cell * pitch + first);
  }
}

template <class T>
void softmaxOfTurnedRows(const T* x, int64_t rows, int64_t length, bool logarithm, T* y) {
  const Scratch<T> block(length * kBlockWidth);
  for (int64_t first = 0; first < rows; first += kBlockWidth) {
    const int64_t count = std::min(kBlockWidth, rows - first);
    transposeMatrix(x + first * length, length, block.data(), kBlockWidth, count, length);
    softmaxOfBlock(block.data(), length, count, logarithm);
    transposeMatrix(block.data(), kBlockWidth, y + first * length, length, length, count);
  }
}

}  // namespace

void softmaxColumns(DataType type, const void* x, int64_t length, int64_t pitch, int64_t columns, bool logarithm,
                    void* y) {
  dispatchReal(type, [&]<class T>() {
    if (pitch == 1)
      return softmaxOfTurnedRows(static_cast<const T*>(x), columns, length, logarithm, static_cast<T*>(y));
    softmaxOfColumns(static_cast<const T*>(x), length, pitch, columns, logarithm, static_cast<T*>(y));
  });
}

void softmaxRows(DataType type, const void* x, int64_t rows, int64_t columns, bool logarithm, void* y) {
  dispatchReal(
      type, [&]<class T>() { softmaxOfRows(static_cast<const T*>(x), rows, columns, logarithm, static_cast<T*>(y)); });
}

}  // namespace nd4j::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nd4j::cpu {

HWY_EXPORT(softmaxColumns);
HWY_EXPORT(softmaxRows);

void softmaxColumns(DataType type, const void* x, int64_t length, int64_t pitch, int64_t columns, bool logarithm,
                    void* y) {
  HWY_DYNAMIC_DISPATCH(softmaxColumns)(type, x, length, pitch, columns, logarithm, y);
}

void softmaxRows(DataType type, const void* x, int64_t rows, int64_t columns, bool logarithm, void* y) {
  HWY_DYNAMIC_DISPATCH(softmaxRows)(type, x, rows, columns, logarithm, y);
}

}  // namespace nd4j::cpu
#endif
