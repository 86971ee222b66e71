// Matrix products, and the layers that are built on them and on the two engines.

#include <cmath>

#include "helpers/cpu/gemm.h"
#include "support/device.h"
#include "support/testing.h"

using namespace nd4j;
using namespace nd4j::testing;

namespace {

constexpr LaunchContext kReference{.kernels = Kernels::reference};

NDArray run(std::string_view op, Inputs inputs, std::string_view args = "", const LaunchContext& launch = {}) {
  return execute(op, inputs, NamedArgs::parse(args), launch)[0];
}

}  // namespace

TEST_CASE("matmul follows NumPy for every pair of ranks", "[matmul]") {
  const NDArray a = counting({2, 3});
  const NDArray b = counting({3, 2});
  const NDArray v = floats({3}, {1, 2, 3});
  CHECK_SAME(run("matmul", {a, b}), floats({2, 2}, {10, 13, 28, 40}));
  CHECK_SAME(run("matmul", {v, v}), floats({}, {14}));
  CHECK_SAME(run("matmul", {a, v}), floats({2}, {8, 26}));
  CHECK_SAME(run("matmul", {v, b}), floats({2}, {16, 22}));
  CHECK_SAME(run("matmul", {v, counting({2, 3, 2})}), floats({2, 2}, {16, 22, 52, 58}));
  CHECK_SAME(run("matmul", {counting({2, 1, 1, 3}), counting({2, 3, 1})}), floats({2, 2, 1, 1}, {5, 14, 14, 50}));
  CHECK_SAME(run("matmul", {a, a}, "transpose_b=true"), floats({2, 2}, {5, 14, 14, 50}));
  CHECK_SAME(run("matmul", {b, b}, "transpose_a=true"), floats({2, 2}, {20, 26, 26, 35}));
  CHECK_SAME(run("matmul", {a, b}, "transpose_result=true"), floats({2, 2}, {10, 28, 13, 40}));
  CHECK_SAME(run("matmul", {a, b, floats({2, 1}, {1, 2})}, "alpha=2 beta=10"), floats({2, 2}, {30, 36, 76, 100}));
  CHECK_SAME(run("matmul", {filled({2, 0}, 0), filled({0, 3}, 0)}), filled({2, 3}, 0));
  constexpr int64_t kOdd = (int64_t{1} << 30) + 1;
  CHECK(run("matmul", {longs({1}, {kOdd}), longs({1}, {kOdd})}).e<int64_t>(0) == kOdd * kOdd);

  CHECK_ERROR(run("matmul", {a, a}), "3 columns", "2 rows");
  CHECK_ERROR(run("matmul", {counting({2, 1, 1}), counting({3, 1, 1})}), "broadcast");
  CHECK_ERROR(run("matmul", {a, filled({}, 1)}), "needs an axis");
  CHECK_ERROR(run("matmul", {a, b, v}, "beta=1"), "cannot broadcast [3] to [2, 2]");
  CHECK_ERROR(run("matmul", {a, b, filled({}, 1)}), "beta is 0");
  CHECK_ERROR(run("matmul", {longs({1}, {1}), longs({1}, {1})}, "alpha=0.5"), "whole numbers");
}

TEST_CASE("matmul agrees with the reference in any layout, on any threads and device", "[matmul][cuda]") {
  Random random(3);
  for (int trial = 0; trial < 80; ++trial) {
    const DataType type = random.pick({DataType::FLOAT32, DataType::DOUBLE});
    const auto factor = [&](int64_t rows, int64_t columns) {
      const int64_t batch = random.pick<int64_t>({1, 1, 3});
      const NDArray stack =
          random.flip() ? random.array({batch, rows, 2 * columns}, type).slice(2, 0, columns, random.between(1, 2))
                        : random.array({batch, columns, rows}, type).permute({0, 2, 1});
      return batch == 1 ? stack.reshape({rows, columns}) : stack;
    };
    const Dims sizes = trial < 3 ? std::array{Dims{150, 60, 130}, Dims{1, 300, 400}, Dims{400, 300, 1}}[trial]
                                 : Dims{random.pick({1, 2, 19}), random.pick({1, 3, 17}), random.pick({1, 5, 33})};
    const std::vector inputs{factor(sizes[0], sizes[1]), factor(sizes[1], sizes[2]), random.array({sizes[2]}, type)};
    CAPTURE(inputs[0].spec(), inputs[0].strides(), inputs[1].spec(), inputs[1].strides());
    const auto check = [](const std::vector<NDArray>& operands, const char* args) {
      const NDArray got = run("matmul", operands, args, {.threads = 1});
      CHECK_SAME(got, run("matmul", operands, args, kReference), 1e-5);
      CHECK_SAME(run("matmul", operands, args, {.threads = 3}), got);
      CHECK_SAME(executeOnGpu("matmul", operands, args), got, 1e-5);
    };
    check(inputs, "alpha=0.5 beta=2");
    check(inputs, "beta=2");
    check({inputs[0], inputs[1]}, "");
  }
}

TEST_CASE("gemm refuses what BLAS cannot take", "[matmul]") {
  float cell = 0;
  CHECK_ERROR(cpu::gemm(cpu::Gemm<float>{2, 1, 1, {&cell, int64_t{1} << 31}, {&cell, 1}, &cell, 1}), "2147483648");
  CHECK_ERROR(cpu::gemm(cpu::Gemm<float>{2, 1, 2, {&cell, 1}, {&cell, 1}, &cell, 1}), "cannot be 1 apart");
}

TEST_CASE("dense layers add a bias to each row", "[layers]") {
  const NDArray x = counting({2, 3});
  const NDArray bias = floats({2}, {-20, 1});
  CHECK_SAME(run("xw_plus_b", {x, counting({3, 2}), bias}), floats({2, 2}, {-10, 14, 8, 41}));
  CHECK_SAME(run("xw_plus_b", {x, x, bias}, "transpose_w=true"), floats({2, 2}, {-15, 15, -6, 51}));
  CHECK_SAME(run("relu_layer", {x, counting({3, 2}), bias}), floats({2, 2}, {0, 14, 8, 41}));
  CHECK_ERROR(run("xw_plus_b", {x, counting({3, 4}), bias}), "b must be [4]");
  CHECK_ERROR(run("relu_layer", {bias, x, bias}), "matrices");
}

TEST_CASE("softmax neither overflows nor underflows", "[layers]") {
  const NDArray x = floats({3, 2}, {1000, 1000, 0, 200, -kInf, -3});
  const NDArray want = floats({3, 2}, {0.5, 0.5, 0, 1, 0, 1});
  const NDArray wantLog = floats({3, 2}, {-std::log(2.0F), -std::log(2.0F), -200, 0, -kInf, 0});
  onEachSimdTarget([&] {
    CHECK_SAME(run("softmax", {x}), want, 1e-6);
    CHECK_SAME(run("softmax", {x.transpose()}, "axis=0"), want.transpose(), 1e-6);
    CHECK_SAME(run("log_softmax", {x}), wantLog, 1e-8);
    CHECK_SAME(run("log_softmax", {x.transpose()}, "axis=0"), wantLog.transpose(), 1e-8);
    CHECK_SAME(run("softmax", {floats({2, 2}, {kNan, 1, 1, kNan})}), filled({2, 2}, kNan));
    for (const Shape& shape : {Shape{3, 2100}, Shape{150, 3}, Shape{2, 67, 31}, Shape{300, 32}, Shape{20, 150}}) {
      NDArray noise = Random(4).array(shape);
      noise.p(7, kNan);
      for (const char* op : {"softmax", "log_softmax"}) {
        for (const char* axis : {"axis=-1", "axis=-2"})
          CHECK_SAME(run(op, {noise}, axis), run(op, {noise}, axis, kReference), 1e-5);
      }
    }
  });
  CHECK_ERROR(run("softmax", {x}, "axis=2"), "no axis 2");
}

TEST_CASE("per-channel parameters apply along their axis", "[layers]") {
  const NDArray x = floats({1, 2, 2}, {-1, 3, -5, 7});
  const NDArray p = floats({2}, {1, 3});
  const NDArray variance = floats({2}, {3, 15});
  CHECK_SAME(run("biasadd", {x, p}), floats({1, 2, 2}, {0, 6, -4, 10}));
  CHECK_SAME(run("biasadd", {x, p}, "nchw=true"), floats({1, 2, 2}, {0, 4, -2, 10}));
  CHECK_SAME(run("prelu", {x, p}), floats({1, 2, 2}, {-1, 3, -5, 7}));
  CHECK_SAME(run("prelu", {x, p}, "shared_axes=2"), floats({1, 2, 2}, {-1, 3, -15, 7}));
  CHECK_SAME(run("batchnorm", {x, p, variance, p, variance}, "axes=1 epsilon=1"), floats({1, 2, 2}, {2, 4, 9, 18}));
  CHECK_SAME(run("batchnorm", {x, p, variance, p}, "apply_gamma=false epsilon=1"), floats({1, 2, 2}, {0, 3, -2, 4}));
  CHECK_SAME(run("batchnorm", {x, x, filled({1, 2, 2}, 1)}, "iargs=0,0,1,2 targs=0"), filled({1, 2, 2}, 0));
  CHECK_SAME(run("dropout", {x}, "targs=0.1"), x);

  const NDArray three = filled({3}, 1);
  CHECK_ERROR(run("biasadd", {x, three}), "must be [2]", "[3]");
  CHECK_ERROR(run("prelu", {x, three}), "alpha must be [2, 2]");
  CHECK_ERROR(run("prelu", {x, p}, "shared_axes=3"), "from 1 to 2");
  CHECK_ERROR(run("batchnorm", {x, p, variance}), "need 5 inputs");
  CHECK_ERROR(run("batchnorm", {x, p, three, p, p}), "input 2 must be [2]");
}

TEST_CASE("lrn sums squares over a window of channels", "[layers]") {
  const NDArray x = floats({1, 3}, {1, 2, 3});
  const std::string scaling = "bias=1 alpha=2 beta=1 ";
  CHECK_SAME(run("lrn", {x}, scaling + "radius=1"), floats({1, 3}, {1 / 11.0F, 2 / 29.0F, 3 / 27.0F}), 1e-6);
  CHECK_SAME(run("lrn", {x}, scaling + "radius=9223372036854775807"), floats({1, 3}, {1 / 29.0F, 2 / 29.0F, 3 / 29.0F}),
             1e-6);
  CHECK_SAME(run("lrn", {x.transpose()}, scaling + "radius=0 radius_after=1 axis=0"),
             floats({3, 1}, {1 / 11.0F, 2 / 27.0F, 3 / 19.0F}), 1e-6);
}
