#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "graph/unique_names.h"
#include "nd4j/graph/graph.h"

namespace nd4j::graph::onnx {

using Names = std::vector<std::string>;
using Integers = std::vector<int64_t>;
using Reals = std::vector<float>;

/// The first alternative stands for the kinds that no supported operator has, such as subgraphs.
using Attribute = std::variant<std::monostate, int64_t, float, std::string, Integers, Reals, NDArray>;

/// A node as the file has it. An empty name stands for an input or output that is left out.
struct StoredNode {
  std::string name;
  std::string op;
  int64_t opset = 0;
  Names inputs{};
  Names outputs{};
  std::map<std::string, Attribute, std::less<>> attributes{};
};

/// One ONNX node as a mapping sees it: what the file says, and the means to write ops in its place.
/// A mapping refuses the node by throwing.
class Node {
 public:
  Node(const StoredNode& stored, Graph& graph, UniqueNames& names) : stored_(stored), graph_(graph), names_(names) {}

  int64_t opset() const { return stored_.opset; }
  int64_t outputCount() const { return std::ssize(stored_.outputs); }

  bool hasInput(std::size_t index) const { return index < stored_.inputs.size() && !stored_.inputs[index].empty(); }
  const std::string& input(std::size_t index) const;
  Names inputs() const;

  /// Nothing if the node does not have the attribute.
  template <class T>
  std::optional<T> find(std::string_view name) {
    const Attribute* attribute = read(name);
    if (attribute == nullptr) return std::nullopt;
    if (!std::holds_alternative<T>(*attribute)) refuseKind(name);
    return std::get<T>(*attribute);
  }
  template <class T>
  T get(std::string_view name) {
    std::optional<T> value = find<T>(name);
    if (!value) refuseAbsence(name);
    return *std::move(value);
  }
  int64_t integer(std::string_view name, int64_t otherwise) { return find<int64_t>(name).value_or(otherwise); }
  bool flag(std::string_view name, bool otherwise = false) { return integer(name, otherwise ? 1 : 0) != 0; }
  double real(std::string_view name, float otherwise) { return find<float>(name).value_or(otherwise); }
  Integers integers(std::string_view name) { return find<Integers>(name).value_or(Integers()); }
  /// Which of `supported` the attribute is; the first by default.
  std::string choice(std::string_view name, std::initializer_list<std::string_view> supported);
  /// Refuses any value but the default.
  void requireDefault(std::string_view name, int64_t value);
  /// For an attribute that has no bearing on the results.
  void ignore(std::string_view name) { read(name); }

  /// Later opsets turned many lists from attributes into inputs. Gives a variable for either, if the node has one.
  std::optional<std::string> list(std::string_view attribute, std::size_t input);

  // Each of these gives the name of a new variable.
  std::string constant(const NDArray& value);
  std::string constant(const Integers& values);
  std::string add(std::string_view op, Names inputs, const NamedArgs& args = {});

  /// Writes the op that gives the node's outputs.
  void emit(std::string_view op, Names inputs, const NamedArgs& args = {});
  /// Writes an op that gives one of them, and returns it for further arguments.
  GraphNode& emitOutput(std::size_t index, std::string_view op, Names inputs, const NamedArgs& args = {});
  void emitConstant(const NDArray& value);

  /// Throws if there is an attribute that the mapping never asked for, since it might change the results.
  void requireAllRead() const;

 private:
  const Attribute* read(std::string_view name);
  [[noreturn]] static void refuseKind(std::string_view name);
  [[noreturn]] static void refuseAbsence(std::string_view name);
  GraphNode& write(std::string_view op, Names inputs, Names outputs, const NamedArgs& args);

  const StoredNode& stored_;
  Graph& graph_;
  UniqueNames& names_;
  std::set<std::string_view> read_;
};

}  // namespace nd4j::graph::onnx
