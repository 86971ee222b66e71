#include <algorithm>
#include <cmath>

#include "graph/passes/epilogue.h"
#include "graph/passes/passes.h"
#include "nd4j/helpers/window.h"

namespace nd4j::graph {
namespace {

/// The channels-last convolution that gives x, perhaps in another shape, if nothing else needs its result.
std::optional<Step> convolutionBehind(const Rewriter& rewriter, ValueId x) {
  std::optional<Step> step = rewriter.soleProducerOf(x);
  while (step && calls(*step, "reshape")) step = rewriter.soleProducerOf(step->inputs[0]);
  if (!step || !calls(*step, "fused_conv")) return std::nullopt;
  return static_cast<Layout>(integerIn(*step, "layout")) == Layout::channels_last ? step : std::nullopt;
}

/// A fused_conv scales, shifts, adds and clamps in this order, so it can take on only what fits that.
std::optional<ValueId> fuse(Rewriter& rewriter, const Step& conv, const Epilogue& epilogue) {
  using Kind = Epilogue::Kind;
  const double low = realIn(conv, "low");
  const double high = realIn(conv, "high");
  ValueIds inputs = conv.inputs;
  if (epilogue.kind == Kind::clamp) {
    const auto clamped = [&](double bound) { return std::clamp(bound, epilogue.low, epilogue.high); };
    return rewriter.addLike(conv, inputs, {{"low", clamped(low)}, {"high", clamped(high)}})[0];
  }
  const bool clamps = low != -ArgRule::kUnbounded || high != ArgRule::kUnbounded;
  if (clamps || (inputs.size() > 3 && epilogue.kind != Kind::shift)) return std::nullopt;
  const Shape shape = rewriter.shapeOf(conv.outputs[0]);
  if (epilogue.kind == Kind::add) {
    inputs.push_back(rewriter.reshaped(epilogue.addend, shape));
    return rewriter.addLike(conv, inputs)[0];
  }

  const Shape channels{shape.back()};
  if (epilogue.values.shape() != channels || !rewriter.isConstant(inputs[1]) || !rewriter.isConstant(inputs[2])) {
    return std::nullopt;
  }
  const ValueId values = rewriter.constant(epilogue.values);
  const bool scales = epilogue.kind == Kind::scale;
  inputs[2] = rewriter.add(scales ? "multiply" : "add", {rewriter.reshaped(inputs[2], channels), values});
  if (scales) {
    inputs[1] =
        rewriter.add("multiply", {inputs[1], rewriter.reshaped(values, channels + Shape::filled(shape.size() - 1, 1))});
  }
  return rewriter.addLike(conv, inputs)[0];
}

}  // namespace

void fuseIntoConvolutions(Program& program) {
  Rewriter::apply(program, [](Rewriter& rewriter, const Step& step) -> std::optional<ValueId> {
    for (const Epilogue& epilogue : epiloguesOf(rewriter.program(), step)) {
      const std::optional<Step> conv = convolutionBehind(rewriter, epilogue.x);
      if (const std::optional<ValueId> y = conv ? fuse(rewriter, *conv, epilogue) : std::nullopt) {
        return rewriter.reshaped(*y, rewriter.shapeOf(step.outputs[0]));
      }
    }
    return std::nullopt;
  });
}

}  // namespace nd4j::graph
