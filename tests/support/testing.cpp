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
