#include "helpers/cpu/reduce_kernels.h"

#include "helpers/cpu/integer_kernels.h"

#include "helpers/cpu/simd/targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "helpers/cpu/reduce_kernels.cpp"
#include <hwy/foreach_target.h>

#include "helpers/cpu/simd/rules-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nd4j::cpu::HWY_NAMESPACE {
namespace {

template <class T, Rule kMap, Rule kJoin>
struct Folder {
  using V = Vec<T>;

  static HWY_INLINE V identity() { return splat(Fold{kMap, kJoin}.identity<T>()); }
  static HWY_INLINE V map(V a) { return VectorRules<T>::template apply<kMap>(a); }
  static HWY_INLINE V join(V a, V b) { return VectorRules<T>::template apply<kJoin>(a, b); }

  static HWY_INLINE T joinLanes(V values) {
    if constexpr (kJoin == Rule::add) return sumOfLanes<T>(values);
    if constexpr (kJoin == Rule::multiply) {
      std::array<T, kLanes<T>> lanes;
      store(values, lanes.data());
      T product = 1;
      for (const T lane : lanes) product *= lane;
      return product;
    }
    if (!hn::AllTrue(Tag<T>(), hn::Eq(values, values))) return std::numeric_limits<T>::quiet_NaN();
    return hn::GetLane(kJoin == Rule::maximum ? hn::MaxOfLanes(Tag<T>(), values) : hn::MinOfLanes(Tag<T>(), values));
  }

  /// Folds `count` vectors that lie `step` apart. Four running totals hide the latency, and keep sums short.
  template <class Lanes>
  static HWY_INLINE V foldVectors(const T* x, int64_t count, int64_t step, const Lanes& lanes) {
    V first = identity();
    int64_t index = 0;
    if (count >= 4) {
      V second = first;
      V third = first;
      V fourth = first;
      for (; index + 4 <= count; index += 4) {
        first = join(first, map(lanes.load(x + index * step)));
        second = join(second, map(lanes.load(x + (index + 1) * step)));
        third = join(third, map(lanes.load(x + (index + 2) * step)));
        fourth = join(fourth, map(lanes.load(x + (index + 3) * step)));
      }
      first = join(join(first, second), join(third, fourth));
    }
    for (; index < count; ++index) first = join(first, map(lanes.load(x + index * step)));
    return first;
  }

  static void eachRow(const void* x, int64_t rows, int64_t columns, int64_t pitch, void* y) {
    const int64_t vectors = columns / kLanes<T>;
    const FirstLanes<T> rest(columns % kLanes<T>);
    for (int64_t row = 0; row < rows; ++row) {
      const T* const cells = static_cast<const T*>(x) + row * pitch;
      const V last = hn::IfThenElse(rest.mask(), map(rest.load(cells + vectors * kLanes<T>)), identity());
      static_cast<T*>(y)[row] = joinLanes(join(foldVectors(cells, vectors, kLanes<T>, AllLanes<T>()), last));
    }
  }

  static HWY_FLATTEN void eachColumn(const void* x, int64_t rows, int64_t columns, int64_t pitch, void* y) {
    // The processor prefetches only a few streams, so long rows are taken a few at a time.
    const int64_t band = pitch > 4 * kLanes<T> ? 8 : rows;
    for (int64_t row = 0; row < rows; row += band) {
      const T* const cells = static_cast<const T*>(x) + row * pitch;
      forEachVector<T>(columns, [&](int64_t column, const auto& lanes) HWY_ATTR {
        T* const totals = static_cast<T*>(y) + column;
        const V folded = foldVectors(cells + column, std::min(band, rows - row), pitch, lanes);
        lanes.store(row == 0 ? folded : join(lanes.load(totals), folded), totals);
      });
    }
  }
};

template <Rule kMap, Rule kJoin>
FoldKernels kernelsOf(DataType type) {
  if (type == DataType::FLOAT32) return {Folder<float, kMap, kJoin>::eachRow, Folder<float, kMap, kJoin>::eachColumn};
  return {Folder<double, kMap, kJoin>::eachRow, Folder<double, kMap, kJoin>::eachColumn};
}

}  // namespace

FoldKernels foldKernelsFor(Fold fold, DataType type) {
  using enum Rule;
  if (!kFloats.contains(type))
    return fold.map == identity ? cpu::integerKernelsFor(fold.join, type).folds : FoldKernels{};
  if (sizeOf(type) < 4) return {};
  if (fold == Fold{abs, add}) return kernelsOf<abs, add>(type);
  if (fold == Fold{square, add}) return kernelsOf<square, add>(type);
  if (fold == Fold{abs, maximum}) return kernelsOf<abs, maximum>(type);
  if (fold.join == multiply) return kernelsOf<identity, multiply>(type);
  if (fold.join == maximum) return kernelsOf<identity, maximum>(type);
  if (fold.join == minimum) return kernelsOf<identity, minimum>(type);
  return kernelsOf<identity, add>(type);
}

}  // namespace nd4j::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nd4j::cpu {

HWY_EXPORT(foldKernelsFor);

FoldKernels foldKernelsFor(Fold fold, DataType type) { return HWY_DYNAMIC_DISPATCH(foldKernelsFor)(fold, type); }

}  // namespace nd4j::cpu
#endif
