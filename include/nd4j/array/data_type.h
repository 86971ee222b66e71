#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <limits>
#include <string>
#include <string_view>
#include <type_traits>

#include "nd4j/array/float16.h"
#include "nd4j/export.h"

namespace nd4j {

/// Element types, under nd4j's names and numbers. INHERIT and ANY appear only in ops' declarations.
enum class DataType : std::uint8_t {
  INHERIT = 0,
  BOOL = 1,
  HALF = 3,
  FLOAT32 = 5,
  DOUBLE = 6,
  INT8 = 7,
  INT16 = 8,
  INT32 = 9,
  INT64 = 10,
  UINT8 = 11,
  UINT16 = 12,
  UINT32 = 13,
  UINT64 = 14,
  BFLOAT16 = 17,
  ANY = 100,
};

/// Calls X(enumerator, C++ type, name) for each type that an array can hold.
#define ND4J_FOR_EACH_TYPE(X)        \
  X(FLOAT32, float, "float32")       \
  X(DOUBLE, double, "float64")       \
  X(HALF, float16, "float16")        \
  X(BFLOAT16, bfloat16, "bfloat16")  \
  X(INT8, std::int8_t, "int8")       \
  X(INT16, std::int16_t, "int16")    \
  X(INT32, std::int32_t, "int32")    \
  X(INT64, std::int64_t, "int64")    \
  X(UINT8, std::uint8_t, "uint8")    \
  X(UINT16, std::uint16_t, "uint16") \
  X(UINT32, std::uint32_t, "uint32") \
  X(UINT64, std::uint64_t, "uint64") \
  X(BOOL, bool, "bool")

#define ND4J_LIST_TYPE(TYPE, T, NAME) DataType::TYPE,
inline constexpr std::array kDataTypes{ND4J_FOR_EACH_TYPE(ND4J_LIST_TYPE)};
#undef ND4J_LIST_TYPE

/// The DataType of a C++ type; INHERIT if it has none.
template <class T>
inline constexpr DataType kDataTypeOf = DataType::INHERIT;
#define ND4J_MAP_TYPE(TYPE, T, NAME) \
  template <>                        \
  inline constexpr DataType kDataTypeOf<T> = DataType::TYPE;
ND4J_FOR_EACH_TYPE(ND4J_MAP_TYPE)
#undef ND4J_MAP_TYPE

/// NumPy's name, such as "float32".
ND4J_API std::string_view nameOf(DataType type);

/// The type that has this number in nd4j. Throws for the ones that arrays here cannot hold, such as strings.
ND4J_API DataType dataTypeFromNumber(std::int64_t number);

[[noreturn]] ND4J_API void throwUnexpectedType(DataType type, std::string_view needed);

/// Calls `body.operator()<T>()`, where T is the C++ type of `type`: `dispatch(type, [&]<class T>() { ... })`.
template <class Body>
constexpr decltype(auto) dispatch(DataType type, Body&& body) {
  switch (type) {
#define ND4J_CASE_TYPE(TYPE, T, NAME) \
  case DataType::TYPE:                \
    return body.template operator()<T>();
    ND4J_FOR_EACH_TYPE(ND4J_CASE_TYPE)
#undef ND4J_CASE_TYPE
    default:
      throwUnexpectedType(type, "an element type");
  }
}

/// As dispatch(), for the two types that arithmetic is done in.
template <class Body>
constexpr decltype(auto) dispatchReal(DataType type, Body&& body) {
  if (type == DataType::FLOAT32) return body.template operator()<float>();
  if (type == DataType::DOUBLE) return body.template operator()<double>();
  throwUnexpectedType(type, "float32 or float64");
}

constexpr std::int64_t sizeOf(DataType type) {
  return dispatch(type, []<class T>() { return std::int64_t{sizeof(T)}; });
}

/// A set of types. Listing ANY adds every element type.
class TypeSet {
 public:
  constexpr TypeSet() = default;
  constexpr TypeSet(DataType type) : bits_(type == DataType::ANY ? ~bitOf(DataType::INHERIT) : bitOf(type)) {}
  constexpr TypeSet(std::initializer_list<DataType> types) {
    for (const TypeSet type : types) bits_ |= type.bits_;
  }

  constexpr bool contains(DataType type) const { return type != DataType::ANY && (bits_ & bitOf(type)) != 0; }
  constexpr bool operator==(const TypeSet&) const = default;
  constexpr TypeSet operator|(TypeSet other) const {
    other.bits_ |= bits_;
    return other;
  }

 private:
  static constexpr std::uint32_t bitOf(DataType type) { return 1U << static_cast<unsigned>(type); }

  std::uint32_t bits_ = 0;
};

inline constexpr TypeSet kFloats{DataType::FLOAT32, DataType::DOUBLE, DataType::HALF, DataType::BFLOAT16};
inline constexpr TypeSet kIntegers{DataType::INT8,  DataType::INT16,  DataType::INT32,  DataType::INT64,
                                   DataType::UINT8, DataType::UINT16, DataType::UINT32, DataType::UINT64};
inline constexpr TypeSet kNumbers = kFloats | kIntegers;
inline constexpr TypeSet kIndexTypes{DataType::INT32, DataType::INT64};
inline constexpr TypeSet kAnyType{DataType::ANY};
/// For an op's later inputs and its outputs: whichever type its first input has.
inline constexpr TypeSet kLikeFirstInput{DataType::INHERIT};

/// Such as "int32, int64".
ND4J_API std::string toString(TypeSet types);

template <class T>
inline constexpr bool kIsHalf = std::is_same_v<T, float16> || std::is_same_v<T, bfloat16>;

/// Converts one element. Defined for every value: floats saturate into integers, and NaN becomes 0.
template <class To, class From>
constexpr To convert(From value) {
  if constexpr (std::is_same_v<To, From>) {
    return value;
  } else if constexpr (kIsHalf<From>) {
    return convert<To>(static_cast<float>(value));
  } else if constexpr (kIsHalf<To>) {
    return To(static_cast<float>(value));
  } else if constexpr (std::is_floating_point_v<From> && std::is_integral_v<To> && !std::is_same_v<To, bool>) {
    using Limits = std::numeric_limits<To>;
    if (value >= static_cast<From>(Limits::max())) return Limits::max();
    if (value <= static_cast<From>(Limits::lowest())) return Limits::lowest();
    return value != value ? To{0} : static_cast<To>(value);
  } else {
    return static_cast<To>(value);
  }
}

}  // namespace nd4j
