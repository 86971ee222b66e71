#include "support/testing.h"

using namespace nd4j;
using namespace nd4j::testing;

namespace {

std::vector<NDArray> runAll(std::string_view op, Inputs inputs, std::string_view args = "") {
  return execute(op, inputs, NamedArgs::parse(args));
}
NDArray run(std::string_view op, Inputs inputs, std::string_view args = "") { return runAll(op, inputs, args)[0]; }

NDArray list(std::initializer_list<int64_t> values) { return longs({std::ssize(values)}, values); }

constexpr int64_t kLowest = std::numeric_limits<int64_t>::lowest();
constexpr int64_t kHighest = std::numeric_limits<int64_t>::max();

}  // namespace

TEST_CASE("reshaping keeps the row-major order", "[shape]") {
  const NDArray x = counting({2, 1, 3});
  CHECK_SAME(run("reshape", {x}, "shape=-1,2"), counting({3, 2}));
  CHECK_SAME(run("reshape", {x}, "shape=-102,3,2"), counting({3, 2}));
  CHECK_SAME(run("reshape", {x, list({0, -1})}, "shape=-99 copy_zeros=true"), counting({2, 3}));
  CHECK_SAME(run("reshape", {counting({1}), list({})}), counting({}));
  CHECK_SAME(run("reshape", {x.transpose()}, "shape=6"), floats({6}, {0, 3, 1, 4, 2, 5}));
  CHECK_SAME(run("flatten_2d", {x}, "axis=0"), counting({1, 6}));
  CHECK_SAME(run("flatten_2d", {x}, "axis=-1"), counting({2, 3}));
  CHECK_SAME(run("flatten_2d", {x}, "axis=3"), counting({6, 1}));
  CHECK_SAME(run("squeeze", {x}), counting({2, 3}));
  CHECK_SAME(run("squeeze", {x, list({0})}), x);
  CHECK_SAME(run("expand_dims", {counting({1, 1})}, "axes=0"), counting({1, 1, 1}));
  CHECK_SAME(run("expand_dims", {x, list({-1, 1})}), counting({2, 1, 1, 3, 1}));

  CHECK_ERROR(run("reshape", {x}, "shape=4,-1"), "cannot reshape [2, 1, 3] to [4, -1]");
  CHECK_ERROR(run("reshape", {x}, "shape=-1,-1"), "one -1");
  CHECK_ERROR(run("reshape", {x}, "shape=0,-1"), "any size");
  CHECK_ERROR(run("reshape", {x, list({kHighest, kHighest})}), "overflows");
  CHECK_ERROR(run("flatten_2d", {x}, "axis=4"), "no axis 4");
  CHECK_ERROR(run("expand_dims", {x}), "needs `axes`");
  CHECK_ERROR(run("expand_dims", {x}, "axes=4,-1"), "twice");
}

TEST_CASE("joining and cutting undo each other", "[shape]") {
  const NDArray x = counting({2, 5});
  const std::vector<NDArray> uneven = runAll("split", {x}, "parts=3 axis=1 uneven=true");
  CHECK_SAME(uneven.at(1), floats({2, 2}, {2, 3, 7, 8}));
  CHECK_SAME(run("concat", uneven, "axis=-1"), x);
  const std::vector<NDArray> sized = runAll("split_v", {x, list({0, -1, 1}), list({1})});
  CHECK_SAME(sized.at(2), floats({2, 1}, {4, 9}));
  CHECK_SAME(run("concat", {sized[0], sized[1], sized[2], list({1})}, "axis_is_input=true"), x);
  const std::vector<NDArray> columns = runAll("unstack", {x}, "axis=1");
  CHECK_SAME(columns.at(3), floats({2}, {3, 8}));
  CHECK_SAME(run("stack", columns, "axis=-1"), x);
  CHECK_SAME(run("split", {longs({}, {0}), x}, "parts=2"), counting({1, 5}));
  CHECK_SAME(run("concat", {filled({0}, 0), x}, "axis=1"), x);
  CHECK_SAME(run("concat", {counting({}), floats({2}, {1, 2})}), counting({3}));
  CHECK(run("concat", {filled({0, 2}, 0), filled({0, 3}, 0)}, "axis=1").shape() == Shape{0, 5});
  CHECK_SAME(run("tile", {counting({2, 1}), list({2, 2})}), floats({4, 2}, {0, 0, 1, 1, 0, 0, 1, 1}));

  CHECK_ERROR(run("concat", {x, counting({2, 4})}), "[2, 5]", "[2, 4]", "axis 0");
  CHECK_ERROR(run("concat", {x, x.cast(DataType::DOUBLE)}), "one type");
  CHECK_ERROR(run("concat", {x, x}, "axis_is_input=true"), "one integer");
  CHECK_ERROR(run("stack", {x, x.transpose()}), "one shape");
  CHECK_ERROR(run("split", {x}, "parts=2 axis=1"), "does not divide");
  CHECK_ERROR(run("split_v", {x, list({kHighest, kHighest, 4})}), "add up to 2");
  CHECK_ERROR(run("split_v", {x, list({-1, -1})}), "one -1");
  CHECK_ERROR(run("unstack", {filled({1 << 20, 0}, 0)}), "65536");
  CHECK_ERROR(run("tile", {x, list({1, -1})}), "0 or more");
}

TEST_CASE("slices follow Python", "[shape]") {
  const NDArray x = counting({5});
  const auto sliced = [&](int64_t begin, int64_t end, int64_t stride) {
    return run("strided_slice", {x, list({begin}), list({end}), list({stride})}).asVectorT<int>();
  };
  CHECK(sliced(1, -1, 2) == std::vector{1, 3});
  CHECK(sliced(-2, 0, -1) == std::vector{3, 2, 1});
  CHECK(sliced(kHighest, kLowest, -2) == std::vector{4, 2, 0});
  CHECK(sliced(kHighest, kLowest, kLowest) == std::vector{4});
  CHECK(sliced(kLowest, kHighest, kHighest) == std::vector{0});
  CHECK(sliced(3, 1, 1).empty());
  CHECK_SAME(run("strided_slice", {x}, "begin_mask=1 end_mask=1 ranges=0,0,-1"), floats({5}, {4, 3, 2, 1, 0}));

  const NDArray cube = counting({2, 2, 3});
  // cube[None, ..., -1]
  CHECK_SAME(
      run("strided_slice", {cube}, "new_axis_mask=1 ellipsis_mask=2 shrink_axis_mask=4 ranges=0,0,-1,0,0,0,1,1,1"),
      floats({1, 2, 2}, {2, 5, 8, 11}));
  CHECK_SAME(run("strided_slice", {cube, list({2, 1}), list({9, 9}), list({}), list({-1, 0})}),
             floats({1, 2, 1}, {8, 11}));
  CHECK_SAME(run("slice", {cube}, "box=1,1,1,1,1,-1"), floats({1, 1, 2}, {10, 11}));

  CHECK_ERROR(sliced(0, 1, 0), "stride", "is 0");
  CHECK_ERROR(run("strided_slice", {x}, "ranges=0,0,1,1,1,1"), "more ranges");
  CHECK_ERROR(run("strided_slice", {x}, "shrink_axis_mask=1 ranges=5,6,1"), "do not fit");
  CHECK_ERROR(run("strided_slice", {cube, list({0, 0}), list({1})}), "equally long");
  CHECK_ERROR(run("strided_slice", {cube, list({0, 0}), list({1, 1}), list({}), list({2, -1})}), "twice");
  CHECK_ERROR(run("slice", {x}, "box=3,3"), "do not fit");
}

TEST_CASE("gather checks every index", "[shape]") {
  const NDArray x = counting({2, 3});
  CHECK_SAME(run("gather", {x, longs({2, 1}, {-1, 0})}), floats({2, 1, 3}, {3, 4, 5, 0, 1, 2}));
  CHECK_SAME(run("gather", {x, list({2, -3}), list({1})}), floats({2, 2}, {2, 0, 5, 3}));
  CHECK_SAME(run("gather", {x}, "axis=1 indices=1"), floats({2}, {1, 4}));
  for (const int64_t index : {int64_t{2}, int64_t{-3}, kLowest}) {
    CHECK_ERROR(run("gather", {x, list({0, index})}), std::to_string(index), "out of range", "[2, 3]");
  }
  CHECK_ERROR(run("gather", {x}), "needs `indices`");
}

TEST_CASE("measuring and filling need no data", "[shape]") {
  const NDArray x = NDArray::withoutData({DataType::INT8, {2, 300}});
  CHECK_SAME(run("shape_of", {x}), list({2, 300}));
  CHECK_SAME(run("size", {x}), longs({}, {600}));
  CHECK_SAME(run("rank", {x}), NDArray::scalar(2));
  CHECK_SAME(run("zeros_like", {x}), filled({2, 300}, 0, DataType::INT8));
  CHECK_SAME(run("ones_like", {x}), filled({2, 300}, 1, DataType::INT8));
  CHECK_SAME(run("fill", {list({2})}, "value=1.5"), filled({2}, 1.5));
  CHECK_SAME(run("fill", {list({}), list({7})}), longs({}, {7}));
  CHECK_ERROR(run("shape_of", {x}, "type=7"), "300 does not fit int8");
  CHECK_ERROR(run("fill", {list({-1})}), "negative");
}

TEST_CASE("cast truncates and saturates", "[shape]") {
  const NDArray x = floats({4}, {-1.9F, 0, 300, kNan});
  CHECK_SAME(run("cast", {x}, "type=7"), NDArray::of<std::int8_t>({4}, {-1, 0, 127, 0}));
  CHECK_SAME(execute(getOp("cast"), {x}, {.iArgs = {7}, .dArgs = {DataType::BOOL}})[0],
             NDArray::of<bool>({4}, {true, false, true, true}));
  CHECK_ERROR(run("cast", {x}, "type=50"), "cast", "50");
}

TEST_CASE("permute interleaves a few long rows", "[shape]") {
  onEachSimdTarget([] {
    for (const DataType type : {DataType::FLOAT32, DataType::INT64}) {
      for (const int64_t rows : {2, 3, 4, 5}) {
        const NDArray x = counting({2, rows, 1061}, type);
        CHECK_SAME(run("permute", {x}, "axes=0,2,1"), x.permute({0, 2, 1}));
      }
    }
  });
}
