#include "nd4j/array/ndarray.h"

#include <cstring>
#include <functional>
#include <utility>

#include "array/convert_run.h"
#include "array/memory.h"
#include "array/require.h"
#include "array/strided_loop.h"

namespace nd4j {
namespace {

bool areDense(const Shape& shape, const Dims& strides) {
  int64_t expected = 1;
  for (int axis = shape.size() - 1; axis >= 0; --axis) {
    if (shape[axis] != 1 && strides[axis] != expected) return false;
    expected *= shape[axis];
  }
  return true;
}

}  // namespace

NDArray::NDArray(char order, const std::vector<int64_t>& shape, DataType type, const void* /*launchContext*/)
    : NDArray(zeros({type, Shape(shape)})) {
  *this = view(spec_.shape, denseStrides(spec_.shape, order));
}

NDArray NDArray::withoutData(const ArraySpec& spec) {
  if (!kAnyType.contains(spec.type)) throwUnexpectedType(spec.type, "an element type");
  NDArray array;
  array.spec_ = spec;
  array.length_ = nd4j::lengthOf(spec.shape);
  array.strides_ = denseStrides(spec.shape);
  return array;
}

NDArray NDArray::uninitialized(const ArraySpec& spec) {
  NDArray array = withoutData(spec);
  array.owner_ = allocateBytes(array.byteSize());
  array.data_ = static_cast<std::byte*>(array.owner_.get());
  return array;
}

NDArray NDArray::zeros(const ArraySpec& spec) {
  NDArray array = uninitialized(spec);
  std::memset(array.data_, 0, array.byteSize());
  return array;
}

NDArray NDArray::copyOf(const ArraySpec& spec, const void* values, std::size_t count) {
  requireShape(std::cmp_equal(count, nd4j::lengthOf(spec.shape)), "the shape {} needs {} values, but got {}",
               spec.shape, nd4j::lengthOf(spec.shape), count);
  NDArray array = uninitialized(spec);
  std::copy_n(static_cast<const std::byte*>(values), array.byteSize(), array.data_);
  return array;
}

NDArray NDArray::borrow(void* data, const ArraySpec& spec, const Dims& strides, std::shared_ptr<void> owner,
                        Location location) {
  NDArray array = withoutData(spec);
  requireArgument(data != nullptr || array.isEmpty(), "the data of a {} array is null", spec);
  requireArgument(reinterpret_cast<std::uintptr_t>(data) % sizeOf(spec.type) == 0,
                  "the data of a {} array is not aligned to its elements", spec);
  array.data_ = static_cast<std::byte*>(data);
  array.owner_ = std::move(owner);
  array.location_ = location;
  if (strides.empty()) return array;
  requireShape(strides.size() == spec.shape.size(), "the strides {} do not fit the shape {}", strides, spec.shape);
  for (int axis = 0; axis < strides.size(); ++axis) {
    // Leaves room to add up the reach of every axis, in bytes.
    checkedMultiply(checkedMultiply(strides[axis], spec.shape[axis]), 2 * kMaxRank * sizeOf(spec.type));
  }
  return array.view(spec.shape, strides);
}

NDArray NDArray::view(const Shape& shape, const Dims& strides, int64_t offset) const {
  NDArray result = *this;
  result.spec_.shape = shape;
  result.strides_ = strides;
  result.length_ = nd4j::lengthOf(shape);
  result.dense_ = result.isEmpty() || areDense(shape, strides);
  if (data_ != nullptr && !result.isEmpty()) result.data_ += offset * sizeOf(dataType());
  return result;
}

NDArray NDArray::reshape(const Shape& target) const {
  requireShape(nd4j::lengthOf(target) == length_, "cannot reshape {} to {}: their lengths differ", shape(), target);
  if (dense_ || !hasData()) return view(target, denseStrides(target));
  // A view exists if each new axis splits off a piece of one contiguous group of old ones.
  StridedLoop<1> groups(shape(), {strides_});
  Dims strides = target;
  for (int axis = target.size() - 1, group = groups.shape.size() - 1; axis >= 0; --axis) {
    if (groups.shape[group] % target[axis] != 0) return dup().reshape(target);
    strides[axis] = groups.strides[0][group];
    groups.strides[0][group] *= target[axis];
    groups.shape[group] /= target[axis];
    if (groups.shape[group] == 1 && group > 0) --group;
  }
  return view(target, strides);
}

NDArray NDArray::permute(const Dims& axes) const {
  requireShape(axes.size() == rankOf(), "the permutation {} does not fit the shape {}", axes, shape());
  Shape newShape;
  Dims newStrides;
  std::array<bool, kMaxRank> used{};
  for (const int64_t given : axes) {
    const int axis = normalizeAxis(given, rankOf());
    requireShape(!std::exchange(used[axis], true), "the permutation {} repeats axis {}", axes, axis);
    newShape.push_back(shape()[axis]);
    newStrides.push_back(strides_[axis]);
  }
  return view(newShape, newStrides);
}

NDArray NDArray::transpose() const {
  Dims axes;
  for (int axis = rankOf() - 1; axis >= 0; --axis) axes.push_back(axis);
  return permute(axes);
}

NDArray NDArray::slice(int64_t axis, int64_t first, int64_t count, int64_t step) const {
  axis = normalizeAxis(axis, rankOf());
  const auto inside = [&](int64_t cell) { return cell >= 0 && cell < shape()[axis]; };
  requireShape(
      count == 0 || (count > 0 && inside(first) && inside(checkedAdd(first, checkedMultiply(count - 1, step)))),
      "{} cells from {} in steps of {} do not fit axis {} of {}", count, first, step, axis, shape());
  Shape newShape = shape();
  Dims newStrides = strides_;
  newShape[axis] = count;
  if (count > 1) newStrides[axis] *= step;
  return view(newShape, newStrides, count == 0 ? 0 : first * strides_[axis]);
}

NDArray NDArray::broadcastTo(const Shape& target) const {
  const int added = target.size() - rankOf();
  requireShape(added >= 0, "cannot broadcast {} to {}", shape(), target);
  Dims strides = Dims::filled(target.size(), 0);
  for (int axis = 0; axis < rankOf(); ++axis) {
    const bool matches = shape()[axis] == target[added + axis];
    requireShape(matches || shape()[axis] == 1, "cannot broadcast {} to {}", shape(), target);
    if (matches) strides[added + axis] = strides_[axis];
  }
  return view(target, strides);
}

void NDArray::assign(const NDArray& source) {
  const NDArray from = (overlaps(source) ? source.dup() : source).broadcastTo(shape());
  const StridedLoop<2> loop(shape(), {from.strides_, strides_});
  const ConvertRun run = convertRunFor(from.dataType(), dataType());
  const int64_t fromSize = sizeOf(from.dataType());
  const int64_t toSize = sizeOf(dataType());
  loop.forEachRun(0, length_, [&](const auto& offsets, int64_t count) {
    run(from.bytes() + offsets[0] * fromSize, loop.rowStride(0), bytes() + offsets[1] * toSize, loop.rowStride(1),
        count);
  });
}

NDArray NDArray::cast(DataType type) const {
  if (!hasData()) throwUnreachable();
  NDArray result = uninitialized({type, shape()});
  result.assign(*this);
  return result;
}

std::span<const std::byte> NDArray::extent() const {
  if (isEmpty() || data_ == nullptr) return {};
  if (dense_) return {data_, data_ + byteSize()};
  int64_t lowest = 0;
  int64_t highest = 0;
  for (int axis = 0; axis < rankOf(); ++axis) {
    (strides_[axis] < 0 ? lowest : highest) += (shape()[axis] - 1) * strides_[axis];
  }
  const int64_t size = sizeOf(dataType());
  return {data_ + lowest * size, data_ + (highest + 1) * size};
}

bool NDArray::isSameView(const NDArray& other) const {
  return address() == other.address() && spec() == other.spec() && strides() == other.strides();
}

bool NDArray::overlaps(const NDArray& other) const {
  const auto mine = extent();
  const auto theirs = other.extent();
  const std::less<> before;
  return before(mine.data(), theirs.data() + theirs.size()) && before(theirs.data(), mine.data() + mine.size());
}

int64_t NDArray::offsetOf(int64_t index) const {
  requireShape(index >= 0 && index < length_, "there is no element {} in {}", index, spec_);
  if (dense_) return index;
  int64_t offset = 0;
  for (int axis = rankOf() - 1; axis >= 0; --axis) {
    offset += index % shape()[axis] * strides_[axis];
    index /= shape()[axis];
  }
  return offset;
}

std::byte* NDArray::deviceBytes() const {
  if (!hasData() || (isOnHost() && !isEmpty())) throwUnreachable();
  return data_;
}

void NDArray::throwUnreachable() const {
  require(hasData(), ErrorCode::missingData, "needs the values of a {} array that has only a shape", spec_);
  fail(ErrorCode::device, "{} cannot reach a {} array that is on {}; moveTo() moves it",
       isOnHost() ? "a GPU" : "the host", spec_, toString(location_));
}

std::string toString(Location location) {
  return location.device == Device::cpu ? "cpu" : fmt::format("cuda:{}", location.gpu);
}

}  // namespace nd4j
