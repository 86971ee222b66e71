#include "array/require.h"
#include "helpers/axis_split.h"
#include "helpers/elementwise.h"
#include "nd4j/op.h"

namespace nd4j::ops {

DECLARE_ARGS(batchnorm, (Flag, apply_gamma, byDefault(true), "Whether gamma is given"),
             (Flag, apply_beta, byDefault(true), "Whether beta is given"),
             (IntTail, axes, optional(), "The axes along which the parameters vary; the last by default"),
             (double, epsilon, byDefault(1e-5).atLeast(0), "Added to the variance"));

namespace {

/// The parameters' shape, as they broadcast to x.
Shape parameterShape(const Shape& x, IntTail axes) { return alongAxes(x, axes.empty() ? Dims{-1} : Dims(axes)); }

}  // namespace

DECLARE_TYPES(batchnorm) {
  getOpDescriptor()
      ->setSummary("gamma * (x - mean) / sqrt(variance + epsilon) + beta, with stored statistics.")
      ->supportCuda()
      ->addInput("x", kFloats)
      ->addInput("mean", kFloats)
      ->addInput("variance", kFloats)
      ->addInput("gamma", kFloats, Presence::optional)
      ->addInput("beta", kFloats, Presence::optional)
      ->addOutput("y")
      ->allowSurplusArgs();
}

DECLARE_SHAPE_FN(batchnorm) {
  const auto args = ARGS(batchnorm);
  const int needed = 3 + (args.apply_gamma ? 1 : 0) + (args.apply_beta ? 1 : 0);
  requireArgument(block.width() >= needed, "apply_gamma={} and apply_beta={} need {} inputs, but got {}",
                  args.apply_gamma.value, args.apply_beta.value, needed, block.width());
  const Shape full = parameterShape(block.input(0).shape(), args.axes);
  const Shape usual = args.axes.size() > 1 ? full : Shape{lengthOf(full)};
  for (int index = 1; index < needed; ++index) {
    const Shape& shape = block.input(index).shape();
    requireShape(shape == usual || shape == full, "input {} must be {} for an x of {}, but is {}", index, usual,
                 block.input(0).shape(), shape);
  }
  return block.input(0).spec();
}

CUSTOM_OP_IMPL(batchnorm, 3, 1, true, 0, 0) {
  using helpers::elementwise;
  using helpers::Term;
  const auto args = ARGS(batchnorm);
  const LaunchContext& launch = block.launch();
  const NDArray& x = block.input(0);
  const ArraySpec spec{helpers::computeType(x.dataType()), parameterShape(x.shape(), args.axes)};
  const auto parameter = [&](int index) { return block.input(index).reshape(spec.shape); };

  // The parameters fold into one scale and one shift, so x is read once.
  helpers::Temporary scale(launch, spec);
  helpers::Temporary shift(launch, spec);
  elementwise(launch, Rule::add, {parameter(2), args.epsilon}, *scale);
  elementwise(launch, Rule::rsqrt, {*scale}, *scale);
  if (args.apply_gamma) elementwise(launch, Rule::multiply, {*scale, parameter(3)}, *scale);
  elementwise(launch, Rule::multiply, {*scale, parameter(1)}, *shift);
  elementwise(launch, Rule::subtract, {args.apply_beta ? Term(parameter(args.apply_gamma ? 4 : 3)) : Term(0.0), *shift},
              *shift);
  elementwise(launch, Rule::multiplyAdd, {x, *scale, *shift}, block.output(0));
  return Status::OK();
}

DECLARE_SAMPLES(batchnorm) {
  const NDArray variance = NDArray::of<float>({3}, {0.5, 1, 4});
  return {{{noise({2, 3, 5, 7}), noise({3}), variance, noise({3}), noise({3})}, "axes=1"},
          {{noise({19, 3}), noise({3}), variance, noise({3})}, "apply_gamma=false epsilon=0.1"}};
}

}  // namespace nd4j::ops
