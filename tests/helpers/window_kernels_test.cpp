// Seeded random geometry: every vector kernel, on every SIMD target, and every CUDA kernel, against the reference.

#include "support/device.h"
#include "support/testing.h"

using namespace nd4j;
using namespace nd4j::testing;

namespace {

void checkAgainstReference(const std::string& op, const std::vector<NDArray>& inputs, const NamedArgs& named) {
  const OpDescriptor& descriptor = getOp(op);
  const OpArgs args = descriptor.pack(named);
  INFO(descriptor.toString(args) << " on " << toString(inputs[0].spec()));
  const std::vector<NDArray> want = execute(descriptor, inputs, args, {.kernels = Kernels::reference});
  const auto check = [&](const std::vector<NDArray>& got) {
    for (std::size_t i = 0; i < want.size(); ++i)
      CHECK_SAME(got[i], want[i], want[i].dataType() == DataType::DOUBLE ? 1e-12 : 1e-5);
  };
  onEachSimdTarget([&] { check(execute(descriptor, inputs, args, {.kernels = Kernels::vector})); });
  INFO("on the GPU");
  check(executeOnGpu(descriptor, inputs, args));
}

void checkWithGradient(Random& random, const std::string& op, std::vector<NDArray> inputs, const NamedArgs& args) {
  checkAgainstReference(op, inputs, args);
  const ArraySpec y = inferShapes(getOp(op), inputs, getOp(op).pack(args))[0];
  inputs.push_back(random.array(y.shape, y.type));
  checkAgainstReference(op + "_bp", inputs, args);
}

struct Case {
  NDArray x;
  NamedArgs window = {};
  Dims size;
  bool channelsLast;
};

Case drawCase(Random& random, bool anyLayout = true) {
  const int rank = static_cast<int>(random.between(1, 3));
  Case drawn{.x = {}, .size = {}, .channelsLast = anyLayout && random.flip()};
  Dims kernel;
  Dims strides;
  Dims dilations;
  Dims before;
  Dims after;
  for (int axis = 0; axis < rank; ++axis) {
    const bool isWidth = axis == rank - 1;
    const int64_t size = random.between(1, rank == 1 ? 300 : isWidth && rank == 2 ? 70 : rank == 2 ? 20 : 9);
    const bool isLarge = random.between(0, 5) == 0;
    drawn.size.push_back(size);
    kernel.push_back(random.between(1, isLarge ? std::min<int64_t>(size, 40) : 4));
    strides.push_back(isLarge ? random.between(1, 20) : random.pick({1, 1, 2, 2, 3, 4}));
    dilations.push_back(random.pick({1, 1, 1, 2, 3}));
    const int64_t reach = (kernel.back() - 1) * dilations.back() + 1;
    before.push_back(random.between(0, std::min<int64_t>(reach + 1, 5)));
    after.push_back(std::max(random.flip() ? reach - 1 - before.back() : 0, std::max<int64_t>(reach - size, 0)));
  }
  const Dims batch{random.between(1, 2)};
  const Dims channels{drawn.channelsLast ? random.pick({1, 2, 3, 8, 9, 16, 35, 70}) : random.between(1, 5)};
  drawn.x = random.array(drawn.channelsLast ? batch + drawn.size + channels : batch + channels + drawn.size,
                         random.pick({DataType::FLOAT32, DataType::FLOAT32, DataType::DOUBLE}));
  drawn.window = {{"kernel", kernel},
                  {"strides", strides},
                  {"dilations", dilations},
                  {"pads", before + after},
                  {"ceil_mode", random.flip()}};
  if (drawn.channelsLast) drawn.window.emplace_back("layout", "channels_last");
  return drawn;
}

NamedArgs with(NamedArgs args, const NamedArg& more) {
  args.push_back(more);
  return args;
}

/// Ties, infinities and NaN.
NDArray roughened(Random& random, const NDArray& x) {
  NDArray rough = x.cast(DataType::INT32).cast(x.dataType());
  for (int64_t n = 0; n < x.lengthOf() / 16; ++n)
    rough.p(random.between(0, x.lengthOf() - 1), random.pick({kNan, kInf, -kInf, -kInf}));
  return rough;
}

constexpr unsigned kCases = 150;

}  // namespace

TEST_CASE("Max pooling kernels match the reference", "[kernels][cuda]") {
  for (unsigned seed = 0; seed < kCases; ++seed) {
    Random random(seed);
    const Case drawn = drawCase(random);
    const NDArray x = random.flip() ? roughened(random, drawn.x) : drawn.x;
    checkWithGradient(random, "max_pool", {x}, drawn.window);

    const NamedArgs indexed =
        with(drawn.window, {"indices", random.pick({"plane", "plane", "flat", "flat_column_major", "image"})});
    checkAgainstReference("max_pool", {x}, indexed);
    const std::vector<NDArray> pooled = execute("max_pool", {x}, indexed);
    const NDArray dy = random.array(pooled[0].shape(), x.dataType());
    checkAgainstReference("max_pool_bp", {x, dy, pooled[1]}, indexed);
    CHECK_SAME(execute("max_pool_bp", {x, dy, pooled[1]}, indexed)[0], execute("max_pool_bp", {x, dy}, indexed)[0],
               1e-5);
  }
}

TEST_CASE("Average and Lp pooling kernels match the reference", "[kernels][cuda]") {
  for (unsigned seed = 0; seed < kCases; ++seed) {
    Random random(seed);
    const Case drawn = drawCase(random);
    const NamedArgs average = with(drawn.window, {"count_include_pad", random.flip()});
    checkWithGradient(random, "avg_pool", {drawn.x}, average);
    checkAgainstReference("avg_pool", {roughened(random, drawn.x)}, average);
    checkWithGradient(random, "lp_pool", {drawn.x},
                      with(drawn.window, {"p", random.pick({1.0, 2.0, 2.0, 3.0, 1.5, 4.0})}));
  }
}

TEST_CASE("Global and adaptive pooling kernels match the reference", "[kernels][cuda]") {
  for (unsigned seed = 0; seed < kCases / 2; ++seed) {
    Random random(seed);
    const Case drawn = drawCase(random);
    const NamedArgs layout{{"layout", drawn.channelsLast ? "channels_last" : "channels_first"}};
    const NamedArgs adaptive = with(layout, {"output_size", random.dims(drawn.size.size(), 1, 9)});
    checkWithGradient(random, "global_max_pool", {roughened(random, drawn.x)}, layout);
    checkWithGradient(random, random.pick({"global_max_pool", "global_avg_pool", "global_lp_pool"}), {drawn.x}, layout);
    checkWithGradient(random, "adaptive_max_pool", {roughened(random, drawn.x)}, adaptive);
    checkWithGradient(random, "adaptive_avg_pool", {drawn.x}, adaptive);
  }
}

TEST_CASE("Column kernels match the reference", "[kernels][cuda]") {
  for (unsigned seed = 0; seed < kCases; ++seed) {
    Random random(seed);
    const Case drawn = drawCase(random, false);
    checkWithGradient(random, "unfold", {drawn.x}, drawn.window);
  }
}

TEST_CASE("Padding kernels match the reference", "[kernels][cuda]") {
  for (unsigned seed = 0; seed < kCases; ++seed) {
    Random random(seed);
    const int rank = static_cast<int>(random.between(1, 4));
    const Shape shape = random.dims(rank - 1, 3, 6) + random.dims(1, 5, random.flip() ? 8 : 40);
    NDArray paddings = NDArray::zeros({DataType::INT64, {rank, 2}});
    for (int axis = 0; axis < rank; ++axis) {
      for (int side = random.flip() ? 0 : 2; side < 2; ++side)
        paddings.p(2 * axis + side, random.between(-1, axis == rank - 1 && seed % 3 == 0 ? 30 : 8));
    }
    const NamedArgs args{{"mode", random.between(0, 4)}, {"value", 7}};
    checkWithGradient(random, "pad",
                      {random.array(shape, random.pick({DataType::FLOAT32, DataType::DOUBLE})), paddings}, args);
    checkAgainstReference("pad", {random.array(shape, random.pick({DataType::UINT8, DataType::HALF})), paddings}, args);
  }
}

TEST_CASE("Padding shares one long row among threads", "[kernels][cuda]") {
  Random random(1);
  for (const char* mode : {"constant", "reflect", "wrap"})
    checkWithGradient(random, "pad", {random.array({70000}), NDArray::of<int64_t>({1, 2}, {20, -3})}, {{"mode", mode}});
}

TEST_CASE("Max pooling keeps every digit of wide integers", "[kernels][cuda]") {
  Random random(1);
  for (const int digits : {23, 24, 52, 53, 62}) {
    for (const int64_t sign : {1, -1}) {
      NDArray x = random.array({1, 2, 90}, DataType::INT64);
      for (int64_t& each : std::span(x.data<int64_t>(), x.lengthOf()))
        each = sign * ((int64_t{1} << digits) + random.between(0, 9));
      const NamedArgs args = NamedArgs::parse("kernel=3 pads=4,0 indices=plane");
      const std::vector<NDArray> want = execute("max_pool", {x}, args, {.kernels = Kernels::reference});
      const std::vector<NDArray> got = execute("max_pool", {x}, args);
      CHECK(std::ranges::equal(std::span(got[0].data<int64_t>(), got[0].lengthOf()),
                               std::span(want[0].data<int64_t>(), want[0].lengthOf())));
      CHECK_SAME(got[1], want[1]);
      if (digits < 31)
        CHECK_SAME(execute("max_pool", {x.cast(DataType::INT32)}, args)[0],
                   want[0].cast(DataType::DOUBLE).cast(DataType::INT32));
    }
  }
}

TEST_CASE("Pooling a large array of a narrow type in parts equals pooling it as float32", "[kernels]") {
  Random random(1);
  const auto check = [](const std::string& op, const std::vector<NDArray>& inputs, const std::string& args) {
    CAPTURE(op, args, inputs[0].spec());
    std::vector<NDArray> widened = inputs;
    for (NDArray& input : widened) input = input.cast(DataType::FLOAT32);
    const std::vector<NDArray> want = execute(op, widened, NamedArgs::parse(args));
    const std::vector<NDArray> got = execute(op, inputs, NamedArgs::parse(args));
    for (std::size_t i = 0; i < want.size(); ++i) CHECK_SAME(got[i], want[i].cast(got[i].dataType()), 0);
    return got[0];
  };
  for (const Shape& shape : {Shape{2, 3, 400'000}, Shape{5, 2, 150'000}}) {
    const NDArray x = random.array(shape, DataType::HALF);
    const std::string window = "kernel=100 strides=100";
    check("max_pool_bp", {x, check("max_pool", {x}, window + " indices=plane")}, window);
    check("max_pool", {x}, window + " indices=flat");
    check("max_pool", {x.permute({0, 2, 1}).cast(DataType::INT8)}, window + " layout=channels_last");
  }
}

TEST_CASE("Transposes of every element size match the reference", "[kernels][cuda]") {
  Random random(1);
  for (const DataType type : {DataType::INT8, DataType::HALF, DataType::FLOAT32, DataType::INT64}) {
    for (const Shape& shape : {Shape{37, 83}, Shape{70, 16}, Shape{1100, 3}, Shape{2, 1100}, Shape{90, 4}, Shape{9, 7}})
      checkAgainstReference("transpose", {random.array(shape, type)}, {});
  }
}

TEST_CASE("Tiles and threads leave no trace in large results", "[kernels][cuda][threads]") {
  Random random(1);
  const std::vector<std::pair<Shape, const char*>> cases{
      {{1, 2, 150, 131}, "kernel=3,3 strides=2,2 pads=1,1,1,1"},
      {{2, 90, 20, 20}, "kernel=5,5 pads=2,2,2,2"},
      {{1, 2, 5, 70, 90}, "kernel=3,3,3 pads=1,1,1,1,1,1"},
      {{1, 5, 20, 12, 100}, "kernel=3,3,3 pads=1,1,1,1,1,1 layout=channels_last"},
      {{1, 60, 50, 24}, "kernel=2,2 strides=2,2 layout=channels_last"},
      {{1, 3000, 20}, "kernel=700 strides=300 layout=channels_last"},
      {{1, 3, 30000}, "kernel=4 strides=3"},
      {{1, 1, 40001}, "kernel=5 strides=2 pads=2,2"},
      {{1, 20001, 3}, "kernel=3 pads=1,1 layout=channels_last"},
      {{1, 2, 30000}, "kernel=160 strides=80 pads=30,0"},
      {{1, 2, 3, 9000}, "kernel=2,4 strides=1,4"}};
  for (const auto& [shape, words] : cases) {
    const NamedArgs args = NamedArgs::parse(words);
    const NDArray x = random.array(shape);
    for (const std::string op : {"max_pool", "avg_pool"}) {
      checkWithGradient(random, op, {x}, args);
      if (op == "max_pool") checkAgainstReference(op, {x}, with(args, {"indices", "plane"}));
      if (op == "avg_pool") checkAgainstReference("lp_pool", {x}, args);
      const NDArray y = execute(op, {x}, args, {.threads = 1})[0];
      CHECK_SAME(execute(op, {x}, args, {.threads = 3})[0], y);
      CHECK_SAME(execute(op + "_bp", {x, y}, args, {.threads = 3})[0],
                 execute(op + "_bp", {x, y}, args, {.threads = 1})[0]);
    }
  }
}

TEST_CASE("Long sums keep float32's precision", "[kernels][cuda]") {
  for (const auto& [shape, layout] :
       {std::pair(Shape{1, 1, 1 << 20}, "channels_first"), {Shape{1, 1 << 16, 16}, "channels_last"}}) {
    const NDArray mean = execute("global_avg_pool", {filled(shape, 0.1)}, {{"layout", layout}})[0];
    CHECK_SAME(mean, filled(mean.shape(), 0.1), 1e-5);
    CHECK_SAME(executeOnGpu("global_avg_pool", {filled(shape, 0.1)}, std::string("layout=") + layout), mean, 1e-5);
  }
}
