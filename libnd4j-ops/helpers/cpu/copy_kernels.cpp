#include "helpers/cpu/copy_kernels.h"

#include <cstring>

#include "helpers/cpu/simd/targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "helpers/cpu/copy_kernels.cpp"
#include <hwy/foreach_target.h>

#include "helpers/cpu/simd/shuffle-inl.h"
#include "helpers/cpu/simd/transpose-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nd4j::cpu::HWY_NAMESPACE {

/// Highway's emulated float16 conversions lose infinities, so only the processor's own are used.
constexpr bool kHasHalfInstructions = HWY_TARGET == HWY_AVX3 || HWY_TARGET == HWY_AVX2;
using HalfTag = hn::Rebind<hwy::float16_t, Tag<float>>;

/// The transpose of two to four rows, such as an image's colours, into a dense target.
template <class T>
void interleave(const T* source, int64_t pitch, T* target, int64_t rows, int64_t columns) {
  int64_t column = 0;
  for (; column + kLanes<T> <= columns; column += kLanes<T>) {
    const auto row = [&](int64_t index) HWY_ATTR { return load(source + index * pitch + column); };
    T* const cells = target + column * rows;
    if (rows == 2) hn::StoreInterleaved2(row(0), row(1), Tag<T>(), cells);
    if (rows == 3) hn::StoreInterleaved3(row(0), row(1), row(2), Tag<T>(), cells);
    if (rows == 4) hn::StoreInterleaved4(row(0), row(1), row(2), row(3), Tag<T>(), cells);
  }
  for (int64_t row = 0; row < rows; ++row) {
    for (int64_t rest = column; rest < columns; ++rest)
      std::memcpy(target + rest * rows + row, source + row * pitch + rest, sizeof(T));
  }
}

/// The reverse, of a dense source.
template <int kColumns, class T>
void deinterleave(const T* source, T* target, int64_t pitch, int64_t rows) {
  int64_t row = 0;
  for (; row + kLanes<T> <= rows; row += kLanes<T>) {
    const auto columns = loadPhases<kColumns>(source + row * kColumns);
    for (int column = 0; column < kColumns; ++column) store(columns[column], target + column * pitch + row);
  }
  transposeMatrix(source + row * kColumns, kColumns, target + row, pitch, rows - row, kColumns);
}

/// For 1- and 2-byte elements, in squares of 16-byte rows. The last square of each side overlaps its neighbour.
template <class T>
void transposeSmall(const T* source, int64_t sourcePitch, T* target, int64_t targetPitch, int64_t rows,
                    int64_t columns) {
#if HWY_TARGET != HWY_SCALAR
  constexpr int kSide = 16 / sizeof(T);
  const hn::FixedTag<T, kSide> tag;
  if (rows >= kSide && columns >= kSide) {
    for (int64_t left = 0; left < columns; left += kSide) {
      for (int64_t top = 0; top < rows; top += kSide) {
        const int64_t column = std::min(left, columns - kSide);
        const int64_t row = std::min(top, rows - kSide);
        std::array<hn::Vec<decltype(tag)>, kSide> square;
        for (int i = 0; i < kSide; ++i) square[i] = hn::LoadU(tag, source + (row + i) * sourcePitch + column);
        for (int width = 1; width < kSide; width *= 2) {
          const auto before = square;
          for (int i = 0; i < kSide / 2; ++i) {
            square[2 * i] = hn::InterleaveLower(tag, before[i], before[i + kSide / 2]);
            square[2 * i + 1] = hn::InterleaveUpper(tag, before[i], before[i + kSide / 2]);
          }
        }
        for (int i = 0; i < kSide; ++i) hn::StoreU(square[i], tag, target + (column + i) * targetPitch + row);
      }
    }
    return;
  }
#endif
  for (int64_t row = 0; row < rows; ++row) {
    for (int64_t column = 0; column < columns; ++column)
      std::memcpy(target + column * targetPitch + row, source + row * sourcePitch + column, sizeof(T));
  }
}

void transpose(int64_t elementSize, const std::byte* source, int64_t sourcePitch, std::byte* target,
               int64_t targetPitch, int64_t rows, int64_t columns) {
  const auto small = [&]<class T>(T /*bits*/) {
    transposeSmall(reinterpret_cast<const T*>(source), sourcePitch, reinterpret_cast<T*>(target), targetPitch, rows,
                   columns);
  };
  if (elementSize < 4) return elementSize == 1 ? small(std::uint8_t()) : small(std::uint16_t());
  dispatchReal(elementSize == 4 ? DataType::FLOAT32 : DataType::DOUBLE, [&]<class T>() {
    const auto* const from = reinterpret_cast<const T*>(source);
    auto* const to = reinterpret_cast<T*>(target);
    if (rows >= 2 && rows <= 4 && targetPitch == rows) return interleave(from, sourcePitch, to, rows, columns);
    if (columns == 2 && sourcePitch == 2) return deinterleave<2>(from, to, targetPitch, rows);
    if (columns == 3 && sourcePitch == 3) return deinterleave<3>(from, to, targetPitch, rows);
    if (columns == 4 && sourcePitch == 4) return deinterleave<4>(from, to, targetPitch, rows);
    transposeMatrix(from, sourcePitch, to, targetPitch, rows, columns);
  });
}

template <bool kWidens>
void convertHalves(const std::byte* source, int64_t sourceStride, std::byte* target, int64_t targetStride,
                   int64_t count) {
  using From = std::conditional_t<kWidens, hwy::float16_t, float>;
  using To = std::conditional_t<kWidens, float, hwy::float16_t>;
  const int64_t body = sourceStride == 1 && targetStride == 1 ? count - count % kLanes<float> : 0;
#pragma GCC unroll 4
  for (int64_t i = 0; i < body; i += kLanes<float>) {
    const From* const from = reinterpret_cast<const From*>(source) + i;
    To* const to = reinterpret_cast<To*>(target) + i;
    if constexpr (kWidens) {
      store(hn::PromoteTo(Tag<float>(), hn::LoadU(HalfTag(), from)), to);
    } else {
      hn::StoreU(hn::DemoteTo(HalfTag(), load(from)), HalfTag(), to);
    }
  }
  if (body == count) return;
  const ConvertRun rest =
      kWidens ? convertRunFor(DataType::HALF, DataType::FLOAT32) : convertRunFor(DataType::FLOAT32, DataType::HALF);
  rest(source + body * sizeof(From), sourceStride, target + body * sizeof(To), targetStride, count - body);
}

ConvertRun fastestConvertRun(DataType from, DataType to) {
  if (kHasHalfInstructions && from == DataType::HALF && to == DataType::FLOAT32) return convertHalves<true>;
  if (kHasHalfInstructions && from == DataType::FLOAT32 && to == DataType::HALF) return convertHalves<false>;
  return convertRunFor(from, to);
}

}  // namespace nd4j::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nd4j::cpu {

HWY_EXPORT(transpose);
HWY_EXPORT(fastestConvertRun);

void transpose(int64_t elementSize, const std::byte* source, int64_t sourcePitch, std::byte* target,
               int64_t targetPitch, int64_t rows, int64_t columns) {
  HWY_DYNAMIC_DISPATCH(transpose)(elementSize, source, sourcePitch, target, targetPitch, rows, columns);
}

ConvertRun fastestConvertRun(DataType from, DataType to) { return HWY_DYNAMIC_DISPATCH(fastestConvertRun)(from, to); }

}  // namespace nd4j::cpu
#endif
