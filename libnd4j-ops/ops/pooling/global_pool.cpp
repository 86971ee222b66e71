#include "ops/pooling/pool_op.h"

namespace nd4j::ops {

ARGS_STRUCT(GlobalArgs, LAYOUT_ARG);

static Window wholePlanes(const Context& block) {
  return Window::global(block.input(0).shape(), GlobalArgs::of(block).layout);
}

static std::vector<Sample> globalSamples() {
  return {{{noise({2, 3, 7, 7})}}, {{noise({2, 3, 4, 5, 19})}, "layout=channels_last"}};
}

DECLARE_ARGS_AS(global_max_pool, GlobalArgs);
DECLARE_TYPES(global_max_pool) {
  getOpDescriptor()
      ->setSummary("The maximum of each plane. Spatial axes stay, at size 1.")
      ->supportCuda()
      ->addInput("x", kNumbers)
      ->addOutput("y");
}
DECLARE_TYPES(global_max_pool_bp) { acceptSavedIndices(getOpDescriptor()); }
static PoolCall globalMaxCall(const Context& block) { return {wholePlanes(block), Pooling::max()}; }
POOL_OP_IMPL(global_max_pool, globalMaxCall);
DECLARE_SAMPLES(global_max_pool) { return globalSamples(); }

DECLARE_ARGS_AS(global_avg_pool, GlobalArgs);
DECLARE_TYPES(global_avg_pool) {
  getOpDescriptor()
      ->setSummary("The average of each plane. Spatial axes stay, at size 1.")
      ->supportCuda()
      ->addInput("x", kFloats)
      ->addOutput("y");
}
static PoolCall globalAvgCall(const Context& block) {
  return {wholePlanes(block), Pooling::average(Divisor::inputCells)};
}
POOL_OP_IMPL(global_avg_pool, globalAvgCall);
DECLARE_SAMPLES(global_avg_pool) { return globalSamples(); }

DECLARE_ARGS(global_lp_pool, LAYOUT_ARG, (double, p, byDefault(2).above(0), "The norm's exponent"));
DECLARE_TYPES(global_lp_pool) {
  getOpDescriptor()
      ->setSummary("The Lp norm of each plane. Spatial axes stay, at size 1.")
      ->supportCuda()
      ->addInput("x", kFloats)
      ->addOutput("y");
}
static PoolCall globalLpCall(const Context& block) { return {wholePlanes(block), Pooling::lp(ARGS(global_lp_pool).p)}; }
POOL_OP_IMPL(global_lp_pool, globalLpCall);
DECLARE_SAMPLES(global_lp_pool) { return globalSamples(); }

}  // namespace nd4j::ops
