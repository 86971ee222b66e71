#include "helpers/cpu/column_kernels.h"

#include <atomic>

#include "helpers/element_bits.h"

#include "helpers/cpu/simd/targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "helpers/cpu/column_kernels.cpp"
#include <hwy/foreach_target.h>

#include "helpers/cpu/window/lane_walker-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nd4j::cpu::HWY_NAMESPACE {

/// Writes the plane of one tap from the image plane at `at.source`. `copyRows(runs)` deals with the width.
template <class T, class CopyRows>
void unfoldTap(const CopyReducer<T>& reducer, const Window& window, int64_t depthTap, int64_t heightTap,
               const Place& at, const CopyRows& copyRows) {
  const auto& [depth, height, width] = window.axes;
  const Span slabs = depth.windowsWithTap(depthTap);
  const Span rows = height.windowsWithTap(heightTap);
  const int64_t slabLength = height.output * width.output;
  T* unwritten = reducer.target + at.target;
  for (int64_t slab = slabs.first; slab < slabs.first + slabs.count && rows.count > 0; ++slab) {
    const Place first =
        at + Place{(depth.cell(slab, depthTap) * height.input + height.cell(rows.first, heightTap)) * width.input,
                   slab * slabLength + rows.first * width.output};
    std::fill(unwritten, reducer.target + first.target, reducer.fill);
    const int64_t rowPitch = std::min(height.stride, height.input) * width.input;
    copyRows(Runs{first, width.output, {rows.count, {rowPitch, width.output}}});
    unwritten = reducer.target + first.target + rows.count * width.output;
  }
  std::fill(unwritten, reducer.target + at.target + window.outputCells(), reducer.fill);
}

/// For strides that would leave a shuffle only a few lanes to fill.
template <class T>
void pickCells(const CopyReducer<T>& reducer, const WindowAxis& width, int64_t tap, const Runs& rows) {
  const Span inside = width.windowsWithTap(tap);
  const int64_t stride = width.stride;
  Place at = rows.first;
  for (int64_t row = 0; row < rows.inner.count; ++row, at = at + rows.inner.step) {
    T* const to = reducer.target + at.target;
    if (inside.count < rows.length) std::fill_n(to, rows.length, reducer.fill);
    const int64_t first = at.source + width.cell(inside.first, tap);
    for (int64_t i = 0; i < inside.count; ++i) to[inside.first + i] = reducer.source[first + i * stride];
  }
}

template <class T>
bool unfoldOf(const LaunchContext& launch, const Window& window, const NDArray& image, T fill, NDArray& columns) {
  const auto& [depth, height, width] = window.axes;
  const CopyReducer<T> reducer{{bitsOf<T>(image), bitsOf<T>(columns)}, fill};
  const AxisWalk walk(width, Direction::forward, Divisor::none);
  const int64_t rowTaps = depth.kernel * height.kernel;
  const int64_t rowPitch = std::min(height.stride, height.input) * width.input;
  std::atomic<bool> usable = true;
  launch.parallelFor(
      window.outer() * rowTaps, width.kernel * window.outputCells() * sizeof(T), [&](int64_t begin, int64_t end) {
        const auto unfoldItem = [&](int64_t item, int64_t tap, const auto& copyRows) {
          const Place at{item / rowTaps * window.inputCells(), (item * width.kernel + tap) * window.outputCells()};
          unfoldTap(reducer, window, item % rowTaps / height.kernel, item % height.kernel, at, copyRows);
        };
        if (width.stride > std::max<int64_t>(kLanes<T> / 2, 1)) {
          for (int64_t item = begin; item < end; ++item) {
            for (int64_t tap = 0; tap < width.kernel; ++tap)
              unfoldItem(item, tap, [&](const Runs& rows) { pickCells(reducer, width, tap, rows); });
          }
          return;
        }
        for (int64_t tap = 0; tap < width.kernel; ++tap) {
          const LaneTable<T> table({.walk = walk, .lanes = kLanes<T>, .sourcePitch = rowPitch, .onlyTap = tap});
          if (!table.isUsable()) usable = false;
          for (int64_t item = begin; item < end && usable; ++item) {
            unfoldItem(item, tap, [&](const Runs& rows) {
              reduceRows(reducer, table, {0, image.lengthOf()}, Taps<T>(kOwnRow<T>), rows);
            });
          }
        }
      });
  return usable;
}

bool unfold(const LaunchContext& launch, const Window& window, const NDArray& image, const NDArray& fill,
            NDArray& columns) {
  // Loads, shuffles and stores keep every bit, so floats carry the other types of their size.
  return dispatchReal(sizeOf(image.dataType()) == 4 ? DataType::FLOAT32 : DataType::DOUBLE,
                      [&]<class T>() { return unfoldOf(launch, window, image, *bitsOf<T>(fill), columns); });
}

template <class T>
struct FoldReducer : SumReducer<T> {
  static constexpr bool kSplitsPhases = false;  // going backward, neighbouring lanes' sources are never apart
};

template <class T>
bool foldOf(const LaunchContext& launch, const Window& window, const NDArray& columns, NDArray& image) {
  const AxisWalk depth(window.axes[0], Direction::backward, Divisor::none, true);
  const AxisWalk height(window.axes[1], Direction::backward, Divisor::none, true);
  const AxisWalk width(window.axes[2], Direction::backward, Divisor::none, true);
  const int64_t tapPlane = window.outputCells();
  const bool rowsAreSideBySide = height.period() == 1;
  const LaneTable<T> table({.walk = width,
                            .lanes = kLanes<T>,
                            .sourcePitch = rowsAreSideBySide ? width.sources() : 0,
                            .tapPitch = tapPlane});
  if (!table.isUsable()) return false;

  const FoldReducer<T> reducer{{{columns.data<T>(), image.data<T>()}}};
  const Pitch rowPitch{width.sources(), width.targets(), 0, width.axis().kernel * tapPlane};
  const Pitch slabPitch{height.sources() * rowPitch.source, height.targets() * rowPitch.target, 0,
                        height.axis().kernel * rowPitch.tap};
  const int64_t slabs = window.outer() * depth.targets();
  const int64_t planeLength = window.taps() * tapPlane;
  launch.parallelFor(slabs, (columns.byteSize() + image.byteSize()) / slabs, [&](int64_t begin, int64_t end) {
    const Scratch<Tap<T>> depthTaps(depth.mostSources());
    const Scratch<Tap<T>> rowTaps(depth.mostSources() * height.mostSources());
    // Small planes are walked several at a time, which shares the set-up and fills more vectors at once.
    const int64_t together = depth.targets() == 1 ? std::max<int64_t>(8192 / planeLength, 1) : 1;
    for (int64_t slab = begin; slab < end; slab += together) {
      const int64_t position = slab % depth.targets();
      const Taps<T> outer =
          extendTaps(Taps<T>(kOwnRow<T>), depth, position, depth.sourcesOf(position), slabPitch, depthTaps.data());
      const Runs first{{slab / depth.targets() * planeLength, slab * slabPitch.target},
                       width.targets(),
                       {},
                       {std::min(together, end - slab), {planeLength, slabPitch.target}}};
      sweep(height, 0, height.targets(), rowPitch, outer, first, rowTaps.data(),
            [&](Taps<T> taps, const Runs& rows) { reduceRows(reducer, table, {0, columns.lengthOf()}, taps, rows); });
    }
  });
  return true;
}

bool fold(const LaunchContext& launch, const Window& window, const NDArray& columns, NDArray& image) {
  return dispatchReal(image.dataType(), [&]<class T>() { return foldOf<T>(launch, window, columns, image); });
}

}  // namespace nd4j::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nd4j::cpu {

HWY_EXPORT(unfold);
HWY_EXPORT(fold);

bool unfold(const LaunchContext& launch, const Window& window, const NDArray& image, const NDArray& fill,
            NDArray& columns) {
  return HWY_DYNAMIC_DISPATCH(unfold)(launch, window, image, fill, columns);
}

bool fold(const LaunchContext& launch, const Window& window, const NDArray& columns, NDArray& image) {
  return HWY_DYNAMIC_DISPATCH(fold)(launch, window, columns, image);
}

}  // namespace nd4j::cpu
#endif
