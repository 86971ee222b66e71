#include "graph/onnx/node.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "array/require.h"
#include "nd4j/registry/registry.h"

namespace nd4j::graph::onnx {

const std::string& Node::input(std::size_t index) const {
  requireArgument(hasInput(index), "input {} is missing", index);
  return stored_.inputs[index];
}

Names Node::inputs() const {
  Names names;
  while (names.size() < stored_.inputs.size()) names.push_back(input(names.size()));
  return names;
}

const Attribute* Node::read(std::string_view name) {
  const auto found = stored_.attributes.find(name);
  if (found == stored_.attributes.end()) return nullptr;
  read_.insert(found->first);
  return &found->second;
}

void Node::refuseKind(std::string_view name) {
  fail(ErrorCode::badType, "the attribute '{}' has the wrong type", name);
}

void Node::refuseAbsence(std::string_view name) { fail(ErrorCode::badArgument, "the attribute '{}' is missing", name); }

std::string Node::choice(std::string_view name, std::initializer_list<std::string_view> supported) {
  std::string value = find<std::string>(name).value_or(std::string(*supported.begin()));
  require(std::ranges::count(supported, value) > 0, ErrorCode::unsupported, "{}={} is not supported", name, value);
  return value;
}

void Node::requireDefault(std::string_view name, int64_t value) {
  const int64_t given = integer(name, value);
  require(given == value, ErrorCode::unsupported, "{}={} is not supported", name, given);
}

void Node::requireAllRead() const {
  std::string unread;
  for (const auto& [name, value] : stored_.attributes) {
    if (!read_.contains(name)) unread += fmt::format("{}'{}'", unread.empty() ? "" : " or ", name);
  }
  require(unread.empty(), ErrorCode::unsupported, "the attribute {} is not supported", unread);
}

std::optional<std::string> Node::list(std::string_view attribute, std::size_t input) {
  if (hasInput(input)) return stored_.inputs[input];
  if (const std::optional<Integers> values = find<Integers>(attribute)) return constant(*values);
  return std::nullopt;
}

std::string Node::constant(const NDArray& value) {
  return graph_.constants.emplace_back(GraphConstant{names_.claim(stored_.name + "/constant"), value}).name;
}

std::string Node::constant(const Integers& values) {
  return constant(NDArray::of<int64_t>({std::ssize(values)}, std::span(values)));
}

GraphNode& Node::write(std::string_view op, Names inputs, Names outputs, const NamedArgs& args) {
  require(std::ssize(graph_.nodes) < Graph::kMaxNodes, ErrorCode::outOfMemory,
          "the graph needs more than the limit of {} nodes", Graph::kMaxNodes);
  const OpDescriptor& descriptor = getOp(op);
  return graph_.nodes.emplace_back(
      GraphNode{stored_.name, descriptor.name, std::move(inputs), std::move(outputs), descriptor.pack(args)});
}

std::string Node::add(std::string_view op, Names inputs, const NamedArgs& args) {
  return write(op, std::move(inputs), {names_.claim(fmt::format("{}/{}", stored_.name, op))}, args).outputs[0];
}

void Node::emit(std::string_view op, Names inputs, const NamedArgs& args) {
  write(op, std::move(inputs), stored_.outputs, args);
}

GraphNode& Node::emitOutput(std::size_t index, std::string_view op, Names inputs, const NamedArgs& args) {
  return write(op, std::move(inputs), {stored_.outputs.at(index)}, args);
}

void Node::emitConstant(const NDArray& value) { graph_.constants.push_back({stored_.outputs.at(0), value}); }

}  // namespace nd4j::graph::onnx
