// Arrays of more than 2^31 elements. These tests need 14 GB of memory, so they run only by their tag.

#include <algorithm>
#include <cstring>

#include "support/testing.h"

namespace nd4j::testing {
namespace {

constexpr int64_t kBeyond32Bits = int64_t{1} << 31;
constexpr int64_t kSide = 46'400;  // the side of a square of that size

/// Noise with a prime period, so that an offset that wraps round meets another value.
NDArray periodicNoise(const Shape& shape, DataType type) {
  const NDArray period = Random(1).array({1'000'003}, DataType::UINT8).cast(type);
  NDArray array = NDArray::uninitialized({type, shape});
  for (int64_t at = 0; at < array.byteSize(); at += period.byteSize())
    std::memcpy(array.bytes() + at, period.bytes(), std::min(period.byteSize(), array.byteSize() - at));
  return array;
}

int64_t flatIndex(const Dims& cell, const Shape& shape) {
  int64_t index = 0;
  for (int axis = 0; axis < shape.size(); ++axis) index = index * shape[axis] + cell[axis];
  return index;
}

/// Compares both ends of `y`, the cells around 2^31, and random others.
void checkCells(const NDArray& y, const std::function<double(const Dims&)>& wanted) {
  Random random(2);
  const int64_t last = y.lengthOf() - 1;
  for (int64_t step = 0; step < 2000; ++step) {
    for (const int64_t index : {step, last - step, (kBeyond32Bits - 1000 + step) % last, random.between(0, last)}) {
      const Dims cell = coordinatesOf(index, y.shape());
      if (y.e<double>(index) != wanted(cell))
        FAIL(toString(cell) << ": " << y.e<double>(index) << ", not " << wanted(cell));
    }
  }
}

/// Windows of 2 by 2 cells, over the axes `first` and `first + 1`.
struct Pooling {
  const NDArray& x;
  int first;
  int64_t stride;

  NamedArgs args() const { return {{"kernel", {2, 2}}, {"strides", {stride, stride}}, {"layout", 2 - first}}; }

  std::array<int64_t, 4> taps(Dims cell) const {
    cell[first] *= stride;
    cell[first + 1] *= stride;
    const int64_t corner = flatIndex(cell, x.shape());
    const int64_t down = x.strides()[first];
    const int64_t right = x.strides()[first + 1];
    return {corner, corner + right, corner + down, corner + down + right};
  }
  int64_t winner(const Dims& cell) const {
    return std::ranges::max(taps(cell), {}, [&](int64_t index) { return x.e<double>(index); });
  }
  double largest(const Dims& cell) const { return x.e<double>(winner(cell)); }
  double mean(const Dims& cell) const {
    double sum = 0;
    for (const int64_t index : taps(cell)) sum += x.e<double>(index);
    return sum / 4;
  }
};

void checkPad(const NDArray& x, int64_t amount, std::string_view mode) {
  CAPTURE(mode);
  const NDArray y = execute("pad", {x, filled({x.rankOf(), 2}, amount, DataType::INT64)}, {{"mode", mode}})[0];
  REQUIRE(y.lengthOf() > kBeyond32Bits);
  checkCells(y, [&](Dims cell) {
    for (int axis = 0; axis < cell.size(); ++axis) {
      const int64_t size = x.sizeAt(axis);
      const int64_t at = cell[axis] - amount;
      if (mode == "constant" && (at < 0 || at >= size)) return 0.0;
      cell[axis] = mode == "wrap" ? (at % size + size) % size : std::clamp<int64_t>(at, 0, size - 1);
    }
    return x.e<double>(flatIndex(cell, x.shape()));
  });
}

TEST_CASE("bytes beyond 2^31 are max-pooled", "[.large]") {
  const auto [shape, first] = GENERATE(table<Shape, int>({
      {{1, 1, kSide, kSide}, 2},
      {{9, 4000, 250, 250}, 2},
      {{1, 5801, 5801, 64}, 1},
      {{1, 1, 2, kBeyond32Bits / 2 + 1000}, 2},
  }));
  CAPTURE(shape);
  const NDArray x = periodicNoise(shape, DataType::UINT8);
  const Pooling pooling{x, first, 2};
  const NDArray y = execute("max_pool", {x}, pooling.args())[0];
  REQUIRE(x.lengthOf() > kBeyond32Bits);
  checkCells(y, [&](const Dims& cell) { return pooling.largest(cell); });
}

TEST_CASE("floats beyond 2^31 are pooled, with indices", "[.large]") {
  const NDArray x = periodicNoise({1, 1, kSide, kSide}, DataType::FLOAT32);
  const Pooling pooling{x, 2, 4};
  checkCells(execute("avg_pool", {x}, pooling.args())[0], [&](const Dims& cell) { return pooling.mean(cell); });
  NamedArgs args = pooling.args();
  args.emplace_back("indices", "plane");
  const std::vector<NDArray> results = execute("max_pool", {x}, args);
  checkCells(results[0], [&](const Dims& cell) { return pooling.largest(cell); });
  checkCells(results[1], [&](const Dims& cell) { return static_cast<double>(pooling.winner(cell)); });

  NDArray marked = x;
  marked.p(x.lengthOf() - 5, 1000);
  CHECK_SAME(execute("global_max_pool", {x})[0], filled({1, 1, 1, 1}, 1000));
}

TEST_CASE("bytes beyond 2^31 are padded", "[.large]") {
  const NDArray x = periodicNoise(GENERATE(Shape{kSide, kSide}, Shape{kBeyond32Bits + 1000}), DataType::UINT8);
  for (const char* mode : {"constant", "edge", "wrap"}) checkPad(x, 3, mode);
}

TEST_CASE("floats are padded to beyond 2^31", "[.large]") {
  checkPad(periodicNoise({1000, 1000}, DataType::FLOAT32), kSide / 2, "wrap");
}

}  // namespace
}  // namespace nd4j::testing
