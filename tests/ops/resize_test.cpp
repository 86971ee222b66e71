#include "support/testing.h"

using namespace nd4j;
using namespace nd4j::testing;

namespace {

NDArray resized(const NDArray& x, const NDArray& target, const char* args = "") {
  return execute("resize", {x, target}, NamedArgs::parse(args))[0];
}

}  // namespace

TEST_CASE("resize places and blends cells", "[resize]") {
  const NDArray x = floats({3}, {0, 4, 8});
  CHECK_SAME(resized(x, longs({1}, {6}), "mode=linear"), floats({6}, {0, 1, 3, 5, 7, 8}));
  CHECK_SAME(resized(x, longs({1}, {5}), "mode=linear coordinates=align_corners"), floats({5}, {0, 2, 4, 6, 8}));
  CHECK_SAME(resized(x, floats({1}, {0.5}), "mode=linear coordinates=half_pixel_symmetric"), floats({1}, {4}));
  CHECK_SAME(resized(x, longs({1}, {1}), "mode=linear coordinates=pytorch_half_pixel"), floats({1}, {0}));
  CHECK_SAME(resized(floats({2}, {1, kInf}), floats({1}, {2}), "mode=linear coordinates=asymmetric"),
             floats({4}, {1, kInf, kInf, kInf}));
  CHECK(resized(counting({10}), floats({1}, {0.7})).shape() == Shape{7});
}

TEST_CASE("resize rounds a whole position as a whole", "[resize]") {
  for (int64_t from = 1; from < 25; ++from) {
    for (int64_t to = 1; to < 25; ++to) {
      NDArray expected = counting({to}, DataType::INT32);
      for (int64_t cell = 0; cell < to; ++cell) expected.p(cell, cell * from / to);
      CHECK_SAME(resized(counting({from}, DataType::INT32), longs({1}, {to}), "coordinates=asymmetric rounding=floor"),
                 expected);
    }
  }
}

TEST_CASE("resize refuses a target that makes no sense", "[resize]") {
  const NDArray x = counting({2, 3});
  CHECK_ERROR(resized(x, longs({1}, {4})), "needs 2 values");
  CHECK_ERROR(resized(x, floats({2}, {1, kNan})), "must be positive");
  CHECK_ERROR(resized(x, floats({2}, {1, kInf})), "axis 1 would have inf cells");
  CHECK_ERROR(resized(x, longs({2}, {4, 4}), "axes=1,-1"), "axis 1 twice");
  CHECK_ERROR(resized(counting({0}), longs({1}, {4})), "no cells");
  CHECK_ERROR(resized(x.cast(DataType::INT32), longs({2}, {4, 4}), "mode=linear"), "needs floats");
}
