#include <algorithm>
#include <bit>
#include <utility>

#include "array/require.h"
#include "graph/infer_types.h"
#include "graph/lowering.h"
#include "graph/samediff/legacy_ops.h"
#include "graph/samediff/samediff.h"
#include "graph/unique_names.h"
#include "nd4j/array/shape_info.h"
#include "nd4j/registry/registry.h"

namespace nd4j::graph {
namespace {

using flatbuffers::Offset;

/// The arguments as ND4J's loader needs them.
OpArgs argsForLoader(const GraphNode& node, const OpDescriptor* op) {
  OpArgs args = node.args;
  if (op == nullptr) return args;
  // Java reads pooling's last arguments even where the native op takes them as 0.
  if (op->name == "maxpool2d" && args.iArgs.size() >= 9 && args.iArgs.size() < 11) args.iArgs.resize(11);
  if (op->name.ends_with("pool3dnew") && args.iArgs.size() == 14) args.iArgs.resize(15);
  // Java reads the format one position later than the native op does.
  if (op->name == "upsampling3d" && args.iArgs.size() == 4) args.iArgs.push_back(args.iArgs.back());
  return args;
}

class Writer {
 public:
  Writer(const Topology& topology, std::vector<DataType> types)
      : topology_(topology), graph_(topology.graph()), types_(std::move(types)) {
    // ND4J numbers nodes and the other variables with one counter, from 1. Unused outputs need names there too.
    for (const auto& variable : topology.variables()) names_.push_back(takenNames_.claim(std::string(variable.name)));
    for (ValueId id = 0; id < std::ssize(names_); ++id) {
      if (topology.variables()[id].name.empty()) names_[id] = takenNames_.claim("unused");
      ids_.emplace_back(std::ssize(graph_.nodes) + id + 1, 0);
    }
    for (int node = 0; node < std::ssize(graph_.nodes); ++node) {
      int index = 0;
      for (const ValueId output : topology.nodes()[node].outputs) ids_[output] = {node + 1, index++};
    }
  }

  std::string write() {
    std::vector<Offset<flat::Variable>> variables;
    std::vector<Offset<flatbuffers::String>> placeholders;
    for (const GraphInput& input : graph_.inputs) {
      placeholders.push_back(text(input.name));
      variables.push_back(variable(std::ssize(variables), flat::Role::placeholder, input.fallback, input.shape));
    }
    for (const GraphConstant& constant : graph_.constants) {
      const flat::Role role = constant.trainable ? flat::Role::trainable : flat::Role::constant;
      variables.push_back(variable(std::ssize(variables), role, constant.value, {}));
    }
    while (variables.size() < names_.size()) {
      variables.push_back(variable(std::ssize(variables), flat::Role::computed, {}, {}));
    }
    std::vector<Offset<flat::Node>> nodes;
    nodes.reserve(graph_.nodes.size());
    for (int index = 0; index < std::ssize(graph_.nodes); ++index) nodes.push_back(node(index));

    const auto variableList = builder_.CreateVector(variables);
    const auto nodeList = builder_.CreateVector(nodes);
    const auto outputs = idList(resolveOutputs(topology_, {}));
    builder_.Finish(flat::CreateGraph(builder_, variableList, nodeList, outputs, builder_.CreateVector(placeholders)));
    return {reinterpret_cast<const char*>(builder_.GetBufferPointer()), builder_.GetSize()};
  }

 private:
  /// The builder only asserts its limit. The margin holds the lists that close the file.
  void requireSpace(std::size_t bytes) const {
    const std::size_t margin = 1024 + 32 * (names_.size() + graph_.nodes.size() + graph_.outputs.size());
    require(builder_.GetSize() + bytes + margin < kMaxFileBytes, ErrorCode::unsupported,
            "the graph does not fit a SameDiff file, which holds at most {} bytes", kMaxFileBytes);
  }

  Offset<flatbuffers::String> text(const std::string& value) {
    requireSpace(value.size());
    return builder_.CreateSharedString(value);
  }

  template <class To, class Range>
  Offset<flatbuffers::Vector<To>> list(const Range& values) {
    requireSpace(std::size(values) * sizeof(To));
    std::vector<To> converted(std::size(values));
    std::ranges::transform(values, converted.begin(), [](auto value) { return static_cast<To>(value); });
    return builder_.CreateVector(converted);
  }

  Offset<flat::Id> idOf(ValueId id) { return flat::CreateId(builder_, ids_[id].first, ids_[id].second); }

  Offset<flatbuffers::Vector<Offset<flat::Id>>> idList(std::span<const ValueId> values) {
    requireSpace(values.size() * 32);
    std::vector<Offset<flat::Id>> ids;
    for (const ValueId value : values) ids.push_back(idOf(value));
    return builder_.CreateVector(ids);
  }

  /// `value` is dense.
  Offset<flat::Array> array(const std::optional<NDArray>& value) {
    if (!value) return {};
    requireSpace(value->byteSize());
    const auto shapeInfo = list<int64_t>(ShapeInfo{value->spec(), denseStrides(value->shape())}.encode());
    const auto bytes = builder_.CreateVector(reinterpret_cast<const std::uint8_t*>(value->bytes()), value->byteSize());
    const auto order = std::endian::native == std::endian::big ? flat::ByteOrder::big : flat::ByteOrder::little;
    return flat::CreateArray(builder_, shapeInfo, bytes, static_cast<std::int8_t>(value->dataType()), order);
  }

  Offset<flat::Variable> variable(ValueId id, flat::Role role, const std::optional<NDArray>& value,
                                  const std::optional<Shape>& shape) {
    const auto storedId = idOf(id);
    const auto name = text(names_[id]);
    const auto sizes = shape ? list<int64_t>(*shape) : 0;
    const auto stored = array(value);
    return flat::CreateVariable(builder_, storedId, name, static_cast<std::int8_t>(types_[id]), sizes, stored, -1,
                                role);
  }

  Offset<flatbuffers::Vector<Offset<flat::Property>>> properties(const LegacyCall& call) {
    std::vector<Offset<flat::Property>> stored;
    for (const auto& [name, value] : {std::pair("keepDims", call.keepDims), {"biasCorrected", call.biasCorrected}}) {
      if (!value) continue;
      const auto storedName = text(name);
      stored.push_back(flat::CreateProperty(builder_, storedName, list<std::uint8_t>(std::array{*value})));
    }
    return builder_.CreateVector(stored);
  }

  std::optional<LegacyCall> legacyFormOf(const GraphNode& node, const Topology::Node& wired) const {
    if (wired.inputs.empty()) return std::nullopt;
    const int64_t constant = wired.inputs.size() == 2 ? wired.inputs[1] - std::ssize(graph_.inputs) : -1;
    const bool isConstant = constant >= 0 && constant < std::ssize(graph_.constants);
    return toLegacy(node, types_[wired.inputs[0]], isConstant ? &graph_.constants[constant].value : nullptr);
  }

  /// ND4J needs the names of nodes unique, and takes a variable of a node's name to be its output.
  std::string nameOf(const GraphNode& node, const Topology::Node& wired) {
    return !wired.outputs.empty() && names_[wired.outputs[0]] == node.name ? node.name : takenNames_.claim(node.name);
  }

  Offset<flat::Node> node(int index) try {
    const GraphNode& node = graph_.nodes[index];
    const Topology::Node& wired = topology_.nodes()[index];
    require(node.refusal.empty(), ErrorCode::unsupported, "cannot be saved: {}: {}", node.op, node.refusal);
    const std::string& op = wired.op != nullptr ? wired.op->name : node.op;
    const std::optional<LegacyCall> legacy = legacyFormOf(node, wired);
    const LegacyCall call = legacy.value_or(LegacyCall{flat::Family::custom, hashOpName(op)});
    OpArgs args = legacy ? OpArgs() : argsForLoader(node, wired.op);
    if (call.keepDims) args.bArgs = {*call.keepDims, true};

    std::vector<Offset<flatbuffers::String>> outputNames;
    std::vector<DataType> outputTypes;
    for (const ValueId output : wired.outputs) {
      outputNames.push_back(text(names_[output]));
      outputTypes.push_back(types_[output]);
    }
    // Braces fix the order of evaluation, so that every compiler writes the same bytes.
    const std::tuple fields{index + 1,
                            text(nameOf(node, wired)),
                            call.family,
                            call.number,
                            properties(call),
                            0,
                            idList(wired.inputs),
                            list<int>(wired.outputs),
                            list<double>(args.tArgs),
                            list<int64_t>(args.iArgs),
                            list<std::uint8_t>(args.bArgs),
                            list<int>(call.axes),
                            -1,
                            builder_.CreateVector(outputNames).o,
                            text(op == "zeros_as" ? "zeroslike" : op),  // Java knows its class by this synonym alone
                            list<std::int8_t>(outputTypes),
                            array(call.scalar),
                            list<std::int8_t>(args.dArgs)};
    return std::apply([&](const auto&... values) { return flat::CreateNode(builder_, values...); }, fields);
  } catch (...) {
    rethrowInNode(graph_.nodes[index].name);
  }

  const Topology& topology_;
  const Graph& graph_;
  // By variable.
  std::vector<DataType> types_;
  std::vector<std::string> names_;
  std::vector<std::pair<int, int>> ids_;

  UniqueNames takenNames_;
  flatbuffers::FlatBufferBuilder builder_;
};

}  // namespace

std::string writeSameDiff(const Topology& topology, int64_t memoryLimit) {
  return Writer(topology, inferTypes(topology, memoryLimit)).write();
}

}  // namespace nd4j::graph
