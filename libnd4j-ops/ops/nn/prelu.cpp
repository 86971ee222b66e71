#include "array/require.h"
#include "ops/elementwise/elementwise_op.h"

namespace nd4j::ops {

DECLARE_ARGS(prelu, (IntTail, shared_axes, optional(), "The axes along which one slope serves, besides the batch"));

namespace {

bool broadcastsTo(const Shape& shape, const Shape& target) {
  const auto fits = [](int64_t size, int64_t wanted) { return size == wanted || size == 1; };
  return shape.size() <= target.size() && std::equal(shape.begin(), shape.end(), target.end() - shape.size(), fits);
}

/// ND4J reads the slopes in any shape of the right length. Without shared axes they may also broadcast, as in ONNX.
Shape slopeShape(const Context& block) {
  const Shape& x = block.input(0).shape();
  const NDArray& alpha = block.input(1);
  const IntTail shared = ARGS(prelu).shared_axes;
  if (shared.empty() && broadcastsTo(alpha.shape(), x)) return alpha.shape();
  requireShape(x.size() > 1, "alpha must broadcast to x's shape {}, but is {}", x, alpha.shape());
  Shape shape = x.slice(1, x.size());
  for (const int64_t given : shared) {
    const int64_t axis = given > 0 ? given : given + shape.size();  // ND4J's rule: 0 is the last axis
    requireArgument(axis >= 1 && axis < x.size(), "the shared axis {} must be from 1 to {}", given, shape.size());
    shape[axis - 1] = 1;
  }
  requireShape(alpha.lengthOf() == lengthOf(shape), "alpha must be {} for an x of {}, but is {}", shape, x,
               alpha.shape());
  return shape;
}

}  // namespace

DECLARE_TYPES(prelu) {
  getOpDescriptor()
      ->setSummary("The leaky rectifier with learned slopes: alpha * x below 0, and x elsewhere.")
      ->supportCuda()
      ->addInput("x", kNumbers)
      ->addInput("alpha", kNumbers)
      ->addOutput("y")
      ->allowSurplusArgs();
}

DECLARE_SHAPE_FN(prelu) {
  slopeShape(block);
  return block.input(0).spec();
}

CUSTOM_OP_IMPL(prelu, 2, 1, true, 0, 0) {
  const helpers::DenseInput alpha(block.launch(), block.input(1));
  return applyToFirstInput(block, Rule::leakyRelu, alpha->reshape(slopeShape(block)));
}

/// Whether the slopes need no other shape.
static bool broadcastsPlainly(const Context& block) {
  return ARGS(prelu).shared_axes.empty() && slopeShape(block) == block.input(1).shape();
}

DECLARE_MEANING(prelu, SlopeShape, SlopeShape{slopeShape(block)});
DECLARE_MEANING(prelu, ElementwiseCall,
                broadcastsPlainly(block) ? std::optional(onFirstInput(block, Rule::leakyRelu, block.input(1)))
                                         : std::nullopt);

DECLARE_SAMPLES(prelu) {
  return {{{noise({3, 19}), noise({19})}}, {{noise({2, 3, 5, 7}), noise({3})}, "shared_axes=2,3"}};
}

}  // namespace nd4j::ops
