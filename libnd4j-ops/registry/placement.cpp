#include "nd4j/registry/placement.h"

#include "array/require.h"
#include "nd4j/helpers/copy.h"
#include "registry/steady_inputs.h"

namespace nd4j {

Location locationOfInput(const Context& block, int index) {
  if (block.op().readsOnlyShapes) return block.input(index).location();
  return isSteeringInput(block, index) ? Location() : block.launch().location();
}

void requirePlacement(const Context& block) {
  const Location own = block.launch().location();
  require(block.op().runsOn(own.device), ErrorCode::device, "has no CUDA kernels; use the device 'cpu'");
  const auto requireAt = [](Location needed, const NDArray& array, const char* what, int index) {
    require(array.location() == needed || array.isEmpty(), ErrorCode::device,
            "{} {} must be on {}, but is on {}; moveTo() moves it", what, index, toString(needed),
            toString(array.location()));
  };
  for (int index = 0; index < block.width(); ++index) {
    requireAt(locationOfInput(block, index), block.input(index), "input", index);
  }
  for (int index = 0; index < std::ssize(block.outputs()); ++index)
    requireAt(own, block.output(index), "output", index);
}

std::vector<NDArray> placeInputs(const OpDescriptor& op, Inputs inputs, const OpArgs& args,
                                 const LaunchContext& launch) try {
  const Context block(op, inputs, args, launch);
  std::vector<NDArray> placed;
  placed.reserve(inputs.size());
  for (int index = 0; index < block.width(); ++index) {
    placed.push_back(moveTo(locationOfInput(block, index).device, inputs[index], launch));
  }
  return placed;
} catch (...) {
  rethrowWithin(op.name);
}

}  // namespace nd4j
