#pragma once

// For kernels that only move or compare elements, and so need fewer instantiations than there are types.

#include "nd4j/array/ndarray.h"

namespace nd4j {

/// As dispatch(), with the unsigned integer of `size` bytes.
template <class Body>
decltype(auto) dispatchBits(int64_t size, Body&& body) {
  switch (size) {
    case 1:
      return body.template operator()<std::uint8_t>();
    case 2:
      return body.template operator()<std::uint16_t>();
    case 4:
      return body.template operator()<std::uint32_t>();
    default:
      return body.template operator()<std::uint64_t>();
  }
}

template <class Body>
decltype(auto) dispatchBits(DataType type, Body&& body) {
  return dispatchBits(sizeOf(type), body);
}

/// As dispatch(), for the results of computeType().
template <class Body>
decltype(auto) dispatchComparable(DataType type, Body&& body) {
  if (type == DataType::INT64) return body.template operator()<int64_t>();
  if (type == DataType::UINT64) return body.template operator()<std::uint64_t>();
  return dispatchReal(type, body);
}

template <class Bits>
Bits* bitsOf(NDArray& array) {
  return reinterpret_cast<Bits*>(array.bytes());
}
template <class Bits>
const Bits* bitsOf(const NDArray& array) {
  return reinterpret_cast<const Bits*>(array.bytes());
}

}  // namespace nd4j
