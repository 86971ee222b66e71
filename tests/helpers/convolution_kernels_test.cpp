// Seeded random geometry: every convolution algorithm, on every SIMD target and on a GPU, against the reference.

#include "array/memory.h"
#include "support/device.h"
#include "support/testing.h"

using namespace nd4j;
using namespace nd4j::testing;

namespace {

/// By name, which packs weights for one run, and prepared, which packs them for many and may choose otherwise.
void checkAgainstReference(const std::string& name, const std::vector<NDArray>& inputs, const NamedArgs& named) {
  const OpDescriptor& op = getOp(name);
  const OpArgs args = op.pack(named);
  INFO(op.toString(args) << " on " << toString(inputs[0].spec()) << " and " << toString(inputs[1].shape()));
  const std::vector<NDArray> want = execute(op, inputs, args, {.kernels = Kernels::reference});
  const double tolerance = inputs[0].dataType() == DataType::DOUBLE ? 1e-12 : 2e-5;
  const std::vector<NDArray> fromGpu = executeOnGpu(op, inputs, args);
  for (std::size_t i = 0; i < want.size(); ++i) CHECK_SAME(fromGpu[i], want[i], tolerance);
  onEachSimdTarget([&] {
    const std::vector<NDArray> got = execute(op, inputs, args, {.threads = 2, .kernels = Kernels::vector});
    for (std::size_t i = 0; i < want.size(); ++i) CHECK_SAME(got[i], want[i], tolerance);
    if (op.prepare == nullptr) return;
    const PreparedOp prepared(op, inputs, args, std::array{1});
    std::vector<NDArray> outputs = prepared.allocateOutputs();
    prepared.run(inputs, outputs);
    CHECK_SAME(outputs[0], want[0], tolerance);
  });
}

NDArray channelsLast(const NDArray& x) {
  Dims axes{0};
  for (int axis = 2; axis < x.rankOf(); ++axis) axes.push_back(axis);
  return x.permute(axes + Dims{1}).dup();
}

}  // namespace

TEST_CASE("Convolutions and their gradients match the reference", "[convolution][cuda]") {
  for (unsigned seed = 0; seed < 120; ++seed) {
    Random random(seed);
    const int rank = static_cast<int>(random.between(1, 3));
    const bool transposed = random.flip();
    const DataType type = random.pick({DataType::FLOAT32, DataType::FLOAT32, DataType::DOUBLE});
    const int64_t groups = random.pick({1, 1, 2, 19});
    const int64_t inputs = groups > 2 ? 1 : random.pick({1, 3, 9});
    const int64_t outputs = groups > 2 ? random.between(1, 2) : random.pick({1, 5, 17, 35});
    const Dims kernel = random.dims(rank, 1, rank == 3 ? 2 : 4);
    const Dims size = rank == 3 ? random.dims(rank, 3, 4) : random.dims(rank, 7, rank == 1 ? 40 : 9);
    const bool last = random.flip();
    const NDArray x = random.array(Shape{random.between(1, 2), groups * inputs} + size, type);
    std::vector<NDArray> operands{
        last ? channelsLast(x) : x,
        random.array((transposed ? Shape{groups * inputs, outputs} : Shape{groups * outputs, inputs}) + kernel, type)};
    if (random.flip()) operands.push_back(random.array({groups * outputs}, type));
    NamedArgs args{{"strides", random.dims(rank, 1, 3)},
                   {"dilations", random.dims(rank, 1, 2)},
                   {"groups", groups},
                   {"layout", int64_t{last}}};
    random.flip() ? args.emplace_back("pads", random.dims(2 * rank, 0, transposed ? 1 : 4))
                  : args.emplace_back("auto_pad", "same_upper");
    const std::string op = transposed ? "conv_transpose" : "conv";
    checkAgainstReference(op, operands, args);
    operands.push_back(random.array(inferShapes(getOp(op), operands, getOp(op).pack(args))[0].shape, type));
    checkAgainstReference(op + "_bp", operands, args);
  }
}

TEST_CASE("A kernel far longer than its input takes memory in proportion to its weights", "[convolution]") {
  Random random(1);
  const std::vector inputs{random.array({1, 16, 1}), random.array({16, 32, 1024})};
  const int64_t before = bytesAllocatedByThisThread();
  const NDArray y = execute("conv_transpose", inputs, {}, {.threads = 1})[0];
  CHECK(bytesAllocatedByThisThread() - before < 4 * inputs[1].byteSize());
  CHECK_SAME(y,
             execute("matmul", {inputs[0].reshape({1, 16}), inputs[1].reshape({16, 32 * 1024})})[0].reshape(y.shape()),
             1e-5);
}

TEST_CASE("Fused convolutions match the reference at sizes that take Winograd, long sums and several blocks",
          "[convolution][cuda]") {
  struct Layer {
    Shape x;
    Shape w;
    const char* args;
  };
  Random random(1);
  for (const Layer& layer :
       {Layer{{2, 21, 22, 20}, {18, 20, 3, 3}, "pads=1,1,1,1"}, Layer{{1, 11, 14, 24}, {70, 24, 3, 3}, "pads=0,2,1,0"},
        Layer{{1, 4, 12, 13, 16}, {16, 16, 3, 3, 3}, "pads=1,1,1,1,1,1 strides=2,1,1"},
        Layer{{1, 3, 1500}, {150, 1500, 1}, ""}, Layer{{1, 7, 7, 90}, {40, 90, 3, 3}, "strides=2,2"},
        Layer{{1, 30, 31, 3}, {20, 3, 2, 2}, ""}, Layer{{1, 6, 17, 40}, {40, 1, 3, 3}, "groups=40 pads=1,1,1,1"},
        Layer{{1, 21, 22, 96}, {105, 32, 3, 3}, "groups=3 pads=1,1,1,1"},
        Layer{{2, 13, 12, 21}, {35, 21, 5, 5}, "pads=2,1,2,0"},
        Layer{{1, 4, 21, 22, 5}, {40, 5, 3, 3, 3}, "pads=1,1,1,1,1,1"},
        Layer{{2, 7, 9, 150}, {20, 150, 3, 3}, "dilations=4,12 pads=4,12,4,12"},
        Layer{{1, 5, 12, 100}, {33, 100, 1, 7}, "pads=1,3,0,3"},
        Layer{{1, 5, 2}, {3, 2, 2}, "pads=1000,0 strides=500"}}) {
    const NamedArgs args = NamedArgs::parse(std::string(layer.args) + " layout=channels_last low=-1 high=20");
    std::vector<NDArray> operands{random.array(layer.x), random.array(layer.w), random.array({layer.w[0]})};
    operands.push_back(
        random.array(inferShapes(getOp("fused_conv"), operands, getOp("fused_conv").pack(args))[0].shape));
    checkAgainstReference("fused_conv", operands, args);

    // They must reach only the windows that cover them.
    operands[0].p(operands[0].lengthOf() / 2, kInf);
    operands[0].p(0, kNan);
    checkAgainstReference("fused_conv", operands, args);
  }
}
