#include "ops/pooling/pool_op.h"

namespace nd4j::ops {

DECLARE_ARGS(avg_pool, WINDOW_ARGS, LAYOUT_ARG,
             (bool, count_include_pad, byDefault(false), "Counts the padding's cells in the divisor"));

DECLARE_TYPES(avg_pool) {
  getOpDescriptor()->setSummary("The average of each window.")->supportCuda()->addInput("x", kFloats)->addOutput("y");
}

static PoolCall avgPoolCall(const Context& block) {
  const auto args = ARGS(avg_pool);
  return {Window::over(block.input(0).shape(), windowOptions(args)),
          Pooling::average(args.count_include_pad ? Divisor::paddedCells : Divisor::inputCells)};
}
POOL_OP_IMPL(avg_pool, avgPoolCall);

DECLARE_SAMPLES(avg_pool) {
  return {{{noise({2, 3, 9, 21})}, "kernel=3,3 auto_pad=same_upper"},
          {{noise({2, 2, 36})}, "kernel=3 strides=2 pads=1,1 ceil_mode=true count_include_pad=true"},
          {{noise({1, 4, 5, 6, 19})}, "kernel=2,3,2 strides=2,1,2 layout=channels_last"}};
}

}  // namespace nd4j::ops
