#include "ops/nd4j_window.h"
#include "ops/pooling/pool_op.h"

namespace nd4j::ops {

#define DIVISOR_ARG \
  (int64_t, divisor, byDefault(0), "0 divides by the cells inside the input, 1 by the kernel's; any other value sums")

DECLARE_ARGS(avgpool2d, ND4J_WINDOW_2D_ARGS(required().atLeast(1)), DIVISOR_ARG, ND4J_FORMAT_ARG);
DECLARE_ARGS(avgpool3dnew, ND4J_WINDOW_3D_ARGS(required().atLeast(1)), DIVISOR_ARG, ND4J_FORMAT_ARG);
DECLARE_ARGS(pnormpool2d, ND4J_WINDOW_2D_ARGS(required().atLeast(1)),
             (int64_t, p, required().atLeast(1), "The norm's exponent"), ND4J_FORMAT_ARG);

static void describeSumPool(OpDescriptor* op, const char* summary) {
  op->setSummary(summary)->supportCuda()->addInput("x", kFloats)->addOutput("y")->allowSurplusArgs();
}

template <class Args>
static PoolCall averageCall(const Context& block) {
  const Args args = Args::of(block);
  const Divisor divisor = args.divisor == 0 ? Divisor::inputCells : args.divisor == 1 ? Divisor::kernel : Divisor::none;
  return {Nd4jWindow::of(args).over(block.input(0).shape()), Pooling::average(divisor)};
}

DECLARE_TYPES(avgpool2d) { describeSumPool(getOpDescriptor(), "ND4J's 2-D average pooling."); }
POOL_OP_IMPL(avgpool2d, averageCall<avgpool2d_args>);
DECLARE_SAMPLES(avgpool2d) {
  return {{{noise({2, 3, 9, 21})}, "iargs=3,2,2,2,1,0,1,1,0,1"},
          {{noise({1, 8, 7, 19})}, "kH=2 kW=3 sW=2 mode=same format=channels_last"}};
}
DECLARE_SYN(avgpool, avgpool2d);
DECLARE_SYN(AvgPool, avgpool2d);
DECLARE_SYN(AvgPool2D, avgpool2d);

DECLARE_TYPES(avgpool3dnew) { describeSumPool(getOpDescriptor(), "ND4J's 3-D average pooling."); }
POOL_OP_IMPL(avgpool3dnew, averageCall<avgpool3dnew_args>);
DECLARE_SAMPLES(avgpool3dnew) { return {{{noise({1, 5, 5, 5, 2})}, "kD=2 kH=2 kW=2 mode=same format=channels_last"}}; }

static PoolCall normCall(const Context& block) {
  const auto args = ARGS(pnormpool2d);
  return {Nd4jWindow::of(args).over(block.input(0).shape()), Pooling::lp(static_cast<double>(args.p))};
}

DECLARE_TYPES(pnormpool2d) { describeSumPool(getOpDescriptor(), "ND4J's 2-D Lp pooling."); }
POOL_OP_IMPL(pnormpool2d, normCall);
DECLARE_SAMPLES(pnormpool2d) { return {{{noise({2, 3, 9, 21})}, "kH=3 kW=2 sH=2 mode=same p=3"}}; }
DECLARE_SYN(pnormpool, pnormpool2d);
DECLARE_SYN(PnormPool, pnormpool2d);
DECLARE_SYN(PnormPool2D, pnormpool2d);

}  // namespace nd4j::ops
