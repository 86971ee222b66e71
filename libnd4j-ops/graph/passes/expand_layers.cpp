#include <algorithm>

#include "graph/passes/passes.h"
#include "graph/passes/rewriter.h"
#include "helpers/axis_split.h"

namespace nd4j::graph {
namespace {

ValueId expandBiasAdd(Rewriter& rewriter, const Step& step) {
  const Shape shape = alongAxes(rewriter.shapeOf(step.inputs[0]), {integerIn(step, "nchw") != 0 ? 1 : -1});
  return rewriter.add("add", {step.inputs[0], rewriter.reshaped(step.inputs[1], shape)});
}

/// The op itself tells its shift, as its value at 0, and its scale, as its value at 1 without mean and beta.
ValueId expandBatchNorm(Rewriter& rewriter, const Step& step) {
  const Dims axes(integersIn(step, "axes"));
  const Shape shape = alongAxes(rewriter.shapeOf(step.inputs[0]), axes.empty() ? Dims{-1} : axes);
  ValueIds inputs = step.inputs;
  inputs[0] = rewriter.filled(shape, 0);
  const ValueId shift = rewriter.addLike(step, inputs)[0];
  inputs[1] = inputs[0];
  inputs[0] = rewriter.filled(shape, 1);
  const ValueId scale = rewriter.addLike(step, inputs, {{"apply_beta", false}})[0];
  return rewriter.add("add", {rewriter.add("multiply", {step.inputs[0], scale}), shift});
}

ValueId expandDenseLayer(Rewriter& rewriter, const Step& step) {
  const bool rectifies = calls(step, "relu_layer");
  const bool transposed = !rectifies && integerIn(step, "transpose_w") != 0;
  const ValueId y = rewriter.add("matmul", step.inputs, {{"transpose_b", transposed}, {"beta", 1.0}});
  return rectifies ? rewriter.add("relu", {y}, {{"cutoff", realIn(step, "cutoff")}}) : y;
}

ValueId expandSeparable(Rewriter& rewriter, const Step& step) {
  const NamedArgs window{{"iargs", step.args.iArgs}};
  ValueIds inputs = step.inputs;
  if (inputs.size() < 3 || rewriter.shapeOf(inputs[2]).size() != 4)
    return rewriter.add("depthwise_conv2d", inputs, window);
  inputs[1] = rewriter.add("depthwise_conv2d", {inputs[0], inputs[1]}, window);
  inputs.erase(inputs.begin());
  return rewriter.add("conv2d", inputs,
                      {{"format", integerIn(step, "format")}, {"weights_format", integerIn(step, "weights_format")}});
}

}  // namespace

void expandLayers(Program& program) {
  Rewriter::apply(program, [](Rewriter& rewriter, const Step& step) -> std::optional<ValueId> {
    const auto isFloat32 = [&](ValueId id) { return rewriter.isFloat32(id); };
    const auto isConstant = [&](ValueId id) { return rewriter.isConstant(id); };
    if (step.inputs.empty() || !std::ranges::all_of(step.inputs, isFloat32) ||
        !std::all_of(step.inputs.begin() + 1, step.inputs.end(), isConstant)) {
      return std::nullopt;
    }
    if (calls(step, "biasadd")) return expandBiasAdd(rewriter, step);
    if (calls(step, "batchnorm")) return expandBatchNorm(rewriter, step);
    if (calls(step, "xw_plus_b") || calls(step, "relu_layer")) return expandDenseLayer(rewriter, step);
    if (calls(step, "sconv2d")) return expandSeparable(rewriter, step);
    if (const auto slopes = StepCall(rewriter.program(), step).as<ops::SlopeShape>()) {
      return rewriter.add("prelu", {step.inputs[0], rewriter.reshaped(step.inputs[1], slopes->shape)});
    }
    return std::nullopt;
  });
}

}  // namespace nd4j::graph
