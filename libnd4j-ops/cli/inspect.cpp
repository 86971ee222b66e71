#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <memory>

#include "cli/commands.h"
#include "cli/model_call.h"
#include "nd4j/registry/registry.h"

namespace nd4j::cli {
namespace {

using Specs = std::map<std::string, ArraySpec>;

std::string withSpec(const std::string& name, const Specs& specs) {
  const auto found = specs.find(name);
  return found == specs.end() ? name : fmt::format("{} {}", name, toString(found->second));
}

bool isSupported(const GraphNode& node) { return node.refusal.empty() && findOp(node.op) != nullptr; }

std::string callOf(const GraphNode& node) try {
  return isSupported(node) ? getOp(node.op).toString(node.args) : node.op + " (unsupported)";
} catch (const Error& error) {
  return fmt::format("{} ({})", node.op, error.what());
}

void printText(const Model& model, const Specs& specs) {
  const Graph& graph = model.graph();
  for (const GraphInput& input : graph.inputs) {
    fmt::print("input   {}{}\n", input.toString(), input.fallback ? ", with a stored value" : "");
  }
  for (const std::string& output : model.outputs()) fmt::print("output  {}\n", withSpec(output, specs));
  int64_t bytes = 0;
  for (const GraphConstant& constant : graph.constants) bytes += constant.value.byteSize();
  fmt::print("{} constants of {} bytes in all, and {} nodes:\n", graph.constants.size(), bytes, graph.nodes.size());
  for (const GraphNode& node : graph.nodes) {
    std::vector<std::string> outputs;
    outputs.reserve(node.outputs.size());
    for (const std::string& output : node.outputs) outputs.push_back(withSpec(output, specs));
    fmt::print("  {} = {} of {}\n", fmt::join(outputs, ", "), callOf(node), fmt::join(node.inputs, ", "));
  }
  try {
    model.requireSupported();
  } catch (const Error& error) {
    fmt::print("\nIt cannot run as it stands: {}\n", error.what());
  }
}

/// Text for the inside of a DOT string. Graphviz also reads entities there.
std::string escaped(std::string_view text) {
  std::string result;
  for (const char letter : text) {
    if (letter == '"' || letter == '\\') result += '\\';
    result += letter == '&' ? "&amp;" : std::string(1, static_cast<unsigned char>(letter) < ' ' ? ' ' : letter);
  }
  return result;
}

void printDot(const Model& model, const Specs& specs) {
  const Graph& graph = model.graph();
  std::map<std::string_view, int> boxOf;  // by variable; names appear only in labels
  int boxes = 0;
  const auto addBox = [&](std::string_view style, const std::string& title, const std::string& detail) {
    fmt::print("  n{} [label=\"{}\\n{}\"{}];\n", boxes, escaped(title), escaped(detail), style);
    return boxes++;
  };
  fmt::print("digraph model {{\n  node [shape=box];\n");
  for (const GraphNode& node : graph.nodes) {
    const int box = addBox(isSupported(node) ? "" : ", color=red", node.name, callOf(node));
    for (const std::string& output : node.outputs) boxOf[output] = box;
  }
  for (const GraphInput& input : graph.inputs) boxOf[input.name] = addBox(", shape=oval", "input", input.toString());
  for (const GraphConstant& constant : graph.constants)
    boxOf[constant.name] = addBox(", shape=plain", constant.name, "");

  const auto addEdge = [&](const std::string& variable, int target) {
    const auto spec = specs.find(variable);
    fmt::print("  n{} -> n{} [label=\"{}\"];\n", boxOf.at(variable), target,
               spec == specs.end() ? "" : toString(spec->second));
  };
  for (int index = 0; index < std::ssize(graph.nodes); ++index) {
    for (const std::string& input : graph.nodes[index].inputs) addEdge(input, index);
  }
  for (const std::string& output : model.outputs()) addEdge(output, addBox(", shape=oval", "output", output));
  fmt::print("}}\n");
}

}  // namespace

Action declareInspect(Parser& parser) {
  const auto call = std::make_shared<ModelCall>();
  const auto dot = std::make_shared<bool>(false);
  call->declare(parser);
  parser.flag("--dot", *dot,
              "Print the graph for Graphviz. In both forms, a free size of an input not fed counts as 1");
  parser.example("inspect model.fb --dot | dot -Tsvg > model.svg");
  return [call, dot] {
    const Model model = call->load();
    (*dot ? printDot : printText)(model, model.inferSpecs(call->loadFeeds(model)));
  };
}

}  // namespace nd4j::cli
