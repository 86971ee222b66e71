#include "graph/samediff/read_call.h"

#include <algorithm>
#include <cctype>

#include "array/require.h"
#include "graph/samediff/legacy_ops.h"
#include "nd4j/registry/registry.h"

namespace nd4j::graph {
namespace {

constexpr std::string_view kControlFlow = "control flow is not supported; save a graph without loops or conditions";

struct Exclusion {
  /// In lower case.
  std::array<std::string_view, 4> namePieces;
  std::string_view reason;
};

/// Kinds of ops that are left out on purpose. A plug-in's op of such a name is still found first.
constexpr std::array<Exclusion, 4> kExclusions{{
    {{"invoke", "assert"}, kControlFlow},
    {{"tensorarray", "_list"}, "tensor lists are not supported; use concat, stack and gather instead"},
    {{"lstm", "gru", "sru", "rnn"}, "recurrent layers are not supported; run this part of the model in ND4J"},
    {{"string"}, "strings are not supported; turn them into numbers before the model"},
}};

void refuseIfExcluded(std::string name) {
  std::ranges::transform(name, name.begin(), [](unsigned char letter) { return std::tolower(letter); });
  for (const auto& [pieces, reason] : kExclusions) {
    for (const std::string_view piece : pieces) {
      require(piece.empty() || name.find(piece) == std::string::npos, ErrorCode::unsupported, "{}", reason);
    }
  }
}

/// Brings the arguments into the layout of 1.0.0-M2.1's native ops.
void translateArgs(const flat::Node& stored, GraphNode& node) {
  std::vector<int64_t>& integers = node.args.iArgs;
  // Up to beta5 there was no dilation. Beta6, the only other release without dArgs, always writes six values.
  if (node.op == "conv1d" && stored.dArgs() == nullptr && integers.size() >= 4 && integers.size() < 6) {
    integers.insert(integers.begin() + 3, 1);
  }
  // Java records the type of the indices only as the type of the output.
  if (node.op == "max_pool_with_argmax" && node.args.dArgs.empty() && countOf(stored.outputTypes()) == 2) {
    node.args.dArgs = {dataTypeFromNumber(stored.outputTypes()->Get(1))};
  }
  // After M2.1 the one flag became three: whether to transpose x, w and the result.
  if (node.op == "xw_plus_b" && integers.size() > 1) {
    require(integers.size() == 3 && integers[0] == 0 && integers[2] == 0, ErrorCode::unsupported,
            "only w may be transposed; use matmul and add instead");
    integers = {integers[1]};
  }
}

void readCustom(const flat::Node& stored, Copier& copier, GraphNode& node) {
  // The hash is of the op's own name, whereas the stored name may be a synonym or, up to beta5, batchnorm's old name.
  if (stored.number() == hashOpName("batchnorm_new")) node.op = "batchnorm";
  const OpDescriptor* op = findOpByHash(stored.number());
  if (op == nullptr) op = findOp(node.op);
  if (op == nullptr) refuseIfExcluded(node.op);
  if (op != nullptr) node.op = op->name;

  require(countOf(stored.stringArgs()) == 0, ErrorCode::unsupported, "string arguments are not supported");
  node.args = {copier.list<int64_t>(stored.iArgs()), copier.list<double>(stored.tArgs()),
               copier.list<bool>(stored.bArgs())};
  for (const std::uint8_t type : copier.list<std::uint8_t>(stored.dArgs()))
    node.args.dArgs.push_back(dataTypeFromNumber(type));
  translateArgs(stored, node);
}

std::optional<bool> booleanProperty(const flat::Node& stored, std::string_view name) {
  for (int64_t index = 0; index < countOf(stored.properties()); ++index) {
    const flat::Property& property = *stored.properties()->Get(index);
    if (viewOf(property.name()) == name && countOf(property.booleans()) > 0) return property.booleans()->Get(0) != 0;
  }
  return std::nullopt;
}

std::optional<NDArray> readLegacy(const flat::Node& stored, Copier& copier, GraphNode& node) {
  require(stored.family() != flat::Family::logic, ErrorCode::unsupported, "{}", kControlFlow);
  LegacyCall legacy{stored.family(), stored.number(), node.inputs.size()};
  if (stored.scalar() != nullptr) legacy.scalar = copier.array(*stored.scalar());
  legacy.axes = copier.list<int64_t>(stored.axes());
  legacy.keepDims = countOf(stored.bArgs()) > 0 ? stored.bArgs()->Get(0) != 0 : booleanProperty(stored, "keepDims");
  legacy.biasCorrected = booleanProperty(stored, "biasCorrected");
  OrdinaryCall call = fromLegacy(legacy);
  node.op = call.op;
  node.args = std::move(call.args);
  return call.extraInput;
}

}  // namespace

std::optional<NDArray> readCall(const flat::Node& stored, Copier& copier, GraphNode& node) try {
  node.op = copier.text(viewOf(stored.opName()));
  if (node.op.empty()) node.op = fmt::format("op {} of type {}", stored.number(), static_cast<int>(stored.family()));
  if (stored.family() != flat::Family::custom) return readLegacy(stored, copier, node);
  readCustom(stored, copier, node);
  return std::nullopt;
} catch (const Error& error) {
  if (error.code() != ErrorCode::unsupported) throw;
  node.refusal = error.what();
  return std::nullopt;
}

}  // namespace nd4j::graph
