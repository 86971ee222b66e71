#pragma once

// ND4J's SameDiff files. schema/samediff.fbs describes them.

#include <optional>
#include <string>

#include "graph/formats.h"
#include "graph/topology.h"

namespace nd4j::graph {

/// Nothing if the bytes are not a whole SameDiff file.
std::optional<Graph> readSameDiff(const ModelFile& file);

/// `memoryLimit` bounds the inference of the variables' types, which ND4J needs in the file.
std::string writeSameDiff(const Topology& topology, int64_t memoryLimit);

}  // namespace nd4j::graph
