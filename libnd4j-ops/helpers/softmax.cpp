#include "helpers/softmax.h"

#include "helpers/axis_split.h"
#include "helpers/cpu/softmax_kernels.h"
#include "helpers/elementwise.h"
#include "helpers/reduce.h"
#include "helpers/row_pieces.h"
#include "nd4j/helpers/copy.h"

namespace nd4j::helpers {
namespace {

/// The definition, on the two engines. y is dense.
void softmaxInSteps(const LaunchContext& launch, const NDArray& x, int axis, bool logarithm, NDArray& y) {
  const AxisSet axes = AxisSet().set(axis);
  Temporary totals(launch, {y.dataType(), reducedShape(x.shape(), axes, true)});
  Temporary powers(launch, y.spec());
  reduce(launch, Reduction::max, x, axes, *totals);
  elementwise(launch, Rule::subtract, {x, *totals}, y);
  elementwise(launch, Rule::exp, {y}, *powers);
  reduce(launch, Reduction::sum, *powers, axes, *totals);
  if (!logarithm) return elementwise(launch, Rule::divide, {*powers, *totals}, y);
  elementwise(launch, Rule::log, {*totals}, *totals);
  elementwise(launch, Rule::subtract, {y, *totals}, y);
}

}  // namespace

void softmax(const LaunchContext& launch, const NDArray& x, int axis, bool logarithm, NDArray& y) {
  const DataType type = computeType(x.dataType());
  const DenseInput dense(launch, x, type);
  DenseOutput result(launch, y, type);
  const AxisSplit split(x.shape(), axis);
  const int64_t rowSize = split.length * sizeOf(type);
  const bool hasLongColumns = split.inner > 1 && split.length > 16 * std::min<int64_t>(split.inner, 16);
  if (hasLongColumns || launch.onCuda() || launch.kernels == Kernels::reference) {
    softmaxInSteps(launch, *dense, axis, logarithm, *result);
  } else if (split.inner > 1) {
    forEachPieceOfRow(launch, split.outer, split.inner, 8 * rowSize, [&](int64_t outer, int64_t first, int64_t count) {
      const int64_t at = outer * split.inner * rowSize + first * sizeOf(type);
      cpu::softmaxColumns(type, dense->bytes() + at, split.length, split.inner, count, logarithm, result->bytes() + at);
    });
  } else if (split.length < 32 && split.outer >= 8) {
    // Short rows would spend their time joining lanes, so each gets one lane.
    launch.parallelFor(split.outer, 8 * rowSize + 64, [&](int64_t begin, int64_t end) {
      cpu::softmaxColumns(type, dense->bytes() + begin * rowSize, split.length, 1, end - begin, logarithm,
                          result->bytes() + begin * rowSize);
    });
  } else {
    launch.parallelFor(split.outer, 8 * rowSize + 1024, [&](int64_t begin, int64_t end) {
      cpu::softmaxRows(type, dense->bytes() + begin * rowSize, end - begin, split.length, logarithm,
                       result->bytes() + begin * rowSize);
    });
  }
  result.commit();
}

}  // namespace nd4j::helpers
