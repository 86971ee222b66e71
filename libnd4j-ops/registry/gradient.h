#pragma once

#include "nd4j/registry/op_descriptor.h"

namespace nd4j {

/// Gives a gradient op the operands, arguments and shape rule that follow from its forward op.
void deriveGradient(OpDescriptor& gradient, const OpDescriptor& forward);

}  // namespace nd4j
