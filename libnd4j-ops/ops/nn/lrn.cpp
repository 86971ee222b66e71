#include "helpers/elementwise.h"
#include "nd4j/op.h"
#include "ops/meaning.h"

namespace nd4j::ops {

DECLARE_ARGS(lrn, (double, bias, required().atLeast(0), "Added to the scaled sum"),
             (double, alpha, required().atLeast(0), "Scales the sum; it is not divided by the window's size"),
             (double, beta, required(), "The exponent"),
             (int64_t, radius, required().atLeast(0), "The channels before each one that are in its window"),
             (int64_t, axis, byDefault(-1), "The channel axis"),
             (int64_t, radius_after, sameAs("radius").atLeast(0),
              "The channels after it, which differ if the size is even"));

DECLARE_TYPES(lrn) {
  getOpDescriptor()
      ->setSummary("Local response normalisation: x / (bias + alpha * the sum of squares over nearby channels)^beta.")
      ->supportCuda()
      ->addInput("x", kFloats)
      ->addOutput("y")
      ->allowSurplusArgs();
}

DECLARE_SHAPE_FN(lrn) {
  normalizeAxis(ARGS(lrn).axis, block.input(0).rankOf());
  return block.input(0).spec();
}

CUSTOM_OP_IMPL(lrn, 1, 1, true, 0, 0) {
  const auto args = ARGS(lrn);
  const LaunchContext& launch = block.launch();
  const NDArray& x = block.input(0);
  const int64_t channels = x.sizeAt(args.axis);
  helpers::Temporary sums(launch, {helpers::computeType(x.dataType()), x.shape()});
  helpers::elementwise(launch, Rule::square, {x}, *sums);
  for (int64_t shift = -std::min(args.radius, channels - 1); shift <= std::min(args.radius_after, channels - 1);
       ++shift) {
    if (shift == 0) continue;
    const NDArray neighbours = x.slice(args.axis, std::max<int64_t>(shift, 0), channels - std::abs(shift));
    NDArray centres = sums->slice(args.axis, std::max<int64_t>(-shift, 0), channels - std::abs(shift));
    helpers::elementwise(launch, Rule::multiplyAdd, {neighbours, neighbours, centres}, centres);
  }
  helpers::elementwise(launch, Rule::multiplyAdd, {*sums, args.alpha, args.bias}, *sums);
  helpers::elementwise(launch, Rule::overPower, {x, *sums, args.beta}, block.output(0));
  return Status::OK();
}
DECLARE_MEANING(lrn, AxisCall, AxisCall{{ARGS(lrn).axis}});
DECLARE_SYN(local_response_normalization, lrn);

DECLARE_SAMPLES(lrn) {
  return {{{noise({2, 3, 2, 19})}, "bias=1 alpha=0.5 beta=0.75 radius=2"},
          {{noise({2, 5, 3, 7})}, "bias=2 alpha=0.1 beta=0.5 radius=1 axis=1 radius_after=2"}};
}

}  // namespace nd4j::ops
