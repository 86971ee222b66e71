#include "ops/pooling/pool_op.h"

namespace nd4j::ops {

DECLARE_ARGS(max_pool, WINDOW_ARGS, LAYOUT_ARG,
             (IndexMode, indices, byDefault(IndexMode::none), "Also gives each maximum's index, counted within this"));

DECLARE_TYPES(max_pool) {
  getOpDescriptor()
      ->setSummary("The maximum of each window. NaN wins, and of equal values the first takes the index.")
      ->supportCuda()
      ->addInput("x", kNumbers)
      ->addOutput("y")
      ->addOutput("indices", DataType::INT64, Presence::optional);
}
DECLARE_TYPES(max_pool_bp) { acceptSavedIndices(getOpDescriptor()); }

static PoolCall maxPoolCall(const Context& block) {
  const auto args = ARGS(max_pool);
  return {Window::over(block.input(0).shape(), windowOptions(args)), Pooling::max(), args.indices};
}
POOL_OP_IMPL(max_pool, maxPoolCall);

DECLARE_SAMPLES(max_pool) {
  return {{{noise({2, 3, 9, 21})}, "kernel=3,3 strides=2,2 pads=1,1,1,1"},
          {{noise({2, 2, 37})}, "kernel=3 dilations=2 strides=3 ceil_mode=true indices=flat"},
          {{noise({1, 4, 5, 6, 19})}, "kernel=2,2,2 strides=2,1,2 layout=channels_last indices=plane"}};
}

}  // namespace nd4j::ops
