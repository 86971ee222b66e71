#include "array/require.h"
#include "nd4j/helpers/pooling.h"
#include "nd4j/op.h"

namespace nd4j::ops {

// Repeating each cell is the gradient of summing blocks, so pooling's kernels do both directions.

#define FACTOR_ARG(NAME) (int64_t, NAME, required().atLeast(1), "How often each cell repeats along this axis")
#define CHANNELS_FIRST_ARG (int64_t, channels_first, byDefault(0), "Not 0 if channels come before space")

DECLARE_ARGS(upsampling2d, FACTOR_ARG(fH), FACTOR_ARG(fW), CHANNELS_FIRST_ARG);
DECLARE_ARGS(upsampling3d, FACTOR_ARG(fD), FACTOR_ARG(fH), FACTOR_ARG(fW), CHANNELS_FIRST_ARG);
ARGS_STRUCT(GradientArgs, CHANNELS_FIRST_ARG);

/// The blocks of the large image, one for each cell of the small one.
static Window blocksFor(const Shape& small, const Dims& factors, int64_t channelsFirst) {
  requireShape(small.size() == factors.size() + 2, "needs an input of {} axes, but got the shape {}",
               factors.size() + 2, small);
  return Window::producing(small, {.kernel = factors,
                                   .strides = factors,
                                   .layout = channelsFirst != 0 ? Layout::channels_first : Layout::channels_last});
}

static Window planarBlocks(const Context& block) {
  const auto args = ARGS(upsampling2d);
  return blocksFor(block.input(0).shape(), {args.fH, args.fW}, args.channels_first);
}

static Window volumeBlocks(const Context& block) {
  const auto args = ARGS(upsampling3d);
  return blocksFor(block.input(0).shape(), {args.fD, args.fH, args.fW}, args.channels_first);
}

/// The gradients take their factors from the shapes.
static Window gradientBlocks(const Context& block, int rank) {
  const Shape& x = block.input(0).shape();
  const Shape& dy = block.input(1).shape();
  requireShape(x.size() == rank + 2 && dy.size() == x.size(), "x and dy need {} axes, but have the shapes {} and {}",
               rank + 2, x, dy);
  const int64_t channelsFirst = GradientArgs::of(block).channels_first;
  Dims factors;
  for (int axis = channelsFirst != 0 ? 2 : 1; factors.size() < rank; ++axis)
    factors.push_back(std::max<int64_t>(dy[axis] / std::max<int64_t>(x[axis], 1), 1));
  const Window window = blocksFor(x, factors, channelsFirst);
  requireShape(window.inputShape() == dy, "dy {} is no upsampling of x {}", dy, x);
  return window;
}

static Nd4jStatus repeatCells(const Context& block, const Window& blocks) {
  helpers::poolBackward(block.launch(), blocks, Pooling::average(Divisor::none), block.output(0), block.input(0),
                        block.output(0));
  return Status::OK();
}

static Nd4jStatus sumBlocks(const Context& block, int rank) {
  helpers::pool(block.launch(), gradientBlocks(block, rank), Pooling::average(Divisor::none), block.input(1),
                block.output(0));
  return Status::OK();
}

static void describe(OpDescriptor* op, const char* summary) {
  op->setSummary(summary)->supportCuda()->addInput("x", kFloats)->addOutput("y")->allowSurplusArgs();
}

static void describeGradient(OpDescriptor* op) {
  op->setSummary("The gradient of upsampling.")
      ->supportCuda()
      ->addInput("x", kFloats)
      ->addInput("dy", kLikeFirstInput)
      ->addOutput("dx")
      ->allowSurplusArgs();
}

DECLARE_TYPES(upsampling2d) { describe(getOpDescriptor(), "ND4J's 2-D upsampling by repeating cells."); }
DECLARE_SHAPE_FN(upsampling2d) { return {block.input(0).dataType(), planarBlocks(block).inputShape()}; }
CUSTOM_OP_IMPL(upsampling2d, 1, 1, false, 0, 0) { return repeatCells(block, planarBlocks(block)); }
DECLARE_SAMPLES(upsampling2d) {
  return {{{noise({2, 3, 4, 9})}, "iargs=2,3,1"}, {{noise({1, 3, 4, 19})}, "iargs=2,1"}};
}
DECLARE_SYN(upsampling, upsampling2d);

DECLARE_ARGS_AS(upsampling2d_bp, GradientArgs);
DECLARE_TYPES(upsampling2d_bp) { describeGradient(getOpDescriptor()); }
DECLARE_SHAPE_FN(upsampling2d_bp) { return {block.input(0).dataType(), gradientBlocks(block, 2).outputShape()}; }
CUSTOM_OP_IMPL(upsampling2d_bp, 2, 1, false, 0, 0) { return sumBlocks(block, 2); }
DECLARE_SAMPLES(upsampling2d_bp) { return {{{noise({2, 3, 4, 9}), noise({2, 3, 8, 27})}, "iargs=1"}}; }
DECLARE_SYN(upsampling_bp, upsampling2d_bp);

DECLARE_TYPES(upsampling3d) { describe(getOpDescriptor(), "ND4J's 3-D upsampling by repeating cells."); }
DECLARE_SHAPE_FN(upsampling3d) { return {block.input(0).dataType(), volumeBlocks(block).inputShape()}; }
CUSTOM_OP_IMPL(upsampling3d, 1, 1, false, 0, 0) { return repeatCells(block, volumeBlocks(block)); }
DECLARE_SAMPLES(upsampling3d) { return {{{noise({1, 2, 3, 2, 5})}, "iargs=2,1,3,1"}}; }

DECLARE_ARGS_AS(upsampling3d_bp, GradientArgs);
DECLARE_TYPES(upsampling3d_bp) { describeGradient(getOpDescriptor()); }
DECLARE_SHAPE_FN(upsampling3d_bp) { return {block.input(0).dataType(), gradientBlocks(block, 3).outputShape()}; }
CUSTOM_OP_IMPL(upsampling3d_bp, 2, 1, false, 0, 0) { return sumBlocks(block, 3); }
DECLARE_SAMPLES(upsampling3d_bp) { return {{{noise({1, 2, 3, 2, 5}), noise({1, 4, 3, 6, 5})}}}; }

}  // namespace nd4j::ops
