#include "ops/pooling/pool_op.h"

namespace nd4j::ops {

ARGS_STRUCT(AdaptiveArgs,
            (IntList, output_size, required().atLeast(1), "The number of windows along each spatial axis"), LAYOUT_ARG);

static Window evenWindows(const Context& block) {
  const auto args = AdaptiveArgs::of(block);
  return Window::adaptive(block.input(0).shape(), args.output_size, args.layout);
}

static std::vector<Sample> adaptiveSamples() {
  return {{{noise({2, 3, 10, 23})}, "output_size=4,7"},
          {{noise({1, 4, 6, 3, 19})}, "output_size=2,4,5 layout=channels_last"}};
}

DECLARE_ARGS_AS(adaptive_max_pool, AdaptiveArgs);
DECLARE_TYPES(adaptive_max_pool) {
  getOpDescriptor()
      ->setSummary("The maximum of each of a given number of windows that divide the input evenly.")
      ->supportCuda()
      ->addInput("x", kNumbers)
      ->addOutput("y");
}
DECLARE_TYPES(adaptive_max_pool_bp) { acceptSavedIndices(getOpDescriptor()); }
static PoolCall adaptiveMaxCall(const Context& block) { return {evenWindows(block), Pooling::max()}; }
POOL_OP_IMPL(adaptive_max_pool, adaptiveMaxCall);
DECLARE_SAMPLES(adaptive_max_pool) { return adaptiveSamples(); }

DECLARE_ARGS_AS(adaptive_avg_pool, AdaptiveArgs);
DECLARE_TYPES(adaptive_avg_pool) {
  getOpDescriptor()
      ->setSummary("The average of each of a given number of windows that divide the input evenly.")
      ->supportCuda()
      ->addInput("x", kFloats)
      ->addOutput("y");
}
static PoolCall adaptiveAvgCall(const Context& block) {
  return {evenWindows(block), Pooling::average(Divisor::inputCells)};
}
POOL_OP_IMPL(adaptive_avg_pool, adaptiveAvgCall);
DECLARE_SAMPLES(adaptive_avg_pool) { return adaptiveSamples(); }

}  // namespace nd4j::ops
