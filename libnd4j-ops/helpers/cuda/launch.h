#pragma once

// Choosing a kernel's instantiation, and queueing it.

#include <initializer_list>

#include "helpers/cuda/backend.h"
#include "helpers/cuda/kernels/all.h"
#include "helpers/element_bits.h"
#include "nd4j/helpers/copy.h"

namespace nd4j::cuda {

inline Backend& backendOf(const LaunchContext& launch) { return static_cast<Backend&>(launch.cudaStream()); }

template <class Kernel>
void run(const LaunchContext& launch, int64_t threads, const Kernel& kernel) {
  constexpr int kPosition = AllKernels::positionOf<Kernel>();
  static_assert(kPosition < AllKernels::kSize, "list the kernel in kernels/all.h");
  if (threads > 0) backendOf(launch).launch(kPosition, &kernel, threads);
}

/// An array's elements on the GPU, in the units that a kernel takes. Null for no array.
template <class Unit>
Unit* unitsOf(const NDArray* array) {
  return array != nullptr ? reinterpret_cast<Unit*>(array->deviceBytes()) : nullptr;
}
template <class Unit>
Unit* unitsOf(const NDArray& array) {
  return unitsOf<Unit>(&array);
}

/// The largest power of two, up to kWidestAccess, that divides the arrays' addresses and a number of bytes.
inline int64_t alignmentOf(std::initializer_list<const NDArray*> arrays, int64_t bytes = 0) {
  std::uintptr_t bits = kWidestAccess | static_cast<std::uintptr_t>(bytes);
  for (const NDArray* array : arrays) bits |= reinterpret_cast<std::uintptr_t>(unitsOf<void>(array));
  return int64_t{1} << std::countr_zero(bits);
}

/// As dispatch(), with the unit of `size` bytes.
template <class Body>
void dispatchUnit(int64_t size, const Body& body) {
  if (size == sizeof(WidestUnit)) return body.template operator()<WidestUnit>();
  dispatchBits(size, body);
}

/// As dispatch(), for the four float types.
template <class Body>
void dispatchFloat(DataType type, const Body& body) {
  if (type == DataType::HALF) return body.template operator()<float16>();
  if (type == DataType::BFLOAT16) return body.template operator()<bfloat16>();
  dispatchReal(type, body);
}

/// The type in which a maximum is found: integers widen as on the CPU, and floats stay as they are.
constexpr DataType comparedType(DataType type) { return kFloats.contains(type) ? type : helpers::computeType(type); }

/// As dispatch(), for the results of comparedType().
template <class Body>
void dispatchCompared(DataType type, const Body& body) {
  kFloats.contains(type) ? dispatchFloat(type, body) : dispatchComparable(type, body);
}

}  // namespace nd4j::cuda
