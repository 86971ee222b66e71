#include "graph/passes/passes.h"
#include "graph/passes/rewriter.h"
#include "graph/passes/window_spelling.h"
#include "ops/convolution/conv_call.h"

namespace nd4j::graph {
namespace {

std::optional<ValueId> respellConvolution(Rewriter& rewriter, const Step& step) {
  const std::optional<ops::ConvCall> call = StepCall(rewriter.program(), step).as<ops::ConvCall>();
  if (!call || call->transposed || calls(step, "fused_conv")) return std::nullopt;
  std::optional<NamedArgs> args = explicitArgsOf(call->convolution.window);
  if (!args) return std::nullopt;
  args->emplace_back("groups", call->convolution.groups);

  const Shape channels{call->resultChannels()};
  const Shape& grouped = call->weights.shape();
  const ValueId weights =
      rewriter.reshaped(rewriter.constant(call->weights), channels + grouped.slice(2, grouped.size()));
  const ValueId bias =
      step.inputs.size() > 2 ? rewriter.reshaped(step.inputs[2], channels) : rewriter.filled(channels, 0);
  return rewriter.add("fused_conv", {step.inputs[0], weights, bias}, *args);
}

/// The rows of a become the cells of one image. The convolution's packed weights make it the faster product.
std::optional<ValueId> respellProduct(Rewriter& rewriter, const Step& step) {
  const NDArray b = rewriter.arrayOf(step.inputs[1]);
  if (b.rankOf() != 2 || integerIn(step, "transpose_a") != 0 || integerIn(step, "transpose_result") != 0) {
    return std::nullopt;
  }
  const ValueId matrix = rewriter.constant(integerIn(step, "transpose_b") != 0 ? b : b.transpose());
  const Shape sizes = rewriter.shapeOf(matrix);
  const int64_t rows = rewriter.arrayOf(step.inputs[0]).lengthOf() / sizes[1];
  const ValueId product = rewriter.add("fused_conv",
                                       {rewriter.reshaped(step.inputs[0], {1, rows, sizes[1]}),
                                        rewriter.reshaped(matrix, sizes + Shape{1}), rewriter.filled({sizes[0]}, 0)},
                                       {{"layout", "channels_last"}});

  const auto scaled = [&](ValueId id, double factor) {
    return factor == 1 ? id : rewriter.add("multiply", {id, rewriter.filled({}, factor)});
  };
  const ValueId y = scaled(rewriter.reshaped(product, rewriter.shapeOf(step.outputs[0])), realIn(step, "alpha"));
  return step.inputs.size() > 2 ? rewriter.add("add", {y, scaled(step.inputs[2], realIn(step, "beta"))}) : y;
}

}  // namespace

void unifyConvolutions(Program& program) {
  Rewriter::apply(program, [](Rewriter& rewriter, const Step& step) -> std::optional<ValueId> {
    if (step.inputs.size() < 2 || !rewriter.isFloat32(step.outputs[0]) || !rewriter.isConstant(step.inputs[1])) {
      return std::nullopt;
    }
    return calls(step, "matmul") ? respellProduct(rewriter, step) : respellConvolution(rewriter, step);
  });
}

}  // namespace nd4j::graph
