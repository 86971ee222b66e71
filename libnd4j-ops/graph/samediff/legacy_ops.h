#pragma once

// nd4j's legacy nodes, which name an op by family and number, as calls of ordinary ops and back.

#include <optional>
#include <string_view>
#include <vector>

#include "nd4j/graph/graph.h"
#include "samediff_generated.h"

namespace nd4j::graph {

/// What a legacy node holds.
struct LegacyCall {
  flat::Family family;
  int64_t number;
  std::size_t inputCount = 1;
  std::optional<NDArray> scalar{};
  std::vector<int64_t> axes{};
  std::optional<bool> keepDims{};
  std::optional<bool> biasCorrected{};
};

struct OrdinaryCall {
  std::string_view op;
  OpArgs args{};
  /// A constant to append to the node's inputs.
  std::optional<NDArray> extraInput{};
};

/// Throws ErrorCode::unsupported if there is no equivalent.
OrdinaryCall fromLegacy(const LegacyCall& call);

/// The legacy form of a node whose input has this type, if ND4J's Java loads it in no other and the form loses nothing.
/// `secondInput` is that input's value, if it is a constant.
std::optional<LegacyCall> toLegacy(const GraphNode& node, DataType type, const NDArray* secondInput);

}  // namespace nd4j::graph
