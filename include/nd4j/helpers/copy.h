#pragma once

#include <optional>

#include "nd4j/array/ndarray.h"
#include "nd4j/helpers/launch_context.h"

namespace nd4j {

/// NDArray::uninitialized() in the memory of the context's device.
ND4J_API NDArray allocateOn(const LaunchContext& launch, const ArraySpec& spec);

/// The array itself if it is on `device` already, else a dense copy there. The copy follows the work that is queued on
/// the context's stream, and is complete on return.
ND4J_API NDArray moveTo(Device device, const NDArray& array, const LaunchContext& launch = {});

}  // namespace nd4j

namespace nd4j::helpers {

/// NDArray::assign() on threads and vector kernels: copies, broadcasts, transposes and converts. With a CUDA
/// context, either array may be on the host.
ND4J_API void copy(const LaunchContext& launch, const NDArray& source, NDArray& target);

ND4J_API void fillZero(const LaunchContext& launch, NDArray& target);

/// A dense array in scratch memory, for the length of a scope.
class ND4J_API Temporary {
 public:
  /// On the context's device.
  Temporary(const LaunchContext& launch, const ArraySpec& spec);
  /// On the host.
  explicit Temporary(const ArraySpec& spec) : Temporary({}, spec) {}

  NDArray& operator*() { return array_; }
  NDArray* operator->() { return &array_; }

 private:
  std::optional<ScratchBlock> block_;
  NDArray array_;
};

/// An input as a kernel wants it: dense, row-major, of one type and on its device. Copies only if it is not so.
class ND4J_API DenseInput {
 public:
  DenseInput(const LaunchContext& launch, const NDArray& array) : DenseInput(launch, array, array.dataType()) {}
  DenseInput(const LaunchContext& launch, const NDArray& array, DataType type) : array_(&array) {
    if (!array.isDense() || array.dataType() != type || array.location().device != launch.device) stage(launch, type);
  }

  const NDArray& operator*() const { return *array_; }
  const NDArray* operator->() const { return array_; }

 private:
  void stage(const LaunchContext& launch, DataType type);

  const NDArray* array_;
  std::optional<Temporary> staged_;
};

/// The same for an output, which holds the kernel's result after commit().
class ND4J_API DenseOutput {
 public:
  DenseOutput(const LaunchContext& launch, NDArray& array) : DenseOutput(launch, array, array.dataType()) {}
  DenseOutput(const LaunchContext& launch, NDArray& array, DataType type) : launch_(launch), array_(array) {
    if (!array.isDense() || array.dataType() != type) staged_.emplace(launch, ArraySpec{type, array.shape()});
  }

  NDArray& operator*() { return staged_ ? **staged_ : array_; }
  NDArray* operator->() { return &**this; }

  void commit() {
    if (staged_) copy(launch_, **staged_, array_);
  }

 private:
  const LaunchContext& launch_;
  NDArray& array_;
  std::optional<Temporary> staged_;
};

/// The narrower of float32 and float64 that holds every value of `type`; 64-bit integers, which neither holds, stay.
constexpr DataType computeType(DataType type) {
  if (type == DataType::INT64 || type == DataType::UINT64) return type;
  return type == DataType::FLOAT32 || sizeOf(type) < 4 ? DataType::FLOAT32 : DataType::DOUBLE;
}

}  // namespace nd4j::helpers
