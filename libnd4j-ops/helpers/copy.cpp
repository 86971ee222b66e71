#include "nd4j/helpers/copy.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <numeric>

#include "array/convert_run.h"
#include "array/strided_loop.h"
#include "helpers/cpu/copy_kernels.h"
#include "helpers/cuda/helpers.h"
#include "nd4j/helpers/cuda_stream.h"
#include "nd4j/helpers/window.h"

namespace nd4j {

NDArray allocateOn(const LaunchContext& launch, const ArraySpec& spec) {
  if (!launch.onCuda()) return NDArray::uninitialized(spec);
  const std::shared_ptr<void> memory = launch.cudaStream().allocate(NDArray::withoutData(spec).byteSize());
  return NDArray::borrow(memory.get(), spec, {}, memory, launch.location());
}

NDArray moveTo(Device device, const NDArray& array, const LaunchContext& launch) {
  if (array.location().device == device || !array.hasData()) return array;
  NDArray moved = allocateOn(launch.on(device), array.spec());
  helpers::copy(launch.on(Device::cuda), array, moved);
  return moved;
}

}  // namespace nd4j

namespace nd4j::helpers {
namespace {

constexpr int kSource = 0;
constexpr int kTarget = 1;

/// The order of axes in which `array` lies in memory.
Dims memoryOrderOf(const NDArray& array) {
  Dims axes = Dims::filled(array.rankOf(), 0);
  std::iota(axes.begin(), axes.end(), 0);
  std::ranges::sort(axes, std::greater(), [&](int64_t axis) { return std::abs(array.strides()[axis]); });
  return axes;
}

/// For a source that is contiguous along `axis` where the target is contiguous along the last.
void transposeTiles(const LaunchContext& launch, const StridedLoop<2>& loop, int axis, const NDArray& source,
                    NDArray& target) {
  constexpr int64_t kTile = 64;  // both sides of a tile fit the first-level cache
  const int last = loop.shape.size() - 1;
  const int64_t size = sizeOf(source.dataType());
  const int64_t height = loop.shape[axis] <= 4 ? 16 * kTile : kTile;
  const int64_t rowTiles = ceilDivide(loop.shape[last], height);
  const int64_t width = loop.shape[last] <= 4 ? 16 * kTile : kTile;
  const int64_t tiles = rowTiles * ceilDivide(loop.shape[axis], width);
  const int64_t sourcePitch = loop.strides[kSource][last];
  const int64_t targetPitch = loop.strides[kTarget][axis];
  Shape matrices = loop.shape;
  matrices[axis] = matrices[last] = 1;
  const StridedLoop<2> outer(matrices, loop.strides);
  const int64_t count = lengthOf(matrices) * tiles;
  launch.parallelFor(count, 2 * target.byteSize() / count, [&](int64_t begin, int64_t end) {
    for (int64_t item = begin; item < end; ++item) {
      const int64_t row = item % tiles % rowTiles * height;
      const int64_t column = item % tiles / rowTiles * width;
      outer.forEachRun(item / tiles, item / tiles + 1, [&](const auto& offsets, int64_t /*one*/) {
        cpu::transpose(size, source.bytes() + (offsets[kSource] + row * sourcePitch + column) * size, sourcePitch,
                       target.bytes() + (offsets[kTarget] + column * targetPitch + row) * size, targetPitch,
                       std::min(height, loop.shape[last] - row), std::min(width, loop.shape[axis] - column));
      });
    }
  });
}

/// For rows so short that a call for each would cost more than the copy.
void copyColumns(const LaunchContext& launch, const StridedLoop<2>& loop, const NDArray& source, NDArray& target) {
  constexpr int64_t kRowsAtOnce = 256;  // they stay cached from one column to the next
  const int64_t sourceSize = sizeOf(source.dataType());
  const int64_t targetSize = sizeOf(target.dataType());
  const ConvertRun run = convertRunFor(source.dataType(), target.dataType());
  const StridedLoop<2> rows(loop.shape.slice(0, loop.shape.size() - 1), loop.strides);
  const int64_t columns = loop.rowLength();
  launch.parallelFor(lengthOf(rows.shape), 16 * columns, [&](int64_t begin, int64_t end) {
    for (; begin < end; begin += kRowsAtOnce) {
      rows.forEachRun(begin, std::min(begin + kRowsAtOnce, end), [&](const auto& offsets, int64_t count) {
        for (int64_t column = 0; column < columns; ++column) {
          run(source.bytes() + (offsets[kSource] + column * loop.rowStride(kSource)) * sourceSize,
              rows.rowStride(kSource),
              target.bytes() + (offsets[kTarget] + column * loop.rowStride(kTarget)) * targetSize,
              rows.rowStride(kTarget), count);
        }
      });
    }
  });
}

void copyInOrder(const LaunchContext& launch, const NDArray& source, NDArray& target) {
  // Reading forward and writing backward instead may turn a scattered copy into a transpose.
  for (int axis = 0; axis < source.rankOf() - 1; ++axis) {
    const int64_t size = source.sizeAt(axis);
    if (source.strides()[axis] >= 0 || size == 1) continue;
    NDArray reversed = target.slice(axis, size - 1, size, -1);
    return copyInOrder(launch, source.slice(axis, size - 1, size, -1), reversed);
  }
  const StridedLoop<2> loop(target.shape(), {source.strides(), target.strides()});
  const int64_t sourceSize = sizeOf(source.dataType());
  const int64_t targetSize = sizeOf(target.dataType());
  const bool sameType = source.dataType() == target.dataType();
  const auto unitAxis = static_cast<int>(std::ranges::find(loop.strides[kSource], 1) - loop.strides[kSource].begin());
  if (sameType && loop.rowStride(kTarget) == 1 && loop.rowStride(kSource) > 1 && unitAxis < loop.shape.size() &&
      (sourceSize >= 4 || std::min(loop.rowLength(), loop.shape[unitAxis]) * sourceSize >= 16)) {
    return transposeTiles(launch, loop, unitAxis, source, target);
  }
  if (loop.rowLength() < 8 && loop.shape.size() > 1 && loop.shape[loop.shape.size() - 2] >= 16)
    return copyColumns(launch, loop, source, target);
  const bool contiguous = loop.rowStride(kSource) == 1 && loop.rowStride(kTarget) == 1;
  const ConvertRun run = cpu::fastestConvertRun(source.dataType(), target.dataType());
  const std::byte* const from = source.bytes();
  std::byte* const to = target.bytes();
  launch.parallelFor(target.lengthOf(), sourceSize + targetSize, [&](int64_t begin, int64_t end) {
    loop.forEachRun(begin, end, [&](const auto& offsets, int64_t count) {
      const std::byte* const first = from + offsets[kSource] * sourceSize;
      if (contiguous && sameType) {
        std::memcpy(to + offsets[kTarget] * targetSize, first, count * targetSize);
      } else {
        run(first, loop.rowStride(kSource), to + offsets[kTarget] * targetSize, loop.rowStride(kTarget), count);
      }
    });
  });
}

}  // namespace

void copy(const LaunchContext& launch, const NDArray& source, NDArray& target) {
  if (launch.onCuda()) return cuda::copy(launch, source, target);
  if (target.isEmpty() || launch.kernels == Kernels::reference) return target.assign(source);
  if (source.overlaps(target)) return source.isSameView(target) ? void() : target.assign(source);
  if (target.isDense()) return copyInOrder(launch, source.broadcastTo(target.shape()), target);
  const Dims order = memoryOrderOf(target);
  NDArray ordered = target.permute(order);
  copyInOrder(launch, source.broadcastTo(target.shape()).permute(order), ordered);
}

void fillZero(const LaunchContext& launch, NDArray& target) {
  int64_t zero = 0;
  copy(launch, NDArray::borrow(&zero, {target.dataType(), {}}), target);
}

Temporary::Temporary(const LaunchContext& launch, const ArraySpec& spec)
    : array_(launch.onCuda()
                 ? allocateOn(launch, spec)
                 : NDArray::borrow(block_.emplace(lengthOf(spec.shape), sizeOf(spec.type)).address(), spec)) {}

void DenseInput::stage(const LaunchContext& launch, DataType type) {
  NDArray& staged = *staged_.emplace(launch, ArraySpec{type, array_->shape()});
  copy(launch, *array_, staged);
  array_ = &staged;
}

}  // namespace nd4j::helpers
