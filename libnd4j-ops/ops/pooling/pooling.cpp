#include "array/require.h"
#include "ops/pooling/pool_op.h"

namespace nd4j::ops {

NAMED_ENUM(PoolingMode, average, max);
NAMED_ENUM(PaddingMode, default_, same, valid);

DECLARE_ARGS(pooling, (PoolingMode, mode, byDefault(PoolingMode::average), "What each window gives"),
             (IntList, padding, optional().atLeast(0), "The padding on both sides of height and width; 0 by default"),
             (IntList, stride, optional().atLeast(1), "The step between windows; 1 by default"),
             (IntList, lengths, optional().atLeast(1), "The window's height and width; 1 by default"),
             (PaddingMode, padding_mode, byDefault(PaddingMode::default_), "`same` and `valid` ignore `padding`"));

DECLARE_TYPES(pooling) {
  getOpDescriptor()
      ->setSummary("MIGraphX's pooling of [N, C, H, W]. Each axis has at least one window.")
      ->supportCuda()
      ->addInput("x", kNumbers)
      ->addOutput("y");
}
DECLARE_TYPES(pooling_bp) { acceptSavedIndices(getOpDescriptor()); }

static PoolCall poolingCall(const Context& block) {
  const auto args = ARGS(pooling);
  const NDArray& x = block.input(0);
  const bool isMax = args.mode == PoolingMode::max;
  requireShape(x.rankOf() == 4, "needs an input [N, C, H, W], but got the shape {}", x.shape());
  require(isMax || kFloats.contains(x.dataType()), ErrorCode::badType, "an average needs floats, but got {}",
          x.dataType());
  requireArgument(isMax || block.width() < 3, "an average has no indices");
  for (const auto& [name, list] :
       {std::pair("padding", args.padding), {"stride", args.stride}, {"lengths", args.lengths}}) {
    requireArgument(list.empty() || list.size() == 2, "'{}' needs 2 values, but has {}", name, list.size());
  }

  const Dims kernel = args.lengths.empty() ? Dims{1, 1} : Dims(args.lengths);
  const Dims pads = args.padding_mode == PaddingMode::default_ ? Dims(args.padding) + Dims(args.padding) : Dims();
  const AutoPad autoPad = args.padding_mode == PaddingMode::same ? AutoPad::same_upper : AutoPad::explicit_;
  return {Window::over(x.shape(), {kernel, args.stride, {}, pads, autoPad, Rounding::atLeastOne}),
          isMax ? Pooling::max() : Pooling::average(Divisor::inputCells)};
}
POOL_OP_IMPL(pooling, poolingCall);

DECLARE_SAMPLES(pooling) {
  return {{{noise({2, 3, 9, 21})}, "mode=max lengths=3,3 stride=2,2 padding_mode=same"},
          {{noise({2, 3, 9, 21})}, "mode=max lengths=3,2 padding=1,1"}};
}

}  // namespace nd4j::ops
