#include "graph/infer_types.h"

#include <algorithm>

#include "graph/lowering.h"

namespace nd4j::graph {
namespace {

/// Types do not depend on sizes, so any shapes that the op accepts will tell them. Empty if it accepts none of those
/// tried.
ShapeList inferOnTrialShapes(const Topology::Node& node, const OpArgs& args, std::span<const Value> values,
                             std::span<const DataType> types) {
  constexpr int kMostAxes = 5;
  constexpr int64_t kSize = 64;
  for (int rank = kMostAxes; rank >= 0 && node.op != nullptr; --rank) {
    std::vector<NDArray> inputs;
    for (const ValueId id : node.inputs) {
      const bool known = values[id].kind != Value::Kind::unshaped;
      inputs.push_back(known ? values[id].array : NDArray::withoutData({types[id], Shape::filled(rank, kSize)}));
    }
    try {
      return inferShapes(*node.op, inputs, args);
    } catch (const Error&) {
      continue;
    }
  }
  return {};
}

}  // namespace

std::vector<DataType> inferTypes(const Topology& topology, int64_t memoryLimit) {
  const std::vector<Value> values = inferValues(topology, {}, 1, memoryLimit);
  std::vector<DataType> types(values.size());
  std::ranges::transform(values, types.begin(), [](const Value& value) { return value.array.dataType(); });
  std::ranges::transform(topology.graph().inputs, types.begin(), &GraphInput::type);
  for (const int index : topology.allNodes()) {
    const Topology::Node& node = topology.nodes()[index];
    if (node.inputs.empty() || node.outputs.empty() || values[node.outputs[0]].kind != Value::Kind::unshaped) continue;
    const ShapeList specs = inferOnTrialShapes(node, topology.graph().nodes[index].args, values, types);
    for (int output = 0; output < std::ssize(node.outputs); ++output) {
      types[node.outputs[output]] =
          output < specs.size() ? specs[output].type : types[node.inputs[0]];  // as most ops do
    }
  }
  return types;
}

}  // namespace nd4j::graph
