#pragma once

#include <optional>

#include "graph/samediff/copier.h"
#include "nd4j/graph/graph.h"

namespace nd4j::graph {

/// Fills in the op and arguments of `node`, whose inputs are set, or else its refusal. Returns the constant that a
/// legacy scalar node needs as one more input.
std::optional<NDArray> readCall(const flat::Node& stored, Copier& copier, GraphNode& node);

}  // namespace nd4j::graph
