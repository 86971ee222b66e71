#pragma once

#include "nd4j/helpers/copy.h"

namespace nd4j::helpers {

/// The type that arithmetic on `type` is done in. Integers widen to 64 bits, and wrap around as they narrow again.
constexpr DataType arithmeticType(DataType type) {
  if (kFloats.contains(type)) return computeType(type);
  return type == DataType::UINT64 ? type : DataType::INT64;
}

/// As dispatch(), for the four types that arithmeticType() and computeType() give.
template <class Body>
constexpr decltype(auto) dispatchArithmetic(DataType type, Body&& body) {
  if (type == DataType::INT64) return body.template operator()<int64_t>();
  if (type == DataType::UINT64) return body.template operator()<std::uint64_t>();
  return dispatchReal(type, body);
}

}  // namespace nd4j::helpers
