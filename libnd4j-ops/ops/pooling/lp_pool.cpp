#include "ops/pooling/pool_op.h"

namespace nd4j::ops {

DECLARE_ARGS(lp_pool, WINDOW_ARGS, LAYOUT_ARG, (double, p, byDefault(2).above(0), "The norm's exponent"));

DECLARE_TYPES(lp_pool) {
  getOpDescriptor()->setSummary("The Lp norm of each window.")->supportCuda()->addInput("x", kFloats)->addOutput("y");
}

static PoolCall lpPoolCall(const Context& block) {
  const auto args = ARGS(lp_pool);
  return {Window::over(block.input(0).shape(), windowOptions(args)), Pooling::lp(args.p)};
}
POOL_OP_IMPL(lp_pool, lpPoolCall);

DECLARE_SAMPLES(lp_pool) {
  return {{{noise({2, 3, 9, 21})}, "kernel=3,3 strides=2,2"},
          {{noise({1, 7, 6, 19})}, "kernel=2,3 pads=1,0,0,1 layout=channels_last p=2.5"}};
}

}  // namespace nd4j::ops
