#include "helpers/gather.h"

#include <cstring>

#include "array/require.h"
#include "helpers/axis_split.h"
#include "helpers/cuda/helpers.h"
#include "nd4j/helpers/copy.h"

namespace nd4j::helpers {
namespace {

/// `Size` is a constant for slices of one word, which makes each copy a single move.
template <class Size>
void copySlices(const LaunchContext& launch, const std::byte* x, const AxisSplit& split, Size size,
                std::span<const int64_t> indices, std::byte* y) {
  const int64_t count = std::ssize(indices);
  const int64_t length = split.length;
  launch.parallelFor(split.outer * count, 2 * size + 16, [=](int64_t begin, int64_t end) {
    for (int64_t outer = begin / count; outer * count < end; ++outer) {
      for (int64_t item = std::max(begin, outer * count); item < std::min(end, (outer + 1) * count); ++item) {
        const int64_t index = indices[item - outer * count];
        std::memcpy(y + item * size, x + (outer * length + (index < 0 ? index + length : index)) * size, size);
      }
    }
  });
}

}  // namespace

void gather(const LaunchContext& launch, const NDArray& x, int axis, const NDArray& indices, NDArray& y) {
  const AxisSplit split(x.shape(), axis);
  const NDArray onHost = moveTo(Device::cpu, indices, launch);
  // A copy, so that no other thread can change an index between its check and its use.
  Temporary ownIndices({DataType::INT64, indices.shape()});
  copy(launch.on(Device::cpu), onHost, *ownIndices);
  const std::span<const int64_t> positions(ownIndices->data<int64_t>(), indices.lengthOf());
  for (const int64_t index : positions) {
    requireArgument(index >= -split.length && index < split.length, "the index {} is out of range for axis {} of {}",
                    index, axis, x.shape());
  }
  if (launch.onCuda()) return cuda::gather(launch, x, split, indices, y);
  const DenseInput source(launch, x);
  DenseOutput target(launch, y);
  const auto copyWith = [&](auto size) {
    copySlices(launch, source->bytes(), split, size, positions, target->bytes());
  };
  const int64_t size = split.inner * sizeOf(x.dataType());
  size == 4 ? copyWith(std::integral_constant<int64_t, 4>()) : copyWith(size);
  target.commit();
}

}  // namespace nd4j::helpers
