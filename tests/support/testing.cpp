#include "support/testing.h"

#include <cmath>
#include <cstdlib>
#include <numeric>

#include "array/require.h"
#include "nd4j/helpers/simd_target.h"

namespace nd4j::testing {

NDArray filled(const Shape& shape, double value, DataType type) {
  return NDArray::scalar(value).broadcastTo(shape).cast(type);
}

NDArray counting(const Shape& shape, DataType type) {
  NDArray array = NDArray::uninitialized({DataType::INT64, shape});
  std::iota(array.data<int64_t>(), array.data<int64_t>() + array.lengthOf(), 0);
  return array.cast(type);
}

Dims Random::dims(int count, int64_t low, int64_t high) {
  Dims values;
  while (values.size() < count) values.push_back(between(low, high));
  return values;
}

NDArray Random::array(const Shape& shape, DataType type) {
  NDArray array = NDArray::uninitialized({DataType::DOUBLE, shape});
  auto normal = kFloats.contains(type) ? std::normal_distribution<>() : std::normal_distribution<>(50, 20);
  std::generate_n(array.data<double>(), array.lengthOf(), [&] { return normal(engine_); });
  return array.cast(type);
}

std::string difference(const NDArray& got, const NDArray& want, double tolerance) {
  if (got.spec() != want.spec()) return fmt::format("got {}, wanted {}", got.spec(), want.spec());
  const NDArray gotValues = got.cast(DataType::DOUBLE);
  const NDArray wantValues = want.cast(DataType::DOUBLE);
  const double* const g = gotValues.data<double>();
  const double* const w = wantValues.data<double>();
  const int64_t length = want.lengthOf();
  double largest = 0;
  for (int64_t i = 0; i < length; ++i) largest = std::isfinite(w[i]) ? std::max(largest, std::abs(w[i])) : largest;
  const bool exact = kIntegers.contains(want.dataType());
  for (int64_t i = 0; i < length; ++i) {
    const bool same =
        exact ? g[i] == w[i] && (largest < 0x1p53 || got.e<int64_t>(i) == want.e<int64_t>(i))
              : g[i] == w[i] || std::abs(g[i] - w[i]) <= tolerance * largest || (std::isnan(g[i]) && std::isnan(w[i]));
    if (!same) return fmt::format("element {} of {} is {}, wanted {}", i, want.spec(), g[i], w[i]);
  }
  return {};
}

std::string errorOf(const std::function<void()>& call) {
  try {
    call();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

void checkError(const std::function<void()>& call, std::initializer_list<std::string> parts) {
  const std::string message = errorOf(call);
  for (const std::string& part : parts) {
    CAPTURE(message, part);
    CHECK(message.find(part) != std::string::npos);
  }
}

void onEachSimdTarget(const std::function<void()>& body) {
  for (const std::string& target : simdTargets()) {
    CAPTURE(target);
    useSimdTarget(target);
    body();
  }
  useSimdTarget(simdTargets().front());
}

TemporaryFolder::TemporaryFolder() {
  std::string pattern = (std::filesystem::temp_directory_path() / "nd4j-ops-XXXXXX").string();
  REQUIRE(mkdtemp(pattern.data()) != nullptr);
  path_ = pattern;
}

TemporaryFolder::~TemporaryFolder() { std::filesystem::remove_all(path_); }

}  // namespace nd4j::testing
