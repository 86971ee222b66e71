#include "helpers/gather.h"

#include <cstring>
#include <utility>

#include "array/require.h"
#include "helpers/axis_split.h"
#include "helpers/cuda/helpers.h"
#include "helpers/element_bits.h"
#include "helpers/row_pieces.h"
#include "nd4j/helpers/copy.h"

namespace nd4j::helpers {
namespace {

/// `Size` is a constant for slices of one element, which makes each copy a single move.
template <class Size>
void copySlices(const std::byte* x, Size size, std::span<const int64_t> indices, std::byte* y) {
#pragma GCC unroll 4
  for (const int64_t index : indices) std::memcpy(std::exchange(y, y + size), x + index * size, size);
}

}  // namespace

void gather(const LaunchContext& launch, const NDArray& x, int axis, const NDArray& indices, NDArray& y) {
  const int64_t length = x.shape()[axis];
  // A copy, so that no other thread can change an index between its check and its use.
  Temporary checked({DataType::INT64, indices.shape()});
  copy(launch.on(Device::cpu), moveTo(Device::cpu, indices, launch), *checked);
  const std::span positions(checked->data<int64_t>(), indices.lengthOf());
  for (int64_t& index : positions) {
    requireArgument(index >= -length && index < length, "the index {} is out of range for axis {} of {}", index, axis,
                    x.shape());
    if (index < 0) index += length;
  }
  const AxisSplit split(x.shape(), axis);
  if (launch.onCuda()) return cuda::gather(launch, x, split, *checked, y);

  const DenseInput source(launch, x);
  DenseOutput target(launch, y);
  const auto copyWith = [&, from = source->bytes(), to = target->bytes()](auto size) {
    forEachPieceOfRow(launch, split.outer, std::ssize(positions), 2 * size + 8,
                      [&](int64_t outer, int64_t first, int64_t count) {
                        copySlices(from + outer * length * size, size, positions.subspan(first, count),
                                   to + (outer * std::ssize(positions) + first) * size);
                      });
  };
  if (split.inner == 1) {
    dispatchBits(x.dataType(), [&]<class Bits>() { copyWith(std::integral_constant<int64_t, sizeof(Bits)>()); });
  } else {
    copyWith(split.inner * sizeOf(x.dataType()));
  }
  target.commit();
}

}  // namespace nd4j::helpers
