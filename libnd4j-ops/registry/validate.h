#pragma once

#include "nd4j/registry/op_descriptor.h"

namespace nd4j {

/// Holds a call against the op's declaration, then runs its shape function and holds the result against it too.
/// Messages do not name the op; callers add that.
ShapeList validateAndInfer(const OpDescriptor& op, std::span<const NDArray> inputs, const OpArgs& args);

}  // namespace nd4j
