#include <map>
#include <utility>

#include "array/require.h"
#include "graph/samediff/read_call.h"
#include "graph/samediff/samediff.h"
#include "graph/unique_names.h"

namespace nd4j::graph {
namespace {

template <class Root>
const Root* verified(std::span<const std::byte> bytes) {
  const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
  constexpr int kDepth = 8;
  // A table costs a file at least 8 bytes, unless the file repeats it to keep the verifier busy.
  flatbuffers::Verifier verifier(data, bytes.size(), kDepth, bytes.size() / 4 + 1);
  return bytes.size() >= 8 && verifier.VerifyBuffer<Root>(nullptr) ? flatbuffers::GetRoot<Root>(data) : nullptr;
}

class Reader {
 public:
  Reader(const flat::Graph& stored, std::size_t fileBytes) : stored_(stored), copier_(fileBytes) {}

  Graph read() && {
    require(countOf(stored_.nodes()) <= Graph::kMaxNodes, ErrorCode::unsupported,
            "the graph has {} nodes, but the limit is {}", countOf(stored_.nodes()), Graph::kMaxNodes);
    for (const flat::Node* node : *stored_.nodes()) addNode(*node);
    for (const flat::Variable* variable : *stored_.variables()) addVariable(*variable);
    for (int64_t index = 0; index < countOf(stored_.nodes()); ++index) connect(*stored_.nodes()->Get(index), index);
    graph_.outputs = namesOf(stored_.outputs());
    return std::move(graph_);
  }

 private:
  void addNode(const flat::Node& stored) {
    require(nodeById_.emplace(stored.id(), graph_.nodes.size()).second, ErrorCode::badFile, "two nodes have the id {}",
            stored.id());
    graph_.nodes.push_back({copier_.text(viewOf(stored.name())), ""});
  }

  void addVariable(const flat::Variable& stored) {
    const std::string name = copier_.text(viewOf(stored.name()));
    try {
      require(stored.id() != nullptr && !name.empty(), ErrorCode::badFile, "it has no id or no name");
      const std::pair id(stored.id()->node(), stored.id()->index());
      require(id.second >= 0 && nameById_.emplace(id, viewOf(stored.name())).second, ErrorCode::badFile,
              "its id ({}, {}) is negative or taken", id.first, id.second);
      names_.claim(name);
      if (const auto producer = nodeById_.find(id.first); producer != nodeById_.end()) {
        addOutput(graph_.nodes[producer->second].outputs, id.second, name);
      } else {
        addSource(stored, name);
      }
    } catch (...) {
      rethrowWithin(fmt::format("variable '{}'", name));
    }
  }

  void addOutput(std::vector<std::string>& outputs, int64_t index, const std::string& name) {
    if (index >= std::ssize(outputs)) {
      copier_.charge((index + 1 - std::ssize(outputs)) * static_cast<int64_t>(sizeof(std::string)));
      outputs.resize(index + 1);
    }
    outputs[index] = name;
  }

  void addSource(const flat::Variable& stored, const std::string& name) try {
    std::optional<NDArray> value;
    if (stored.value() != nullptr) value = copier_.array(*stored.value());
    if (stored.role() != flat::Role::placeholder) {
      if (!value) fail(ErrorCode::unsupported, "the file holds no value for it");
      graph_.constants.push_back({name, *value, stored.role() == flat::Role::trainable});
      return;
    }
    GraphInput input{name, dataTypeFromNumber(stored.type()), {}, value};
    requireSupportedRank(countOf(stored.shape()));
    if (stored.shape() != nullptr) input.shape = Shape(copier_.list<int64_t>(stored.shape()));
    graph_.inputs.push_back(std::move(input));
  } catch (const Error& error) {
    if (error.code() != ErrorCode::unsupported) throw;
    graph_.nodes.push_back(unsupportedVariable(name, error.what()));
  }

  std::string nameOf(int node, int index) {
    const auto found = nameById_.find({node, index});
    require(found != nameById_.end(), ErrorCode::badFile, "no variable has the id ({}, {})", node, index);
    return copier_.text(found->second);
  }

  std::vector<std::string> namesOf(const flatbuffers::Vector<flatbuffers::Offset<flat::Id>>* ids) {
    std::vector<std::string> names;
    names.reserve(countOf(ids));
    for (int64_t at = 0; at < countOf(ids); ++at) names.push_back(nameOf(ids->Get(at)->node(), ids->Get(at)->index()));
    return names;
  }

  void connect(const flat::Node& stored, int64_t index) try {
    GraphNode& node = graph_.nodes[index];
    node.inputs = namesOf(stored.inputs());
    if (node.inputs.empty()) {
      for (const int id : copier_.list<int>(stored.inputNodes())) node.inputs.push_back(nameOf(id, 0));
    }
    if (const std::optional<NDArray> operand = readCall(stored, copier_, node)) {
      node.inputs.push_back(names_.claim(node.name + "/scalar"));
      graph_.constants.push_back({node.inputs.back(), *operand});
    }
  } catch (...) {
    rethrowWithin(fmt::format("node '{}'", graph_.nodes[index].name));
  }

  const flat::Graph& stored_;
  Copier copier_;
  Graph graph_;
  UniqueNames names_;
  std::map<int, std::size_t> nodeById_;
  std::map<std::pair<int, int>, std::string_view> nameById_;
};

}  // namespace

std::optional<Graph> readSameDiff(const ModelFile& file) {
  if (reinterpret_cast<std::uintptr_t>(file.bytes.data()) % alignof(int64_t) != 0) {
    const std::vector<std::byte> aligned(file.bytes.begin(), file.bytes.end());
    return readSameDiff({aligned, file.path});
  }
  const auto* outline = verified<flat::GraphOutline>(file.bytes);
  if (outline == nullptr || outline->variables() == nullptr || outline->nodes() == nullptr) return std::nullopt;
  require(outline->placeholders() != nullptr, ErrorCode::unsupported,
          "files from ND4J 1.0.0-beta3 or older are not supported; build and save the graph with a later release");
  const auto* stored = verified<flat::Graph>(file.bytes);
  if (stored == nullptr) return std::nullopt;
  return Reader(*stored, file.bytes.size()).read();
}

}  // namespace nd4j::graph
