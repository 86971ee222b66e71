#include "helpers/elementwise.h"

#include <cmath>
#include <sstream>

#include "support/device.h"
#include "support/testing.h"

using namespace nd4j;
using namespace nd4j::testing;

namespace {

constexpr LaunchContext kReference{.kernels = Kernels::reference};

NDArray run(std::string_view op, Inputs inputs, const NamedArgs& args = {}) { return execute(op, inputs, args)[0]; }

NDArray apply(Rule rule, const std::array<NDArray, 3>& terms, NDArray y, const LaunchContext& launch) {
  if (arityOf(rule) == 1) helpers::elementwise(launch, rule, {terms[0]}, y);
  if (arityOf(rule) == 2) helpers::elementwise(launch, rule, {terms[0], terms[1]}, y);
  if (arityOf(rule) == 3) helpers::elementwise(launch, rule, {terms[0], terms[1], terms[2]}, y);
  return y;
}

/// Every magnitude that a double has, the edges of exp's range, and the halves that rounding must settle.
NDArray hardArguments(DataType type) {
  std::vector<double> values{0, kInf, kNan, 88.7, 88.8, 103.9, 709.7, 709.8, 745, 0.49999997, 8388607.5, 1e-44, 1e-320};
  for (int step = 1; step < 160; ++step) values.push_back(step / 16.0);
  for (int exponent = -1020; exponent < 1024; exponent += std::abs(exponent) < 130 ? 1 : 29)
    values.push_back(std::ldexp(1.3, exponent));
  for (std::size_t index = values.size(); index-- > 0;) values.push_back(-values[index]);
  return NDArray::of<double>({std::ssize(values)}, values).cast(type);
}

/// The first argument at which `got` is not within a few roundings of `want`, or "".
std::string firstMiss(const NDArray& arguments, const NDArray& got, const NDArray& want, double absolute) {
  const double relative = got.dataType() == DataType::FLOAT32 ? 1e-6 : 2e-15;
  for (int64_t index = 0; index < got.lengthOf(); ++index) {
    const auto [a, b] = std::pair(got.e<double>(index), want.e<double>(index));
    if (a == b || (std::isnan(a) && std::isnan(b))) continue;
    if (std::isfinite(b) && std::abs(a - b) <= relative * (std::abs(b) + absolute)) continue;
    return (std::ostringstream() << "at " << arguments.e<double>(index) << ": " << a << " is off by " << a - b).str();
  }
  return "";
}

/// Random values in a random layout that broadcast to `shape`, or have just that shape.
NDArray awkwardArray(Random& random, Shape shape, DataType type, bool mayBroadcast) {
  if (mayBroadcast && random.flip()) {
    shape = shape.slice(static_cast<int>(random.between(0, shape.size())), shape.size());
    for (int64_t& size : shape) size = random.flip() ? size : 1;
  }
  if (shape.empty() || random.flip()) return random.array(shape, type);
  if (random.flip()) {
    std::ranges::reverse(shape);
    return random.array(shape, type).transpose();
  }
  const int64_t axis = random.between(0, shape.size() - 1);
  const int64_t size = std::exchange(shape[axis], 2 * shape[axis]);
  return random.array(shape, type).slice(axis, size - 1, size, random.pick<int64_t>({-1, 1}));
}

}  // namespace

TEST_CASE("unary ops give PyTorch's values", "[elementwise]") {
  struct Case {
    std::string op;
    std::string args;
    std::vector<float> want;
  };
  const NDArray x = floats({5}, {-2.5, -0.5, 0, 1.5, 7});
  // clang-format off
  const std::vector<Case> cases{
      {"abs", "", {2.5, 0.5, 0, 1.5, 7}},
      {"sign", "", {-1, -1, 0, 1, 1}},
      {"neg", "", {2.5, 0.5, 0, -1.5, -7}},
      {"square", "", {6.25, 0.25, 0, 2.25, 49}},
      {"cube", "", {-15.625, -0.125, 0, 3.375, 343}},
      {"reciprocal", "", {-0.4, -2, kInf, 0.66666667, 0.14285714}},
      {"rint", "", {-2, 0, 0, 2, 7}},
      {"round", "", {-3, -1, 0, 2, 7}},
      {"ceil", "", {-2, 0, 0, 2, 7}},
      {"floor", "", {-3, -1, 0, 1, 7}},
      {"sqrt", "", {kNan, kNan, 0, 1.2247449, 2.6457513}},
      {"rsqrt", "", {kNan, kNan, kInf, 0.81649658, 0.37796447}},
      {"exp", "", {0.082084999, 0.60653066, 1, 4.4816891, 1096.6332}},
      {"log", "", {kNan, kNan, -kInf, 0.40546511, 1.9459101}},
      {"log1p", "", {kNan, -0.69314718, 0, 0.91629073, 2.0794415}},
      {"erf", "", {-0.99959305, -0.52049988, 0, 0.96610515, 1}},
      {"relu", "cutoff=1", {1, 1, 1, 1.5, 7}},
      {"relu6", "", {0, 0, 0, 1.5, 6}},
      {"lrelu", "", {-0.025, -0.005, 0, 1.5, 7}},
      {"thresholdedrelu", "cutoff=1.5", {0, 0, 0, 0, 7}},
      {"step", "", {0, 0, 0, 1, 1}},
      {"hardtanh", "", {-1, -0.5, 0, 1, 1}},
      {"hardsigmoid", "alpha=0.16666667", {0.083333333, 0.41666667, 0.5, 0.75, 1}},
      {"clipbyvalue", "min=3 max=2", {2, 2, 2, 2, 2}},
      {"sigmoid", "", {0.07585818, 0.37754067, 0.5, 0.81757448, 0.99908895}},
      {"tanh", "", {-0.9866143, -0.46211716, 0, 0.90514825, 0.99999834}},
      {"softplus", "", {0.078889734, 0.47407698, 0.69314718, 1.7014133, 7.0009115}},
      {"softsign", "", {-0.71428571, -0.33333333, 0, 0.6, 0.875}},
      {"swish", "", {-0.18964545, -0.18877033, 0, 1.2263617, 6.9936226}},
      {"hardswish", "", {-0.20833333, -0.20833333, 0, 1.125, 7}},
      {"mish", "", {-0.1968162, -0.22074377, 0, 1.4033783, 6.9999884}},
      {"selu", "", {-1.6137858, -0.69175819, 0, 1.5760515, 7.3549069}},
      {"elu", "alpha=2", {-1.83583, -0.78693868, 0, 1.5, 7}},
      {"gelu", "", {-0.015524163, -0.15426877, 0, 1.3997892, 7}},
      {"gelu", "approximation=tanh", {-0.015084266, -0.15428599, 0, 1.3995716, 7}},
      {"gelu", "approximation=sigmoid", {-0.034986165, -0.14961156, 0, 1.3916622, 6.9999531}},
      {"precise_gelu", "", {-0.045335632, -0.1552372, 0, 1.3745685, 6.9999061}},
  };
  // clang-format on
  for (const auto& [op, args, want] : cases) {
    CAPTURE(op, args);
    CHECK_SAME(run(op, {x}, NamedArgs::parse(args)), NDArray::of<float>({5}, want), 1e-6);
  }
}

TEST_CASE("vector rules are accurate over the whole range", "[elementwise]") {
  for (const DataType type : {DataType::FLOAT32, DataType::DOUBLE}) {
    const NDArray x = hardArguments(type);
    const std::array terms{x, filled({}, 0.75, type), filled({}, 2, type)};
    for (int number = 0; number < kRuleCount; ++number) {
      const auto rule = static_cast<Rule>(number);
      const NDArray want = apply(rule, terms, NDArray::zeros(x.spec()), kReference);
      // These round an exponent or a difference first, so only their absolute error is small near 0.
      const bool isLoose =
          rule == Rule::gelu || rule == Rule::geluTanh || rule == Rule::hardSigmoid || rule == Rule::multiplyAdd;
      const double absolute = isLoose ? 1 : type == DataType::FLOAT32 ? 1e-30 : 1e-290;
      CAPTURE(number, nameOf(type));
      onEachSimdTarget([&] {
        CHECK_THAT(firstMiss(x, apply(rule, terms, NDArray::zeros(x.spec()), {}), want, absolute),
                   Catch::Matchers::Equals(""));
      });
    }
  }
}

TEST_CASE("powers of negative, zero and infinite numbers are the C library's", "[elementwise]") {
  const NDArray bases = floats({12, 1}, {-kInf, -3, -1, -0.5, -0.0F, 0, 1e-40F, 0.3F, 1, 1.0001F, kInf, kNan});
  const NDArray exponents = floats({13}, {-kInf, -40, -3, -0.5, 0, 0.5, 1, 2, 3, 77, 1e5F, kInf, kNan});
  const NDArray want = execute("pow", {bases, exponents}, {}, kReference)[0];
  onEachSimdTarget(
      [&] { CHECK_THAT(firstMiss(want, run("pow", {bases, exponents}), want, 1e-38), Catch::Matchers::Equals("")); });
}

TEST_CASE("integers of one type wrap around in their own width", "[elementwise]") {
  Random random(1);
  for (const DataType type : {DataType::INT8, DataType::UINT16, DataType::INT32, DataType::UINT64}) {
    const auto draw = [&](bool mayBroadcast) {
      const NDArray digits = awkwardArray(random, {5, 37}, DataType::INT64, mayBroadcast);
      return execute("multiply", {digits, longs({}, {123456789})}, {}, kReference)[0].cast(type);
    };
    for (const char* op : {"add", "subtract", "multiply", "maximum", "minimum"}) {
      CAPTURE(op, nameOf(type));
      const std::vector<NDArray> terms{draw(true), draw(true)};
      CHECK_SAME(run(op, terms), execute(op, terms, {}, kReference)[0]);
    }
  }
}

TEST_CASE("activations reach their limits, and keep NaN", "[elementwise]") {
  const NDArray x = floats({5}, {-kInf, -1e30F, kNan, 1e30F, kInf});
  for (const char* op : {"relu", "softplus", "swish", "hardswish", "mish", "gelu", "precise_gelu"}) {
    CAPTURE(op);
    CHECK_SAME(run(op, {x}), floats({5}, {0, 0, kNan, 1e30F, kInf}));
  }
  for (const char* op : {"tanh", "erf", "softsign", "hardtanh", "sign"}) {
    CAPTURE(op);
    CHECK_SAME(run(op, {x}), floats({5}, {-1, -1, kNan, 1, 1}));
  }
  CHECK_SAME(run("sigmoid", {x}), floats({5}, {0, 0, kNan, 1, 1}));
  CHECK_SAME(run("relu6", {x}), floats({5}, {0, 0, kNan, 6, 6}));
  CHECK_SAME(run("exp", {x}), floats({5}, {0, 0, kNan, kInf, kInf}));
  CHECK_SAME(run("log", {floats({4}, {-1, 0, 1, kInf})}), floats({4}, {kNan, -kInf, 0, kInf}));
  for (const char* op : {"maximum", "minimum"}) {
    CHECK_SAME(run(op, {floats({2}, {kNan, 1}), floats({2}, {1, kNan})}), floats({2}, {kNan, kNan}));
  }
}

TEST_CASE("tiles and CUDA kernels agree with the reference for any shapes, strides and types", "[elementwise][cuda]") {
  Random random(1);
  for (int trial = 0; trial < 300; ++trial) {
    Shape shape = random.dims(static_cast<int>(random.between(0, 3)), 1, 5);
    if (!shape.empty())
      shape[random.between(0, shape.size() - 1)] = random.pick<int64_t>({17, 64, 70, shape.size() < 3 ? 1100 : 33});
    if (trial % 60 == 0) shape = {2, 9000};
    const auto anyType = [&] {
      return random.pick({DataType::FLOAT32, DataType::FLOAT32, DataType::DOUBLE, DataType::HALF, DataType::INT8});
    };
    const Rule rule = random.pick({Rule::negate, Rule::subtract, Rule::greater, Rule::clip});
    const NDArray y = awkwardArray(random, shape, anyType(), false);
    std::array<NDArray, 3> terms;
    for (NDArray& term : terms) term = awkwardArray(random, shape, anyType(), true);
    if (random.between(0, 3) == 0) terms[0] = y;
    CAPTURE(trial, y.spec(), y.strides(), terms[0].strides(), terms[1].strides());
    const NDArray want = apply(rule, terms, NDArray::zeros(y.spec()), kReference);
    const NDArray moved = onGpu(y);
    const NDArray first = terms[0].address() == y.address() ? moved : onGpu(terms[0]);
    CHECK_SAME(onHost(apply(rule, {first, onGpu(terms[1]), onGpu(terms[2])}, moved, gpu())), want);
    CHECK_SAME(apply(rule, terms, y, {.threads = 3}), want);
  }
}

TEST_CASE("binary ops broadcast, and keep the first input's type", "[elementwise]") {
  const NDArray a = floats({2, 1}, {2, 8});
  const NDArray b = longs({3}, {1, 2, 4});
  CHECK_SAME(run("add", {a, b}), floats({2, 3}, {3, 4, 6, 9, 10, 12}));
  CHECK_SAME(run("subtract", {a, b}), floats({2, 3}, {1, 0, -2, 7, 6, 4}));
  CHECK_SAME(run("reversesubtract", {a, b}), floats({2, 3}, {-1, 0, 2, -7, -6, -4}));
  CHECK_SAME(run("multiply", {a, b}), floats({2, 3}, {2, 4, 8, 8, 16, 32}));
  CHECK_SAME(run("divide", {a, b}), floats({2, 3}, {2, 1, 0.5, 8, 4, 2}));
  CHECK_SAME(run("reversedivide", {a, b}), floats({2, 3}, {0.5, 1, 2, 0.125, 0.25, 0.5}));
  CHECK_SAME(run("squaredsubtract", {a, b}), floats({2, 3}, {1, 0, 4, 49, 36, 16}));
  CHECK_SAME(run("pow", {a, b}), floats({2, 3}, {2, 4, 16, 8, 64, 4096}));
  CHECK_SAME(run("pow", {a, filled({1, 1, 1}, 2)}), floats({1, 2, 1}, {4, 64}));
  CHECK_SAME(run("mergeadd", {a, b, a}), floats({2, 3}, {5, 6, 8, 17, 18, 20}));
  CHECK_SAME(run("multiply", {b, filled({}, 0.75)}), longs({3}, {0, 1, 3}));
  CHECK_SAME(run("clipbyvalue", {b, filled({}, 2)}, {{"max", 3}}), longs({3}, {2, 2, 3}));
  CHECK(run("add", {filled({0, 1}, 0), b}).shape() == Shape{0, 3});

  const auto compare = [&](const char* op) {
    return run(op, {floats({4}, {1, 2, 3, kNan}), filled({}, 2)}).asVectorT<int>();
  };
  CHECK(compare("less") == std::vector{1, 0, 0, 0});
  CHECK(compare("less_equal") == std::vector{1, 1, 0, 0});
  CHECK(compare("greater") == std::vector{0, 0, 1, 0});
  CHECK(compare("greater_equal") == std::vector{0, 1, 1, 0});
  CHECK(compare("equals") == std::vector{0, 1, 0, 0});
  CHECK(compare("not_equals") == std::vector{1, 0, 1, 1});

  CHECK_ERROR(run("add", {b, filled({2}, 0)}), "add", "[3]", "[2]", "broadcast");
  CHECK_ERROR(run("clipbyvalue", {b, a}), "must broadcast to x's shape [3]");
  CHECK_ERROR(run("exp", {b}), "float32", "int64");
}

TEST_CASE("integer arithmetic is exact, wraps around and never traps", "[elementwise]") {
  constexpr int64_t kLowest = std::numeric_limits<int64_t>::lowest();
  constexpr int64_t kHighest = std::numeric_limits<int64_t>::max();
  CHECK_SAME(run("divide", {longs({4}, {7, -7, 7, kLowest}), longs({4}, {2, 2, 0, -1})}),
             longs({4}, {3, -3, 0, kLowest}));
  CHECK(run("add", {longs({2}, {kHighest, kHighest - 2}), longs({}, {1})}).asVectorT<int64_t>() ==
        std::vector{kLowest, kHighest - 1});
  CHECK_SAME(run("abs", {longs({2}, {kLowest, -3})}), longs({2}, {kLowest, 3}));
  CHECK_SAME(run("pow", {longs({5}, {3, 2, -1, 0, 2}), longs({5}, {4, -1, -3, 0, 64})}), longs({5}, {81, 0, -1, 1, 0}));
  const NDArray bytes = NDArray::of<std::uint8_t>({2}, {200, 3});
  CHECK_SAME(run("multiply", {bytes, bytes}), NDArray::of<std::uint8_t>({2}, {64, 9}));
  const NDArray huge = NDArray::scalar(std::numeric_limits<std::uint64_t>::max());
  CHECK(run("divide", {huge, huge}).e<int>(0) == 1);
  CHECK(run("clipbyvalue", {longs({2}, {kLowest, kHighest})}).asVectorT<int64_t>() == std::vector{kLowest, kHighest});
}
