#pragma once

// Checks and messages for the library's own code.

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <vector>

#include "nd4j/array/error.h"
#include "nd4j/array/shape.h"

namespace nd4j {

[[noreturn]] void throwError(ErrorCode code, fmt::string_view format, fmt::format_args args);

template <class... Args>
[[noreturn]] void fail(ErrorCode code, fmt::format_string<const Args&...> format, const Args&... args) {
#if FMT_VERSION >= 100000
  throwError(code, format.get(), fmt::make_format_args(args...));
#else
  throwError(code, format, fmt::make_format_args(args...));
#endif
}

template <class... Args>
inline void require(bool holds, ErrorCode code, fmt::format_string<const Args&...> format, const Args&... args) {
  if (!holds) [[unlikely]] {
    fail<Args...>(code, format, args...);
  }
}

template <class... Args>
inline void requireArgument(bool holds, fmt::format_string<const Args&...> format, const Args&... args) {
  require<Args...>(holds, ErrorCode::badArgument, format, args...);
}

template <class... Args>
inline void requireShape(bool holds, fmt::format_string<const Args&...> format, const Args&... args) {
  require<Args...>(holds, ErrorCode::badShape, format, args...);
}

inline int64_t checkedAdd(int64_t a, int64_t b) {
  int64_t sum = 0;
  requireShape(!__builtin_add_overflow(a, b, &sum), "a size overflows 64 bits: {} + {}", a, b);
  return sum;
}

inline int64_t checkedMultiply(int64_t a, int64_t b) {
  int64_t product = 0;
  requireShape(!__builtin_mul_overflow(a, b, &product), "a size overflows 64 bits: {} * {}", a, b);
  return product;
}

inline std::string toString(DataType type) { return std::string(nameOf(type)); }

template <class T>
struct FormatterOfToString {
  constexpr auto parse(fmt::format_parse_context& context) { return context.begin(); }
  auto format(const T& value, fmt::format_context& context) const {
    return fmt::format_to(context.out(), "{}", toString(value));
  }
};

}  // namespace nd4j

template <>
struct fmt::formatter<nd4j::DataType> : nd4j::FormatterOfToString<nd4j::DataType> {};
template <>
struct fmt::formatter<nd4j::TypeSet> : nd4j::FormatterOfToString<nd4j::TypeSet> {};
template <>
struct fmt::formatter<nd4j::Dims> : nd4j::FormatterOfToString<nd4j::Dims> {};
template <>
struct fmt::formatter<nd4j::ArraySpec> : nd4j::FormatterOfToString<nd4j::ArraySpec> {};
