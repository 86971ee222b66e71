#pragma once

// What all of libnd4j's include names lead to: its spelling of this library. docs/nd4j-compatibility.md lists what is
// covered.

#include <cmath>
#include <cstring>

#include "nd4j/compat/arrays.h"
#include "nd4j/compat/shapes.h"
#include "nd4j/op.h"

#define NOT_EXCLUDED(OP) 1

// The registry needs no header for an op.
#define DECLARE_OP(...) static_assert(true)
#define DECLARE_CUSTOM_OP(...) static_assert(true)
#define DECLARE_CONFIGURABLE_OP(...) static_assert(true)
#define DECLARE_BROADCASTABLE_OP(...) static_assert(true)
#define DECLARE_BROADCASTABLE_BOOL_OP(...) static_assert(true)

#define CONFIGURABLE_OP_IMPL(NAME, NIN, NOUT, INPLACEABLE, TARGS, IARGS)     \
  DECLARE_SHAPE_FN(NAME) { return ::nd4j::compat::likeInputs(block, NOUT); } \
  CUSTOM_OP_IMPL(NAME, NIN, NOUT, INPLACEABLE, TARGS, IARGS)
#define OP_IMPL(NAME, NIN, NOUT, INPLACEABLE) CONFIGURABLE_OP_IMPL(NAME, NIN, NOUT, INPLACEABLE, 0, 0)

#define ND4J_BROADCASTING_OP(NAME, TYPE, TARGS, IARGS)                                             \
  DECLARE_SHAPE_FN(NAME) {                                                                         \
    return {TYPE, ::nd4j::compat::broadcastShape(block.input(0).shape(), block.input(1).shape())}; \
  }                                                                                                \
  CUSTOM_OP_IMPL(NAME, 2, 1, false, TARGS, IARGS)
#define BROADCASTABLE_OP_IMPL(NAME, TARGS, IARGS) ND4J_BROADCASTING_OP(NAME, block.input(0).dataType(), TARGS, IARGS)
#define BROADCASTABLE_BOOL_OP_IMPL(NAME, TARGS, IARGS) ND4J_BROADCASTING_OP(NAME, ::nd4j::DataType::BOOL, TARGS, IARGS)
// No body runs when its outputs are empty.
#define BROADCAST_CHECK_EMPTY(X, Y, Z) static_cast<void>(0)

#undef ND4J_BLOCK
#define ND4J_BLOCK ::nd4j::compat::Block
#undef INT_ARG
#define INT_ARG(INDEX) block.intArg(INDEX)
#define I_ARG(INDEX) INT_ARG(INDEX)
// A statement, because nd4j's ops often leave out its semicolon.
#undef REQUIRE_TRUE
#define REQUIRE_TRUE(CONDITION, INDEX, ...)                \
  {                                                        \
    if (!(CONDITION)) ::nd4j::throwFormatted(__VA_ARGS__); \
  }
#define REQUIRE_OK(STATUS)                                                                  \
  {                                                                                         \
    if (const ::nd4j::Nd4jStatus nd4jStatus = (STATUS); nd4jStatus != 0) return nd4jStatus; \
  }

#define OUTPUT_NULLIFIED(INDEX) block.nullifiedOutput(INDEX)
#define STORE_RESULT(A) block.store(0, A)
#define STORE_2_RESULTS(A, B) (STORE_RESULT(A), block.store(1, B))
#define STORE_3_RESULTS(A, B, C) (STORE_2_RESULTS(A, B), block.store(2, C))

#define ALLOCATE(POINTER, WORKSPACE, COUNT, TYPE) \
  POINTER = (static_cast<void>(WORKSPACE), static_cast<TYPE*>(::nd4j::compat::allocate(COUNT, sizeof(TYPE))));
#define RELEASE(POINTER, WORKSPACE) ::nd4j::compat::release(POINTER);
#define COPY_SHAPE(SOURCE, TARGET) TARGET = ::nd4j::ShapeBuilders::copyShapeInfo(SOURCE);
#define CONSTANT(SHAPE_INFO) (SHAPE_INFO)
#define SHAPELIST(...) ::nd4j::compat::ShapeInfoList({__VA_ARGS__})

#define ALL_FLOATS \
  ::nd4j::DataType::HALF, ::nd4j::DataType::FLOAT32, ::nd4j::DataType::DOUBLE, ::nd4j::DataType::BFLOAT16
#define ALL_INDICES ::nd4j::DataType::INT32, ::nd4j::DataType::INT64
#define ALL_INTS                                                                                                   \
  ::nd4j::DataType::INT8, ::nd4j::DataType::INT16, ALL_INDICES, ::nd4j::DataType::UINT8, ::nd4j::DataType::UINT16, \
      ::nd4j::DataType::UINT32, ::nd4j::DataType::UINT64

/// Calls FUNCTION<T> SIGNATURE for the T of TYPE. The 16-bit floats, which have no arithmetic here, are refused.
#define BUILD_SINGLE_SELECTOR(TYPE, FUNCTION, SIGNATURE, TYPES)                                                      \
  ::nd4j::dispatch(TYPE, [&]<class Nd4jSelected>() -> void {                                                         \
    if constexpr (TYPES.contains(::nd4j::kDataTypeOf<Nd4jSelected>) && !::nd4j::kIsHalf<Nd4jSelected>) {             \
      FUNCTION<Nd4jSelected> SIGNATURE;                                                                              \
    } else {                                                                                                         \
      ::nd4j::throwUnexpectedType(::nd4j::kDataTypeOf<Nd4jSelected>, "one of " #TYPES " other than a 16-bit float"); \
    }                                                                                                                \
  });
#define BUILD_SINGLE_TEMPLATE(...)
#define FLOAT_TYPES ::nd4j::kFloats
#define INTEGER_TYPES ::nd4j::kIntegers
#define NUMERIC_TYPES ::nd4j::kNumbers
#define LIBND4J_TYPES ::nd4j::kAnyType
#define SD_FLOAT_TYPES FLOAT_TYPES
#define SD_INTEGER_TYPES INTEGER_TYPES
#define SD_NUMERIC_TYPES NUMERIC_TYPES
#define SD_COMMON_TYPES LIBND4J_TYPES

#define ND4J_STATUS_OK 0
#define ND4J_STATUS_BAD_INPUT 1
#define ND4J_STATUS_BAD_SHAPE 2
#define ND4J_STATUS_BAD_RANK 3
#define ND4J_STATUS_BAD_PARAMS 4
#define ND4J_STATUS_VALIDATION 20
#define ND4J_STATUS_KERNEL_FAILURE 50

using Nd4jLong = std::int64_t;
using nd4j::bfloat16, nd4j::float16, nd4j::Nd4jStatus;

namespace nd4j::graph {
using Context = compat::Block;
}

/// The namespace since beta7.
namespace sd {

using namespace nd4j;
using LongType = std::int64_t;

/// `Status::OK()` up to M1.1, and `Status::OK` after it.
struct Status {
  static const Status OK, BAD_INPUT, BAD_SHAPE, BAD_RANK, BAD_PARAMS, VALIDATION, KERNEL_FAILURE;

  constexpr Status(Nd4jStatus code = ND4J_STATUS_OK) : code(code) {}
  constexpr operator Nd4jStatus() const { return code; }
  constexpr Status operator()() const { return *this; }

  Nd4jStatus code;
};
// NOLINTBEGIN(readability-identifier-naming)
inline constexpr Status Status::OK,
    Status::BAD_INPUT = ND4J_STATUS_BAD_INPUT, Status::BAD_SHAPE = ND4J_STATUS_BAD_SHAPE,
    Status::BAD_RANK = ND4J_STATUS_BAD_RANK, Status::BAD_PARAMS = ND4J_STATUS_BAD_PARAMS,
    Status::VALIDATION = ND4J_STATUS_VALIDATION, Status::KERNEL_FAILURE = ND4J_STATUS_KERNEL_FAILURE;
// NOLINTEND(readability-identifier-naming)

namespace ops::helpers {
using namespace nd4j::ops::helpers;
}

}  // namespace sd
