#include "nd4j/graph/graph.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "array/require.h"
#include "nd4j/registry/registry.h"

namespace nd4j {

bool GraphInput::accepts(const ArraySpec& spec) const {
  const auto fits = [](int64_t declared, int64_t given) { return declared == kAnySize || declared == given; };
  return spec.type == type && (!shape || std::ranges::equal(*shape, spec.shape, fits));
}

std::string GraphInput::toString() const {
  if (!shape) return fmt::format("'{}' {} of any shape", name, type);
  std::vector<std::string> sizes;
  for (const int64_t size : *shape) sizes.push_back(size == kAnySize ? "?" : fmt::to_string(size));
  return fmt::format("'{}' {}[{}]", name, type, fmt::join(sizes, ", "));
}

std::string Graph::addInput(std::string name, DataType type, const std::optional<Shape>& shape) {
  return inputs.emplace_back(GraphInput{std::move(name), type, shape}).name;
}

std::string Graph::addConstant(std::string name, const NDArray& value) {
  return constants.emplace_back(GraphConstant{std::move(name), value.dup()}).name;
}

std::string Graph::add(std::string output, std::string_view op, std::vector<std::string> operands,
                       const NamedArgs& args) {
  return addWithOutputs({std::move(output)}, op, std::move(operands), args).front();
}

std::vector<std::string> Graph::addWithOutputs(std::vector<std::string> results, std::string_view op,
                                               std::vector<std::string> operands, const NamedArgs& args) {
  requireArgument(!results.empty(), "a '{}' node needs at least one output", op);
  const OpDescriptor& descriptor = getOp(op);
  nodes.push_back({results.front(), descriptor.name, std::move(operands), results, descriptor.pack(args)});
  return results;
}

}  // namespace nd4j
