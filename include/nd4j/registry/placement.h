#pragma once

// Which memory a call's arrays must be in.

#include "nd4j/registry/execute.h"

namespace nd4j {

/// The inputs, each moved to where the op reads it when it runs under `launch`: most to its device, but those that
/// steer the op, such as pad's `paddings`, to the host.
ND4J_API std::vector<NDArray> placeInputs(const OpDescriptor& op, Inputs inputs, const OpArgs& args,
                                          const LaunchContext& launch);

/// Where the call that `block` describes reads an input. The inputs need no data.
ND4J_API Location locationOfInput(const Context& block, int index);

/// Throws if the op cannot run on the device of `block`, or if one of its arrays is in other memory than it should be.
ND4J_API void requirePlacement(const Context& block);

}  // namespace nd4j
