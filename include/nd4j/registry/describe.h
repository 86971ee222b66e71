#pragma once

// An op's declaration in words, for messages, the command line and the op reference.

#include <string>
#include <vector>

#include "nd4j/registry/op_descriptor.h"

namespace nd4j {

/// Such as "x, paddings, [value]".
ND4J_API std::string listOperands(const std::vector<Operand>& operands);

/// Such as "x, [axes] -> y".
ND4J_API std::string signatureOf(const OpDescriptor& op);

/// The types that an operand of `op` may have, such as "like x".
ND4J_API std::string describeTypes(const OpDescriptor& op, const Operand& operand);

/// Where each declared argument stands in a saved graph: "iArg 2", "tArg 0", or "iArgs after kernel" behind a list.
ND4J_API std::vector<std::string> describePositions(const OpDescriptor& op);

/// The names of the outputs of a call that gives `count` of them.
ND4J_API std::vector<std::string> outputNames(const OpDescriptor& op, int count);

}  // namespace nd4j
