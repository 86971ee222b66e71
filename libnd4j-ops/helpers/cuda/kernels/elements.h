#pragma once

// How kernels read and write elements.

#include <array>
#include <cstdint>
#include <type_traits>

#include "nd4j/array/shape.h"

#ifdef __CUDA_ARCH__
#include <cuda_fp16.h>
/// Keeps an array that a loop indexes in registers.
#define ND4J_UNROLL _Pragma("unroll")
#else
#define ND4J_UNROLL
#endif

namespace nd4j::cuda {

/// The type that elements are summed and compared in.
template <class T>
using SumOf = std::conditional_t<kIsHalf<T>, float, T>;

template <class T>
ND4J_HOST_DEVICE SumOf<T> widen(T value) {
#ifdef __CUDA_ARCH__
  if constexpr (std::is_same_v<T, float16>)
    return __half2float(__ushort_as_half(value.bits));
  else
#endif
    return static_cast<SumOf<T>>(value);
}

template <class T>
ND4J_HOST_DEVICE T narrow(SumOf<T> value) {
#ifdef __CUDA_ARCH__
  if constexpr (std::is_same_v<T, float16>)
    return std::bit_cast<float16>(__half_as_ushort(__float2half_rn(value)));
  else
#endif
    return static_cast<T>(value);
}

/// The most bytes that one instruction moves.
inline constexpr std::size_t kWidestAccess = 16;
inline constexpr int kPackLanes = 4;

/// Neighbouring elements that a thread loads and stores at once.
template <class T, int kCount>
struct alignas(sizeof(T) * kCount < kWidestAccess ? sizeof(T) * kCount : kWidestAccess) Pack {
  using Element = T;
  using Sum = SumOf<T>;
  static constexpr int kLanes = kCount;

  std::array<T, kCount> lanes;
};

/// For kernels that only move bytes.
using WidestUnit = Pack<std::uint64_t, 2>;

/// Elements whose type is known only at run time, which spares a kernel for each combination of types. All threads
/// take the same branch.
struct AnyElements {
  void* data;
  DataType type;

  template <class Value>
  ND4J_HOST_DEVICE Value load(int64_t offset) const {
    Value value{};
    visit([&](const auto* cells) { value = convert<Value>(widen(cells[offset])); });
    return value;
  }

  template <class Value>
  ND4J_HOST_DEVICE void store(int64_t offset, Value value) const {
    visit([&]<class T>(T* cells) { cells[offset] = narrow<T>(convert<SumOf<T>>(value)); });
  }

  /// As visit(), for the types that are computed in float32.
  template <class Visit>
  ND4J_HOST_DEVICE void visitNarrowFloat(const Visit& body) const {
    if (type == DataType::FLOAT32) return body(static_cast<float*>(data));
    if (type == DataType::HALF) return body(static_cast<float16*>(data));
    body(static_cast<bfloat16*>(data));
  }

 private:
  /// dispatch() can throw, which device code cannot.
  template <class Visit>
  ND4J_HOST_DEVICE void visit(const Visit& body) const {
#define ND4J_VISIT_TYPE(TYPE, T, NAME) \
  if (type == DataType::TYPE) return body(static_cast<T*>(data));
    ND4J_FOR_EACH_TYPE(ND4J_VISIT_TYPE)
#undef ND4J_VISIT_TYPE
  }
};

}  // namespace nd4j::cuda
