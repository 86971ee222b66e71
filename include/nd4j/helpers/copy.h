#pragma once

#include <optional>

#include "nd4j/array/ndarray.h"
#include "nd4j/helpers/launch_context.h"

namespace nd4j::helpers {

/// NDArray::assign() on threads and vector kernels: copies, broadcasts, transposes and converts.
ND4J_API void copy(const LaunchContext& launch, const NDArray& source, NDArray& target);

ND4J_API void fillZero(const LaunchContext& launch, NDArray& target);

/// A dense array in scratch memory, for the length of a scope.
class ND4J_API Temporary {
 public:
  explicit Temporary(const ArraySpec& spec);

  NDArray& operator*() { return array_; }
  NDArray* operator->() { return &array_; }

 private:
  ScratchBlock block_;
  NDArray array_;
};

/// An input as a kernel wants it: dense, row-major and of one type. Copies only if the array is not so already.
class ND4J_API DenseInput {
 public:
  DenseInput(const LaunchContext& launch, const NDArray& array) : DenseInput(launch, array, array.dataType()) {}
  DenseInput(const LaunchContext& launch, const NDArray& array, DataType type) : array_(&array) {
    if (!array.isDense() || array.dataType() != type) stage(launch, type);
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
    if (!array.isDense() || array.dataType() != type) staged_.emplace(ArraySpec{type, array.shape()});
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
