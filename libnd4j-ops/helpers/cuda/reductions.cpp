// Sums along axes, and the sums of products that matrices make.

#include <algorithm>
#include <utility>

#include "array/require.h"
#include "array/strided_loop.h"
#include "helpers/arithmetic_type.h"
#include "helpers/cuda/helpers.h"
#include "helpers/cuda/launch.h"

namespace nd4j::cuda {
namespace {

/// How many partial results one pass leaves of an axis. It depends on the shape alone, and so does the order of a sum.
int64_t piecesOf(const AxisSplit& split) {
  constexpr int64_t kFloatsPerSector = 8;  // along a row, fewer threads would leave part of each memory access unused
  const int64_t pieces = ceilDivide(split.length, split.inner == 1 ? 16 : 64);
  return split.inner == 1 && pieces > 1 ? std::max(pieces, kFloatsPerSector) : pieces;
}

int blasSize(int64_t size) {
  require(size <= INT32_MAX, ErrorCode::unsupported, "a matrix product has the size {}, but cuBLAS takes at most {}",
          size, INT32_MAX);
  return static_cast<int>(size);
}

/// The transposes of a stack of row-major matrices, which is how column-major cuBLAS sees them.
BlasCall::Matrices transposesOf(const NDArray& stack) {
  const int64_t rows = stack.sizeAt(1);
  const int64_t columns = stack.sizeAt(2);
  const Dims& strides = stack.strides();
  // The stride of an axis of size 1 means nothing, but cuBLAS checks it.
  const bool byRows = (columns == 1 || strides[2] == 1) && (rows == 1 || strides[1] >= columns);
  const int64_t leading = byRows ? (rows == 1 ? columns : strides[1]) : (columns == 1 ? rows : strides[2]);
  return {stack.deviceBytes(), !byRows, blasSize(leading), stack.sizeAt(0) == 1 ? 0 : strides[0]};
}

MultiplyIntegers::Matrices integersOf(const NDArray& stack) {
  return {unitsOf<std::uint64_t>(stack), stack.strides()[0], stack.strides()[1], stack.strides()[2]};
}

}  // namespace

void foldAxes(const LaunchContext& launch, Fold fold, const NDArray& x, Shape shape, helpers::AxisSet axes,
              NDArray& totals) {
  NDArray source = x;
  for (int axis = 0; axis < shape.size(); ++axis) {
    while (axes[axis] && shape[axis] > 1) {
      const AxisSplit split(shape, axis);
      shape[axis] = piecesOf(split);
      const NDArray target =
          helpers::reducedCount(shape, axes) == 1 ? totals : allocateOn(launch, {x.dataType(), shape});
      helpers::dispatchArithmetic(x.dataType(), [&]<class T>() {
        run(launch, target.lengthOf(),
            FoldPieces<T>{fold, split.length, shape[axis], split.inner, source.deviceData<T>(),
                          target.deviceData<T>()});
      });
      fold.map = Rule::identity;
      source = target;
    }
  }
}

void locate(const LaunchContext& launch, const NDArray& x, const AxisSplit& split, const NDArray& extremes,
            bool lastOfTies, NDArray& positions) {
  helpers::dispatchArithmetic(x.dataType(), [&]<class T>() {
    run(launch, positions.lengthOf(),
        Locate<T>{split.length, split.inner, lastOfTies, x.deviceData<T>(), extremes.deviceData<T>(),
                  positions.deviceData<int64_t>()});
  });
}

void multiply(const LaunchContext& launch, const NDArray& a, const NDArray& b, double alpha, bool accumulates,
              NDArray& c) {
  const int64_t count = c.sizeAt(0);
  if (!kFloats.contains(c.dataType())) {
    const auto factor = c.dataType() == DataType::INT64 ? static_cast<std::uint64_t>(convert<int64_t>(alpha))
                                                        : convert<std::uint64_t>(alpha);
    return run(launch, c.lengthOf(),
               MultiplyIntegers{c.sizeAt(1), c.sizeAt(2), a.sizeAt(2), integersOf(a), integersOf(b), integersOf(c),
                                factor, accumulates});
  }
  if (count > 1 && std::min(a.strides()[0], b.strides()[0]) < 0) {  // cuBLAS promises nothing for these
    for (int64_t index = 0; index < count; ++index) {
      NDArray product = c.slice(0, index, 1);
      multiply(launch, a.slice(0, index, 1), b.slice(0, index, 1), alpha, accumulates, product);
    }
    return;
  }
  // The transpose of a b is the product of the transposes in the other order.
  backendOf(launch).gemm({c.dataType(), blasSize(count), blasSize(c.sizeAt(2)), blasSize(c.sizeAt(1)),
                          blasSize(a.sizeAt(2)), transposesOf(b), transposesOf(a), transposesOf(c), alpha,
                          accumulates ? 1.0 : 0.0});
}

void multiplyStacks(const LaunchContext& launch, const NDArray& a, const NDArray& b, const Shape& batch, double alpha,
                    bool accumulates, NDArray& y) {
  if (y.isEmpty()) return;
  const auto spread = [&](const NDArray& factor) {
    return factor.broadcastTo(batch + Shape{factor.sizeAt(-2), factor.sizeAt(-1)});
  };
  const std::array factors{spread(a), spread(b)};
  const StridedLoop<2> loop(batch, {factors[0].strides(), factors[1].strides()});
  const NDArray products = y.reshape({lengthOf(batch), a.sizeAt(-2), b.sizeAt(-1)});
  int64_t done = 0;
  loop.forEachRun(0, lengthOf(batch), [&](const auto& offsets, int64_t count) {
    const auto stackOf = [&](int index) {
      const NDArray& factor = factors[index];
      const auto matrix = [&](const Dims& dims) { return dims.slice(batch.size(), dims.size()); };
      return NDArray::borrow(factor.deviceBytes() + offsets[index] * sizeOf(factor.dataType()),
                             {factor.dataType(), Shape{count} + matrix(factor.shape())},
                             Dims{loop.rowStride(index)} + matrix(factor.strides()), {}, factor.location());
    };
    NDArray results = products.slice(0, std::exchange(done, done + count), count);
    multiply(launch, stackOf(0), stackOf(1), alpha, accumulates, results);
  });
}

}  // namespace nd4j::cuda
