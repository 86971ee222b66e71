#pragma once

#include <vector>

#include "graph/topology.h"

namespace nd4j::graph {

/// Each variable's element type, also where its shape cannot be known before a run.
std::vector<DataType> inferTypes(const Topology& topology, int64_t memoryLimit);

}  // namespace nd4j::graph
