#include "nd4j/array/shape_info.h"
#include "support/testing.h"

using namespace nd4j;
using namespace nd4j::testing;

TEST_CASE("Views share elements with their array", "[array]") {
  const NDArray x = counting({2, 3});
  NDArray column = x.slice(1, 2, 1);
  column.assign(NDArray::scalar(9));
  CHECK_SAME(x, floats({2, 3}, {0, 1, 9, 3, 4, 9}));
  CHECK_SAME(x.transpose(), floats({3, 2}, {0, 3, 1, 4, 9, 9}));
  CHECK_SAME(x.slice(-1, 2, 3, -1), floats({2, 3}, {9, 1, 0, 9, 4, 3}));
  CHECK_SAME(x.slice(0, 1, 1).broadcastTo({2, 3}), floats({2, 3}, {3, 4, 9, 3, 4, 9}));
  CHECK_FALSE(x.dup().overlaps(x));
}

TEST_CASE("Reshape makes a view where strides allow, and keeps row-major order", "[array]") {
  const NDArray x = counting({4, 6}).slice(0, 0, 2, 2);
  CHECK(x.reshape({2, 1, 2, 3}).overlaps(x));
  CHECK_FALSE(x.reshape({12}).overlaps(x));
  for (const Shape& shape : {Shape{2, 1, 2, 3}, Shape{12}, Shape{3, 4}, Shape{1, 2, 6, 1}}) {
    CHECK_SAME(x.reshape(shape), x.dup().reshape(shape));
  }
}

TEST_CASE("Assigning from an overlapping view reads the old values", "[array]") {
  NDArray x = counting({4});
  x.assign(x.slice(0, 3, 4, -1));
  CHECK_SAME(x, floats({4}, {3, 2, 1, 0}));
}

TEST_CASE("Conversion saturates into integers and rounds half types to even", "[array]") {
  CHECK_SAME(floats({4}, {-kInf, 300, kNan, -1.9F}).cast(DataType::INT8),
             NDArray::of<std::int8_t>({4}, {-128, 127, 0, -1}));
  CHECK(float16(2049.0F) == 2048.0F);
  CHECK(float16(2051.0F) == 2052.0F);
  CHECK(float16(65520.0F) == kInf);
  CHECK(float16(0x1.8p-24F) == 0x1p-23F);
  CHECK(bfloat16(257.0F) == 256.0F);
  CHECK(bfloat16(259.0F) == 260.0F);
  const NDArray everyPattern = counting({65536}, DataType::UINT16);
  for (const DataType type : {DataType::HALF, DataType::BFLOAT16}) {
    const NDArray halves = NDArray::borrow(const_cast<std::byte*>(everyPattern.bytes()), {type, {65536}});
    CHECK_SAME(halves.cast(DataType::FLOAT32).cast(type), halves);
  }
}

TEST_CASE("Misuse of an array is an error", "[array]") {
  const NDArray x = counting({2, 3});
  CHECK_ERROR(x.reshape({4}), "[2, 3]", "[4]");
  CHECK_ERROR(x.permute({0, 0}), "repeats");
  CHECK_ERROR(x.slice(1, 1, 2, 2), "do not fit");
  CHECK_ERROR(x.broadcastTo({2, 4}), "cannot broadcast");
  CHECK_ERROR(x.e<float>(6), "no element 6");
  CHECK_ERROR(x.sizeAt(2), "no axis 2");
  CHECK_ERROR(x.data<double>(), "float64", "float32");
  CHECK_ERROR(floats({3}, {1, 2}), "needs 3 values");
  CHECK_ERROR(NDArray::withoutData(x.spec()).dup(), "only a shape");
  CHECK_ERROR(NDArray::borrow(nullptr, x.spec()), "null");
  CHECK_ERROR(NDArray::zeros({DataType::FLOAT32, {-1}}), "negative");
  CHECK_ERROR(NDArray::zeros({DataType::FLOAT32, {0, int64_t{1} << 40, int64_t{1} << 40}}), "overflows");
  CHECK_ERROR(Dims::filled(kMaxRank + 1, 1), "at most 12 axes");
}

TEST_CASE("shapeInfo has nd4j's layout", "[array]") {
  using Words = std::vector<int64_t>;
  CHECK(ShapeInfo::of(counting({2, 3})).encode() == Words{2, 2, 3, 3, 1, 8192, 1, 99});
  CHECK(ShapeInfo::of(counting({3, 2}).transpose()).encode() == Words{2, 2, 3, 1, 2, 8192, 1, 102});
  CHECK(ShapeInfo::of(NDArray::scalar(1.0F)).encode() == Words{0, 8192, 1, 99});
  CHECK(ShapeInfo::decode(Words{0, 131080, 1, 99}).spec == ArraySpec{DataType::INT32, {0}});
  for (const DataType type : kDataTypes) CHECK(dataTypeFromFlags(flagsOf(type)) == type);
  CHECK_ERROR(ShapeInfo::decode(Words{3, 8192, 1, 99}), "2 * rank + 4");
}
