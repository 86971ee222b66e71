#pragma once

#include <filesystem>
#include <span>

#include "nd4j/graph/graph.h"

namespace nd4j::graph {

/// FlatBuffers' own limit.
inline constexpr int64_t kMaxFileBytes = INT32_MAX - 1;

struct ModelFile {
  /// Not to be trusted.
  std::span<const std::byte> bytes;
  /// Empty if the bytes did not come from a file.
  std::filesystem::path path;
};

/// Hands the file to the importer that recognises its content, or says what else it is and what to do.
Graph readGraph(const ModelFile& file);

// For the importers.

/// Throws ErrorCode::unsupported past kMaxRank.
void requireSupportedRank(int64_t rank);

/// Stands in for a variable that cannot be held, so that it stops only the runs that need it.
GraphNode unsupportedVariable(const std::string& name, const std::string& reason);

}  // namespace nd4j::graph
