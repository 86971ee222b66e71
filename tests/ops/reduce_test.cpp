#include <cmath>

#include "support/device.h"
#include "support/testing.h"

using namespace nd4j;
using namespace nd4j::testing;

namespace {

NDArray run(std::string_view op, Inputs inputs, std::string_view args = "", const LaunchContext& launch = {}) {
  return execute(op, inputs, NamedArgs::parse(args), launch)[0];
}

NDArray booleans(const Shape& shape, std::initializer_list<bool> values) { return NDArray::of<bool>(shape, values); }

}  // namespace

TEST_CASE("each reduction gives its definition's value", "[reduce]") {
  const NDArray x = floats({2, 3}, {1, -2, 4, 0, 3, -6});
  const auto byRow = [&](const char* op) { return run(op, {x}, "axes=1"); };
  CHECK_SAME(byRow("reduce_sum"), floats({2}, {3, -3}));
  CHECK_SAME(byRow("reduce_prod"), floats({2}, {-8, 0}));
  CHECK_SAME(byRow("reduce_max"), floats({2}, {4, 3}));
  CHECK_SAME(byRow("reduce_min"), floats({2}, {-2, -6}));
  CHECK_SAME(byRow("reduce_mean"), floats({2}, {1, -1}));
  CHECK_SAME(byRow("reduce_norm1"), floats({2}, {7, 9}));
  CHECK_SAME(byRow("reduce_sqnorm"), floats({2}, {21, 45}));
  CHECK_SAME(byRow("reduce_norm2"), floats({2}, {std::sqrt(21.0F), std::sqrt(45.0F)}));
  CHECK_SAME(byRow("reduce_norm_max"), floats({2}, {4, 6}));
  CHECK_SAME(byRow("reduce_variance"), floats({2}, {6, 14}));
  CHECK_SAME(run("reduce_stdev", {x}, "axes=1 bias_corrected=true"), floats({2}, {3, std::sqrt(21.0F)}));
  CHECK_SAME(byRow("reduce_any"), booleans({2}, {true, true}));
  CHECK_SAME(byRow("reduce_all"), booleans({2}, {true, false}));
  CHECK_SAME(byRow("argmax"), longs({2}, {2, 1}));
  CHECK_SAME(byRow("argmin"), longs({2}, {1, 2}));
}

TEST_CASE("axes are named in each of ND4J's ways", "[reduce]") {
  const NDArray x = counting({2, 3, 2});
  CHECK_SAME(run("reduce_sum", {x}), floats({}, {66}));
  CHECK_SAME(run("reduce_sum", {x}, "axes=2147483647 keep_dims=true"), floats({1, 1, 1}, {66}));
  CHECK_SAME(run("reduce_sum", {x}, "axes=0,-1,2"), floats({3}, {14, 22, 30}));
  CHECK_SAME(run("reduce_sum", {x}, "iargs=0,2 targs=1"), floats({1, 3, 1}, {14, 22, 30}));
  CHECK_SAME(run("reduce_sum", {x, longs({}, {1})}, "axes=0"), floats({2, 2}, {6, 9, 24, 27}));
  CHECK_SAME(run("reduce_sum", {x, longs({0}, {})}), floats({}, {66}));
  CHECK_SAME(run("reduce_sum", {x, longs({0}, {})}, "empty_axes_reduce_nothing=true"), x);
  CHECK_SAME(run("argmax", {x}, "keep_dims=true"), longs({}, {11}));
  CHECK_SAME(run("argmax", {x}, "axes=0,2 keep_dims=true"), longs({1, 3, 1}, {3, 3, 3}));
  CHECK(execute(getOp("argmax"), {x}, {.dArgs = {DataType::INT32}})[0].dataType() == DataType::INT32);
  CHECK_ERROR(run("reduce_sum", {x}, "axes=3"), "reduce_sum", "no axis 3");
  CHECK_ERROR(execute(getOp("argmax"), {x}, {.dArgs = {DataType::INT8}}), "int32, int64", "int8");
}

TEST_CASE("reducing nothing gives the identity", "[reduce]") {
  const NDArray x = filled({2, 0}, 0);
  CHECK_SAME(run("reduce_sum", {x}, "axes=1"), filled({2}, 0));
  CHECK_SAME(run("reduce_prod", {x}, "axes=1"), filled({2}, 1));
  CHECK_SAME(run("reduce_max", {x}, "axes=1"), filled({2}, -kInf));
  CHECK_SAME(run("reduce_norm_max", {x}), filled({}, 0));
  CHECK_SAME(run("reduce_mean", {x}), filled({}, kNan));
  CHECK_SAME(run("reduce_variance", {x}), filled({}, kNan));
  CHECK_SAME(run("reduce_max", {x.cast(DataType::INT8)}), NDArray::scalar<std::int8_t>(-128));
  CHECK_SAME(run("reduce_max", {x.cast(DataType::BOOL)}), NDArray::scalar(false));
  CHECK_SAME(run("reduce_all", {x}), NDArray::scalar(true));
  CHECK(run("reduce_sum", {x}, "axes=0").shape() == Shape{0});
  CHECK_ERROR(run("argmax", {x}, "axes=1"), "[2, 0]", "empty");
}

TEST_CASE("NaN wins a max wherever it lies, and ties go to the first", "[reduce]") {
  onEachSimdTarget([] {
    for (int64_t position = 0; position < 83; position += 2) {
      NDArray x = counting({83});
      x.p(position, kNan);
      const NDArray columns = x.reshape({83, 1}).broadcastTo({83, 3}).dup();
      CHECK_SAME(run("reduce_max", {x}), filled({}, kNan));
      CHECK_SAME(run("reduce_min", {columns}, "axes=0"), filled({3}, kNan));
      CHECK_SAME(run("argmin", {x}), longs({}, {position}));
      CHECK_SAME(run("argmax", {columns}, "axes=0"), filled({3}, static_cast<double>(position), DataType::INT64));
    }
  });
  const NDArray ties = floats({2, 3}, {5, 1, 5, -kInf, -kInf, -kInf});
  CHECK_SAME(run("argmax", {ties}, "axes=1"), longs({2}, {0, 0}));
  CHECK_SAME(run("argmax", {ties}, "axes=1 last_index=true"), longs({2}, {2, 2}));
  CHECK_SAME(run("reduce_all", {floats({2}, {kNan, 0})}), NDArray::scalar(false));
}

TEST_CASE("sums stay accurate, and integers exact", "[reduce]") {
  const NDArray tenths = filled({1 << 18, 2}, 0.1F);
  CHECK_SAME(run("reduce_mean", {tenths}), filled({}, 0.1F), 2e-6);
  CHECK_SAME(run("reduce_mean", {tenths}, "axes=0"), filled({2}, 0.1F), 2e-6);
  CHECK_SAME(run("reduce_sum", {filled({5000}, 1, DataType::HALF)}), filled({}, 5000, DataType::HALF));
  CHECK_SAME(run("reduce_variance", {floats({2}, {1e6F, 1e6F + 2})}), filled({}, 1));
  constexpr int64_t kLarge = int64_t{1} << 60;
  CHECK(run("reduce_sum", {longs({2}, {kLarge, 1})}).e<int64_t>(0) == kLarge + 1);
  CHECK(run("argmax", {longs({2}, {kLarge, kLarge + 1})}).e<int64_t>(0) == 1);
  CHECK_SAME(run("reduce_mean", {longs({2}, {1, 2})}), filled({}, 1.5));
}

TEST_CASE("reductions agree with the reference over any axes, on any threads and device", "[reduce][cuda]") {
  Random random(2);
  for (int trial = 0; trial < 120; ++trial) {
    Shape shape = random.dims(static_cast<int>(random.between(1, 4)), 1, 4);
    shape[random.between(0, shape.size() - 1)] = random.pick<int64_t>({19, 70, shape.size() > 2 ? 300 : 4500});
    if (trial % 40 == 0) shape = {3, 20, 1100};
    std::string args = "empty_axes_reduce_nothing=true axes=";
    for (int axis = 0; axis < shape.size(); ++axis) args += random.flip() ? std::to_string(axis) + "," : "";
    const NDArray values = random.array(
        shape, random.pick({DataType::FLOAT32, DataType::DOUBLE, DataType::INT16, DataType::INT8, DataType::INT64}));
    const NDArray x = random.flip() ? values : values.transpose();
    const char* op = random.pick({"reduce_sum", "reduce_max", "reduce_min", "reduce_norm1", "reduce_norm2",
                                  "reduce_norm_max", "reduce_stdev", "argmax"});
    CAPTURE(op, x.spec(), args);
    const NDArray want = run(op, {x}, args, {.kernels = Kernels::reference});
    onEachSimdTarget([&] { CHECK_SAME(run(op, {x}, args), want, 1e-4); });
    CHECK_SAME(executeOnGpu(op, {x}, args), want, 1e-4);
    CHECK_SAME(run(op, {x}, args, {.threads = 3}), run(op, {x}, args, {.threads = 1}));
  }
}
