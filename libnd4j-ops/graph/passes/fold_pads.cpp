#include <limits>

#include "graph/passes/passes.h"
#include "graph/passes/rewriter.h"
#include "graph/passes/window_spelling.h"
#include "nd4j/helpers/padding.h"
#include "ops/convolution/conv_call.h"
#include "ops/pooling/pool_op.h"

namespace nd4j::graph {
namespace {

/// The arguments for the same windows over what `pad` reads, if it only adds cells of `neutral` around the space.
std::optional<NamedArgs> absorb(const Rewriter& rewriter, const Step& pad, Window window, double neutral) {
  const std::optional<Padding> padding = StepCall(rewriter.program(), pad).as<Padding>();
  if (!padding || padding->mode != PadMode::constant || rewriter.hasEmptyArray(pad)) return std::nullopt;
  const bool isInput = pad.inputs.size() > 2;
  if (isInput && !rewriter.isConstant(pad.inputs[2])) return std::nullopt;
  if ((isInput ? rewriter.arrayOf(pad.inputs[2]).e<double>(0) : realIn(pad, "value")) != neutral) return std::nullopt;

  const int firstSpatial = window.layout == Layout::channels_first ? 2 : 1;
  for (int axis = 0; axis < padding->rank; ++axis) {
    const PadAxis& added = padding->axes[axis];
    if (added.isIdentity()) continue;
    const int spatial = axis - firstSpatial;
    if (spatial < 0 || spatial >= window.rank || added.before < 0 || added.after < 0) return std::nullopt;
    window.axis(spatial).input = added.input;
    window.axis(spatial).padBefore += added.before;
  }
  return explicitArgsOf(window);
}

/// Only then does it make no difference to an average whether a zero is data or padding.
bool dividesByKernel(const ops::PoolCall& pool) {
  const Divisor divisor = pool.pooling.divisor;
  return std::ranges::all_of(pool.window.axes, [&](const WindowAxis& axis) {
    return divisor == Divisor::kernel || (divisor == Divisor::paddedCells && reachPastEnd(axis) <= axis.padAfter) ||
           (divisor == Divisor::inputCells && axis.padBefore <= 0 && reachPastEnd(axis) <= 0);
  });
}

std::optional<ValueId> foldIntoPool(Rewriter& rewriter, const Step& pad, const ops::PoolCall& pool) {
  using Kind = Pooling::Kind;
  const Kind kind = pool.pooling.kind;
  if (kind == Kind::average && !dividesByKernel(pool)) return std::nullopt;
  std::optional<NamedArgs> args =
      absorb(rewriter, pad, pool.window, kind == Kind::max ? -std::numeric_limits<double>::infinity() : 0);
  if (!args) return std::nullopt;
  if (kind == Kind::max) return rewriter.add("max_pool", {pad.inputs[0]}, *args);
  args->push_back(kind == Kind::lp ? NamedArg("p", pool.pooling.p) : NamedArg("count_include_pad", true));
  return rewriter.add(kind == Kind::lp ? "lp_pool" : "avg_pool", {pad.inputs[0]}, *args);
}

}  // namespace

void foldPads(Program& program) {
  Rewriter::apply(program, [](Rewriter& rewriter, const Step& step) -> std::optional<ValueId> {
    const std::optional<Step> pad = step.inputs.empty() ? std::nullopt : rewriter.producerOf(step.inputs[0]);
    if (!pad || !calls(*pad, "pad") || !kFloats.contains(rewriter.arrayOf(step.inputs[0]).dataType()))
      return std::nullopt;
    const StepCall call(rewriter.program(), step);
    if (const auto pool = call.as<ops::PoolCall>()) return foldIntoPool(rewriter, *pad, *pool);
    const auto conv = calls(step, "fused_conv") ? call.as<ops::ConvCall>() : std::nullopt;
    if (!conv) return std::nullopt;
    const std::optional<NamedArgs> args = absorb(rewriter, *pad, conv->convolution.window, 0);
    if (!args) return std::nullopt;
    ValueIds inputs = step.inputs;
    inputs[0] = pad->inputs[0];
    return rewriter.addLike(step, inputs, *args)[0];
  });
}

}  // namespace nd4j::graph
