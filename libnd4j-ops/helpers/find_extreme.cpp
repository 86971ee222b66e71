// Finds each extreme with the reduction engine, and then looks for where it lies.

#include <algorithm>
#include <bit>

#include "helpers/arithmetic_type.h"
#include "helpers/axis_split.h"
#include "helpers/cuda/helpers.h"
#include "helpers/reduce.h"
#include "helpers/reduce_rules.h"

namespace nd4j::helpers {
namespace {

template <class T>
void locate(const LaunchContext& launch, const T* x, const AxisSplit& split, const T* extremes, bool lastOfTies,
            int64_t* positions) {
  launch.parallelFor(split.outer * split.inner, 16 * split.length, [&](int64_t begin, int64_t end) {
    int64_t column = begin % split.inner;
    const T* matrix = x + begin / split.inner * split.length * split.inner;
    for (int64_t item = begin; item < end; ++item) {
      positions[item] = positionOfExtreme(matrix + column, split.length, split.inner, extremes[item], lastOfTies);
      if (++column == split.inner) {
        column = 0;
        matrix += split.length * split.inner;
      }
    }
  });
}

}  // namespace

void findExtreme(const LaunchContext& launch, Reduction extreme, bool lastOfTies, const NDArray& x, AxisSet axes,
                 NDArray& y) {
  // Brings the reduced axes together, where the last of them is. Neighbours stay as they are.
  const auto end = static_cast<int>(std::bit_width(axes.to_ulong()));
  const int first = end - static_cast<int>(axes.count());
  Dims order;
  Dims reduced;
  for (int axis = 0; axis < end; ++axis) (axes[axis] ? reduced : order).push_back(axis);
  order = order + reduced;
  while (order.size() < x.rankOf()) order.push_back(order.size());

  const DataType type = computeType(x.dataType());
  const NDArray ordered = x.permute(order);
  const DenseInput dense(launch, ordered, type);
  const AxisSplit split(ordered.shape(), first, end);
  Temporary extremes(launch, {type, y.shape()});
  reduce(launch, extreme, dense->reshape({split.outer, split.length, split.inner}), AxisSet().set(1), *extremes);
  DenseOutput positions(launch, y, DataType::INT64);
  if (launch.onCuda()) {
    cuda::locate(launch, *dense, split, *extremes, lastOfTies, *positions);
  } else {
    dispatchArithmetic(type, [&]<class T>() {
      locate(launch, dense->data<T>(), split, extremes->data<T>(), lastOfTies, positions->data<int64_t>());
    });
  }
  positions.commit();
}

}  // namespace nd4j::helpers
