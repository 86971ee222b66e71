#include "registry/gradient.h"

#include <algorithm>

#include "array/require.h"

namespace nd4j {
namespace {

constexpr std::size_t kMaxForwardInputs = 8;

ShapeList gradientShapes(InputShapes* /*inputShape*/, Context& block) {
  const OpDescriptor& forward = *block.op().forward;
  const std::size_t dyAt = block.op().dyPosition(block.inputs().size());

  // The forward inputs are all but dy and any saved results after it.
  const std::size_t declared = forward.inputs.empty() ? kMaxForwardInputs : forward.inputs.size();
  const std::size_t count = std::min({block.inputs().size() - 1, declared, kMaxForwardInputs});
  std::span<const NDArray> primals = block.inputs().first(count);
  std::vector<NDArray> reordered;
  if (dyAt < count) {
    reordered.assign(block.inputs().begin(), block.inputs().end());
    reordered.erase(reordered.begin() + static_cast<std::ptrdiff_t>(dyAt));
    primals = reordered;
  }

  InputShapes shapes(primals);
  Context forwardBlock(forward, primals, block.args(), block.launch());
  const ShapeList results = forward.shapeFunction(&shapes, forwardBlock);
  const ArraySpec& dy = block.inputs()[dyAt].spec();
  requireShape(dy.shape == results[0].shape, "dy must have the shape {} of {}'s output, but has {}", results[0].shape,
               forward.name, dy.shape);

  ShapeList gradients;
  for (const NDArray& primal : primals.first(std::min<std::size_t>(count, block.op().differentiatedInputs))) {
    gradients.push_back(primal.spec());
  }
  return gradients;
}

}  // namespace

void deriveGradient(OpDescriptor& gradient, const OpDescriptor& forward) {
  gradient.forward = &forward;
  gradient.summary = fmt::format("The gradient of {}.", forward.name);
  gradient.args = forward.args;
  gradient.acceptsSurplusArgs = forward.acceptsSurplusArgs;
  gradient.shapeFunction = gradientShapes;
  gradient.minInputs = std::max(gradient.minInputs, forward.minInputs + 1);
  gradient.inputTypes = forward.inputTypes;
  if (forward.supportsCuda) gradient.supportCuda(forward.readsOnHost);
  if (forward.inputs.empty()) return;

  gradient.inputs = forward.inputs;
  gradient.inputs.front().types = kFloats;
  gradient.addInput("dy", kLikeFirstInput);
  for (int index = 0; index < gradient.differentiatedInputs && index < std::ssize(forward.inputs); ++index) {
    gradient.addOutput("d" + forward.inputs[index].name, kLikeFirstInput, forward.inputs[index].presence);
  }
}

}  // namespace nd4j
