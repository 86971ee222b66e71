#include "helpers/reduce.h"

#include <algorithm>

#include "array/strided_loop.h"
#include "helpers/arithmetic_type.h"
#include "helpers/axis_split.h"
#include "helpers/cpu/reduce_kernels.h"
#include "helpers/cuda/helpers.h"
#include "helpers/elementwise.h"
#include "nd4j/helpers/window.h"

namespace nd4j::helpers {
namespace {

Fold foldOf(Reduction reduction) {
  using enum Reduction;
  if (reduction == product) return {Rule::identity, Rule::multiply};
  if (reduction == max || reduction == any) return {Rule::identity, Rule::maximum};
  if (reduction == min || reduction == all) return {Rule::identity, Rule::minimum};
  if (reduction == maxNorm) return {Rule::abs, Rule::maximum};
  if (reduction == norm1) return {Rule::abs, Rule::add};
  return {reduction == norm2 || reduction == squaredNorm ? Rule::square : Rule::identity, Rule::add};
}

bool hasCpuKernels(const LaunchContext& launch, Fold fold, DataType type) {
  return !launch.onCuda() && launch.kernels != Kernels::reference && cpu::foldKernelsFor(fold, type).eachRow != nullptr;
}

/// The reference, and the way for integers that have no kernels. `totals` is dense, has x's type, and keeps the reduced
/// axes.
void foldPlainly(Fold fold, const NDArray& x, NDArray& totals) {
  const StridedLoop<2> loop(x.shape(), {x.strides(), totals.broadcastTo(x.shape()).strides()});
  dispatchArithmetic(x.dataType(), [&]<class T>() {
    const T* const elements = x.data<T>();
    T* const results = totals.data<T>();
    std::fill_n(results, totals.lengthOf(), fold.identity<T>());
    loop.forEachRun(0, x.lengthOf(), [&](const auto& offsets, int64_t count) {
      for (int64_t i = 0; i < count; ++i) {
        T& total = results[offsets[1] + i * loop.rowStride(1)];
        total = fold.step(total, elements[offsets[0] + i * loop.rowStride(0)]);
      }
    });
  });
}

/// Folds the middle axis of x in pieces of `piece` cells, giving [outer, pieces, inner].
void foldPieces(const LaunchContext& launch, Fold fold, DataType type, const std::byte* x, const AxisSplit& split,
                int64_t piece, std::byte* y) {
  const cpu::FoldKernels kernels = cpu::foldKernelsFor(fold, type);
  const int64_t size = sizeOf(type);
  const int64_t pieces = ceilDivide(split.length, piece);
  if (split.inner == 1 && pieces == 1) {
    constexpr int64_t kRowCost = 128;
    return launch.parallelFor(split.outer, split.length * size + kRowCost, [&](int64_t begin, int64_t end) {
      kernels.eachRow(x + begin * split.length * size, end - begin, split.length, split.length, y + begin * size);
    });
  }
  const int64_t width = std::min<int64_t>(split.inner, 1024);
  const int64_t across = ceilDivide(split.inner, width);
  const cpu::FoldKernel kernel = split.inner == 1 ? kernels.eachRow : kernels.eachColumn;
  launch.parallelFor(split.outer * pieces * across, piece * width * size, [&](int64_t begin, int64_t end) {
    for (int64_t item = begin; item < end; ++item) {
      const int64_t column = item % across * width;
      const int64_t target = item / across;
      const int64_t first = target % pieces * piece;
      const int64_t count = std::min(piece, split.length - first);
      const std::byte* const from = x + ((target / pieces * split.length + first) * split.inner + column) * size;
      kernel(from, split.inner == 1 ? 1 : count, split.inner == 1 ? count : std::min(width, split.inner - column),
             split.inner, y + (target * split.inner + column) * size);
    }
  });
}

/// Folds a piece of the longest reduced axis, and then what is left in the same way. The pieces have a fixed length,
/// so a sum's error grows with the logarithm of its count, and the order of its terms owes nothing to threads.
void foldInPasses(const LaunchContext& launch, Fold fold, DataType type, const std::byte* x, Shape shape, AxisSet axes,
                  std::byte* y) {
  int longest = -1;
  for (int axis = 0; axis < shape.size(); ++axis) {
    if (axes[axis] && (longest < 0 || shape[axis] >= shape[longest])) longest = axis;
  }
  const AxisSplit split(shape, longest);
  const int64_t piece = std::min<int64_t>(split.length, split.inner == 1 ? 2048 : 256);
  shape[longest] = ceilDivide(split.length, piece);
  if (reducedCount(shape, axes) == 1) return foldPieces(launch, fold, type, x, split, piece, y);
  const Scratch<std::byte> partial(lengthOf(shape) * sizeOf(type));
  foldPieces(launch, fold, type, x, split, piece, partial.data());
  foldInPasses(launch, {Rule::identity, fold.join}, type, partial.data(), shape, axes, y);
}

/// `totals` is dense, and of the type to work in.
void foldAxes(const LaunchContext& launch, Fold fold, const NDArray& x, AxisSet axes, NDArray& totals) {
  const DataType type = totals.dataType();
  if (!kFloats.contains(type) && !launch.onCuda() && !hasCpuKernels(launch, fold, type)) {
    NDArray kept = totals.reshape(reducedShape(x.shape(), axes, true));
    return foldPlainly(fold, *DenseInput(launch, x, type), kept);
  }
  if (launch.kernels == Kernels::reference && !launch.onCuda()) {
    NDArray precise = NDArray::uninitialized({DataType::DOUBLE, reducedShape(x.shape(), axes, true)});
    foldPlainly(fold, x.cast(DataType::DOUBLE), precise);
    return totals.assign(precise.reshape(totals.shape()));
  }
  // Neighbours that are both reduced or both kept become one axis.
  Shape merged;
  AxisSet mergedAxes;
  for (int axis = 0; axis < x.rankOf(); ++axis) {
    if (x.shape()[axis] == 1) continue;
    if (merged.empty() || mergedAxes[merged.size() - 1] != axes[axis]) merged.push_back(1);
    merged.back() *= x.shape()[axis];
    mergedAxes[merged.size() - 1] = axes[axis];
  }
  const DenseInput dense(launch, x, type);
  if (mergedAxes.none()) return elementwise(launch, fold.map, {dense->reshape(totals.shape())}, totals);
  if (launch.onCuda()) return cuda::foldAxes(launch, fold, *dense, merged, mergedAxes, totals);
  foldInPasses(launch, fold, type, dense->bytes(), merged, mergedAxes, totals.bytes());
}

/// Takes the mean first, because a sum of squares alone loses the spread of values that are far from 0.
void reduceToSpread(const LaunchContext& launch, Reduction reduction, const NDArray& x, AxisSet axes, NDArray& totals) {
  using enum Reduction;
  reduce(launch, mean, x, axes, totals);
  Temporary centred(launch, {totals.dataType(), x.shape()});
  elementwise(launch, Rule::subtract, {x, totals.reshape(reducedShape(x.shape(), axes, true))}, *centred);
  reduce(launch, squaredNorm, *centred, axes, totals);
  const int64_t correction = reduction == sampleVariance || reduction == sampleDeviation ? 1 : 0;
  const int64_t divisor = std::max<int64_t>(reducedCount(x.shape(), axes) - correction, 0);
  elementwise(launch, Rule::divide, {totals, static_cast<double>(divisor)}, totals);
}

void fillWithIdentity(const LaunchContext& launch, Fold fold, NDArray& y) {
  auto identity = fold.identity<double>();  // an infinity saturates into an integer
  if (y.dataType() == DataType::BOOL) identity = std::max(identity, 0.0);
  copy(launch, NDArray::borrow(&identity, {DataType::DOUBLE, {}}), y);
}

}  // namespace

void reduce(const LaunchContext& launch, Reduction reduction, const NDArray& x, AxisSet axes, NDArray& y) {
  using enum Reduction;
  if (y.isEmpty()) return;
  if ((reduction == any || reduction == all) && x.dataType() != DataType::BOOL) {
    return reduce(launch, reduction, *DenseInput(launch, x, DataType::BOOL), axes, y);
  }
  const Fold fold = foldOf(reduction);
  const bool compares = fold.map == Rule::identity && (fold.join == Rule::maximum || fold.join == Rule::minimum);
  if (compares && x.isEmpty()) return fillWithIdentity(launch, fold, y);

  // Narrow integers compare exactly as floats, and their sums and products wrap around alike in any width.
  const bool stays = !x.isEmpty() && x.dataType() == y.dataType() && hasCpuKernels(launch, fold, y.dataType());
  const DataType widened = compares ? computeType(y.dataType()) : arithmeticType(y.dataType());
  DenseOutput totals(launch, y, stays ? y.dataType() : widened);
  if (reduction >= variance) {
    reduceToSpread(launch, reduction, x, axes, *totals);
  } else if (x.isEmpty()) {
    fillWithIdentity(launch, fold, *totals);
  } else {
    foldAxes(launch, fold, x, axes, *totals);
  }
  if (reduction == mean) {
    elementwise(launch, Rule::divide, {*totals, static_cast<double>(reducedCount(x.shape(), axes))}, *totals);
  } else if (reduction == norm2 || reduction == deviation || reduction == sampleDeviation) {
    elementwise(launch, Rule::sqrt, {*totals}, *totals);
  }
  totals.commit();
}

Shape reducedShape(const Shape& shape, AxisSet axes, bool keepAxes) {
  Shape result;
  for (int axis = 0; axis < shape.size(); ++axis) {
    if (keepAxes || !axes[axis]) result.push_back(axes[axis] ? 1 : shape[axis]);
  }
  return result;
}

int64_t reducedCount(const Shape& shape, AxisSet axes) {
  int64_t count = 1;
  for (int axis = 0; axis < shape.size(); ++axis) count *= axes[axis] ? shape[axis] : 1;
  return count;
}

}  // namespace nd4j::helpers
