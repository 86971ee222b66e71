#include "graph/passes/epilogue.h"
#include "graph/passes/passes.h"
#include "nd4j/helpers/window.h"

namespace nd4j::graph {
namespace {

std::optional<Epilogue> readAs(Epilogue::Kind kind, const Program& program, const Step& step) {
  const std::vector<Epilogue> epilogues = epiloguesOf(program, step);
  if (epilogues.empty() || epilogues[0].kind != kind) return std::nullopt;
  return epilogues[0];
}

}  // namespace

void scaleByConvolution(Program& program) {
  Rewriter::apply(program, [&](Rewriter& rewriter, const Step& step) -> std::optional<ValueId> {
    constexpr int64_t kFewestChannels = 16;  // a depthwise kernel has one channel in each lane of a vector
    const Shape shape = rewriter.shapeOf(step.outputs[0]);
    if (shape.size() < 3 || shape.size() > 2 + Window::kAxes || shape.back() < kFewestChannels) return std::nullopt;
    const std::optional<Epilogue> shift = readAs(Epilogue::Kind::shift, program, step);
    const std::optional<Step> before = shift ? rewriter.soleProducerOf(shift->x) : std::nullopt;
    const std::optional<Epilogue> scale = before ? readAs(Epilogue::Kind::scale, program, *before) : std::nullopt;
    if (!shift || !scale) return std::nullopt;
    const NDArray weights = scale->values.reshape(Shape{shape.back()} + Shape::filled(shape.size() - 1, 1));
    return rewriter.add("fused_conv", {scale->x, rewriter.constant(weights), rewriter.constant(shift->values)},
                        {{"groups", shape.back()}, {"layout", "channels_last"}});
  });
}

}  // namespace nd4j::graph
