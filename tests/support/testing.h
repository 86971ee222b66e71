#pragma once

#include <filesystem>
#include <functional>
#include <initializer_list>
#include <limits>
#include <random>
#include <string>

#include "array/difference.h"
#include "nd4j/nd4j.h"
#include "support/catch.h"

namespace nd4j::testing {

inline constexpr float kInf = std::numeric_limits<float>::infinity();
inline constexpr float kNan = std::numeric_limits<float>::quiet_NaN();

inline NDArray floats(const Shape& shape, std::initializer_list<float> values) {
  return NDArray::of<float>(shape, values);
}
inline NDArray longs(const Shape& shape, std::initializer_list<int64_t> values) {
  return NDArray::of<int64_t>(shape, values);
}
NDArray filled(const Shape& shape, double value, DataType type = DataType::FLOAT32);
/// 0, 1, 2, ... in row-major order.
NDArray counting(const Shape& shape, DataType type = DataType::FLOAT32);

/// A seeded source of test cases.
class Random {
 public:
  explicit Random(unsigned seed) : engine_(seed) {}

  int64_t between(int64_t low, int64_t high) { return std::uniform_int_distribution(low, high)(engine_); }
  bool flip() { return between(0, 1) == 1; }
  template <class T>
  T pick(std::initializer_list<T> choices) {
    return choices.begin()[between(0, std::ssize(choices) - 1)];
  }
  Dims dims(int count, int64_t low, int64_t high);
  /// Normally distributed values; for integer types, spread over about 0 to 100.
  NDArray array(const Shape& shape, DataType type = DataType::FLOAT32);

 private:
  std::mt19937_64 engine_;
};

using nd4j::difference;

/// The message of the Error that `call` throws, or "no error".
std::string errorOf(const std::function<void()>& call);

/// Calls `body` once under each SIMD target of this machine.
void onEachSimdTarget(const std::function<void()>& body);

/// A new folder that is removed with its content at the end of the scope.
class TemporaryFolder {
 public:
  TemporaryFolder();
  ~TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(const std::string& name) const { return path_ / name; }

 private:
  std::filesystem::path path_;
};

void checkError(const std::function<void()>& call, std::initializer_list<std::string> parts);

}  // namespace nd4j::testing

/// CHECK_SAME(got, want) or CHECK_SAME(got, want, tolerance).
#define CHECK_SAME(...) CHECK_THAT(::nd4j::testing::difference(__VA_ARGS__), ::Catch::Matchers::Equals(""))

/// The expression, in parentheses if it has commas outside of any, throws an Error that holds each of the given texts.
#define CHECK_ERROR(EXPRESSION, ...)                                                    \
  do {                                                                                  \
    INFO(__FILE__ << ":" << __LINE__);                                                  \
    ::nd4j::testing::checkError([&] { static_cast<void>(EXPRESSION); }, {__VA_ARGS__}); \
  } while (false)

template <>
struct Catch::StringMaker<nd4j::Dims> {
  static std::string convert(const nd4j::Dims& dims) { return nd4j::toString(dims); }
};
template <>
struct Catch::StringMaker<nd4j::ArraySpec> {
  static std::string convert(const nd4j::ArraySpec& spec) { return nd4j::toString(spec); }
};
