#include "ops/nd4j_window.h"
#include "ops/pooling/pool_op.h"

namespace nd4j::ops {

#define UNUSED_ARG (int64_t, unused, byDefault(0), "Holds the place of the other poolings' extra argument")

ARGS_STRUCT(MaxPool2dArgs, ND4J_WINDOW_2D_ARGS(required().atLeast(1)), UNUSED_ARG, ND4J_FORMAT_ARG);
ARGS_STRUCT(MaxPool3dArgs, ND4J_WINDOW_3D_ARGS(required().atLeast(1)), UNUSED_ARG, ND4J_FORMAT_ARG);

template <class Args>
static PoolCall maxCall(const Context& block) {
  return {Nd4jWindow::of(Args::of(block)).over(block.input(0).shape()), Pooling::max()};
}

static void describeMaxPool(OpDescriptor* op, const char* summary) {
  op->setSummary(summary)->supportCuda()->addInput("x", kNumbers)->addOutput("y")->allowSurplusArgs();
}

static std::vector<Sample> planarSamples() {
  return {{{noise({2, 3, 9, 21})}, "iargs=3,2,2,2,1,0,1,1,0"},
          {{noise({1, 8, 7, 19})}, "kH=2 kW=3 sW=2 mode=same format=channels_last"}};
}

DECLARE_ARGS_AS(maxpool2d, MaxPool2dArgs);
DECLARE_TYPES(maxpool2d) { describeMaxPool(getOpDescriptor(), "ND4J's 2-D max pooling."); }
DECLARE_TYPES(maxpool2d_bp) { acceptSavedIndices(getOpDescriptor()); }
POOL_OP_IMPL(maxpool2d, maxCall<MaxPool2dArgs>);
DECLARE_SAMPLES(maxpool2d) { return planarSamples(); }
DECLARE_SYN(maxpool, maxpool2d);
DECLARE_SYN(MaxPool, maxpool2d);
DECLARE_SYN(MaxPool2D, maxpool2d);
DECLARE_SYN(MaxPool_bp, maxpool2d_bp);
DECLARE_SYN(MaxPool2D_bp, maxpool2d_bp);

DECLARE_ARGS_AS(maxpool3dnew, MaxPool3dArgs);
DECLARE_TYPES(maxpool3dnew) { describeMaxPool(getOpDescriptor(), "ND4J's 3-D max pooling."); }
DECLARE_TYPES(maxpool3dnew_bp) { acceptSavedIndices(getOpDescriptor()); }
POOL_OP_IMPL(maxpool3dnew, maxCall<MaxPool3dArgs>);
DECLARE_SAMPLES(maxpool3dnew) { return {{{noise({1, 2, 5, 6, 18})}, "kD=2 kH=3 kW=2 sD=2 sW=2 pH=1"}}; }

DECLARE_ARGS_AS(max_pool_with_argmax, MaxPool2dArgs);
DECLARE_TYPES(max_pool_with_argmax) {
  describeMaxPool(getOpDescriptor(),
                  "2-D max pooling with each maximum's index in its image, as if channels came first.");
  getOpDescriptor()->addOutput("indices", kIndexTypes);
}
DECLARE_TYPES(max_pool_with_argmax_bp) { acceptSavedIndices(getOpDescriptor()); }

static PoolCall argmaxCall(const Context& block) {
  return {maxCall<MaxPool2dArgs>(block).window, Pooling::max(), IndexMode::image};
}

DECLARE_SHAPE_FN(max_pool_with_argmax) {
  const Window window = argmaxCall(block).window;
  const DataType indexType = block.args().dArgs.empty() ? DataType::INT64 : D_ARG(0);
  require(indexType == DataType::INT64 ||
              (indexType == DataType::INT32 && window.channels * window.inputCells() <= INT32_MAX),
          ErrorCode::badType, "{} cannot hold the indices of {}", indexType, block.input(0).shape());
  return {{block.input(0).dataType(), window.outputShape()}, {indexType, window.outputShape()}};
}
CUSTOM_OP_IMPL(max_pool_with_argmax, 1, 2, false, 0, 0) { return runPool(block, argmaxCall(block)); }
DECLARE_GRADIENT(max_pool_with_argmax, 1);
CUSTOM_OP_IMPL(max_pool_with_argmax_bp, 2, 1, false, 0, 0) { return runPoolBackward(block, argmaxCall(block)); }
DECLARE_SAMPLES(max_pool_with_argmax) { return planarSamples(); }

}  // namespace nd4j::ops
