#pragma once

#include "graph/program.h"
#include "nd4j/graph/model.h"

namespace nd4j::graph {

/// The variables with these names, or the graph's default outputs.
std::vector<ValueId> resolveOutputs(const Topology& topology, OutputNames outputs);

/// The program that computes `outputs` from feeds of these shapes. It refuses unsupported ops first, then bad feeds.
Program lower(const Topology& topology, Feeds feeds, OutputNames outputs, int64_t memoryLimit,
              const LaunchContext& launch);

/// Every variable, shaped as far as inference gets: a node that fails leaves its outputs unshaped.
std::vector<Value> inferValues(const Topology& topology, Feeds feeds, int64_t freeSize, int64_t memoryLimit);

}  // namespace nd4j::graph
