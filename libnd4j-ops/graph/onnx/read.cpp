#include <google/protobuf/io/zero_copy_stream_impl_lite.h>

#include <algorithm>
#include <utility>

#include "array/require.h"
#include "graph/onnx/onnx.h"
#include "graph/onnx/operators.h"
#include "graph/onnx/tensors.h"
#include "nd4j_onnx.pb.h"

namespace nd4j::graph::onnx {
namespace {

using namespace onnx_proto;
namespace protobuf = google::protobuf;

/// Two bytes of a file can make a message of hundreds, so the parser is fed only while it stays in proportion.
class RationedInput final : public protobuf::io::CopyingInputStream {
 public:
  RationedInput(std::span<const std::byte> bytes, const protobuf::Arena& arena)
      : rest_(bytes), arena_(arena), allowance_(8 * bytes.size() + (std::size_t{256} << 20U)) {}

  bool isSpent() const { return arena_.SpaceAllocated() > allowance_; }

  int Read(void* buffer, int size) override {
    if (isSpent()) return -1;
    const std::span<const std::byte> next = rest_.first(std::min<std::size_t>(size, rest_.size()));
    std::ranges::copy(next, static_cast<std::byte*>(buffer));
    rest_ = rest_.subspan(next.size());
    return std::ssize(next);
  }

 private:
  std::span<const std::byte> rest_;
  const protobuf::Arena& arena_;
  std::size_t allowance_;
};

bool isStandard(const std::string& domain) { return domain.empty() || domain == "ai.onnx"; }

template <class Field>
Names withoutTrailingGaps(const Field& field) {
  Names names(field.begin(), field.end());
  while (!names.empty() && names.back().empty()) names.pop_back();
  return names;
}

const Operator& operatorOf(const StoredNode& node) {
  for (const std::span<const Operator> table : {windowOperators(), mathOperators(), shapeOperators()}) {
    const auto found = std::ranges::find(table, node.op, &Operator::name);
    if (found == table.end()) continue;
    require(node.opset >= kOldestOpset || table.data() == windowOperators().data(), ErrorCode::unsupported,
            "needs opset {} or later, but the model has {}; raise it with onnx.version_converter", kOldestOpset,
            node.opset);
    return *found;
  }
  fail(ErrorCode::unsupported, "this ONNX operator is not supported");
}

class Reader {
 public:
  Reader(ModelProto& model, const std::filesystem::path& file)
      : model_(model), stored_(*model.mutable_graph()), external_(file) {
    for (const OperatorSetIdProto& opset : model.opset_import()) {
      if (isStandard(opset.domain())) opset_ = opset.version();
    }
    // The names that mappings make up must not meet any of the file's, which may come later.
    for (const NodeProto& node : stored_.node()) {
      for (const auto* names : {&node.input(), &node.output()}) {
        for (const std::string& name : *names) names_.reserve(name);
      }
    }
    for (const ValueInfoProto& input : stored_.input()) names_.reserve(input.name());
    for (const TensorProto& tensor : stored_.initializer()) names_.reserve(tensor.name());
  }

  Graph read() && {
    require(stored_.node_size() <= Graph::kMaxNodes, ErrorCode::unsupported,
            "the graph has {} nodes, but the limit is {}", stored_.node_size(), Graph::kMaxNodes);
    addVariables();
    for (NodeProto& node : *stored_.mutable_node()) addNode(node);
    for (const ValueInfoProto& output : stored_.output()) graph_.outputs.push_back(output.name());
    return std::move(graph_);
  }

 private:
  void addVariables() {
    std::map<std::string_view, TensorProto*> initializers;
    for (TensorProto& tensor : *stored_.mutable_initializer()) {
      require(initializers.emplace(tensor.name(), &tensor).second, ErrorCode::badFile, "the graph defines '{}' twice",
              tensor.name());
    }
    for (const ValueInfoProto& input : stored_.input()) {
      // Before IR version 4 every weight had to be listed as an input. Since then, that means that it can be fed.
      if (model_.ir_version() < 4 && initializers.contains(input.name())) continue;
      const auto fallback = initializers.extract(input.name());
      addVariable(input.name(), [&] { addInput(input, fallback ? fallback.mapped() : nullptr); });
    }
    for (const auto& entry : initializers) {
      TensorProto& tensor = *entry.second;
      addVariable(tensor.name(), [&] { graph_.constants.push_back({tensor.name(), takeTensor(tensor, external_)}); });
    }
    for (const SparseTensorProto& tensor : stored_.sparse_initializer()) {
      graph_.nodes.push_back(unsupportedVariable(tensor.values().name(), "sparse tensors are not supported"));
    }
  }

  template <class Add>
  void addVariable(const std::string& name, const Add& add) try {
    add();
  } catch (const Error& error) {
    if (error.code() != ErrorCode::unsupported) rethrowWithin(fmt::format("variable '{}'", name));
    graph_.nodes.push_back(unsupportedVariable(name, error.what()));
  }

  void addInput(const ValueInfoProto& stored, TensorProto* fallback) {
    require(stored.type().has_tensor_type(), ErrorCode::unsupported, "only tensors are supported as inputs");
    const TypeProto::Tensor& type = stored.type().tensor_type();
    GraphInput input{stored.name(), dataTypeOf(type.elem_type())};
    requireSupportedRank(type.shape().dim_size());
    Shape shape;
    for (const auto& size : type.shape().dim()) {
      shape.push_back(size.has_dim_value() && size.dim_value() >= 0 ? size.dim_value() : kAnySize);
    }
    if (type.has_shape()) input.shape = shape;
    if (fallback != nullptr) input.fallback = takeTensor(*fallback, external_);
    graph_.inputs.push_back(std::move(input));
  }

  Attribute attributeOf(AttributeProto& stored) {
    // The oldest files do not record the kind, and proto3 writers leave out a value that is 0.
    const auto is = [&](AttributeProto::AttributeType kind, bool isSet) { return stored.type() == kind || isSet; };
    if (is(AttributeProto::INT, stored.has_i())) return stored.i();
    if (is(AttributeProto::FLOAT, stored.has_f())) return stored.f();
    if (is(AttributeProto::STRING, stored.has_s())) return stored.s();
    if (is(AttributeProto::INTS, !stored.ints().empty())) return Integers(stored.ints().begin(), stored.ints().end());
    if (is(AttributeProto::FLOATS, !stored.floats().empty()))
      return Reals(stored.floats().begin(), stored.floats().end());
    if (stored.has_t()) return takeTensor(*stored.mutable_t(), external_);
    return {};
  }

  /// A node that cannot be translated stays as an unsupported one, so that one error can name them all.
  void addNode(NodeProto& proto) {
    StoredNode stored{"", isStandard(proto.domain()) ? proto.op_type() : proto.domain() + "." + proto.op_type(), opset_,
                      withoutTrailingGaps(proto.input()), withoutTrailingGaps(proto.output())};
    if (stored.outputs.empty()) return;
    // Each op and variable of the translation repeats the name.
    constexpr std::size_t kLongestName = 256;
    stored.name = (proto.name().empty() ? stored.outputs.back() : proto.name()).substr(0, kLongestName);
    const std::size_t nodeCount = graph_.nodes.size();
    const std::size_t constantCount = graph_.constants.size();
    try {
      const Operator& known = operatorOf(stored);
      for (AttributeProto& attribute : *proto.mutable_attribute()) {
        stored.attributes.emplace(attribute.name(), attributeOf(attribute));
      }
      Node node(stored, graph_, names_);
      known.map(node, known.op);
      node.requireAllRead();
    } catch (const Error& error) {
      const ErrorCode code = error.code();
      if (code == ErrorCode::badFile || code == ErrorCode::io || code == ErrorCode::outOfMemory) {
        rethrowWithin(fmt::format("node '{}'", stored.name));
      }
      graph_.nodes.resize(nodeCount);
      graph_.constants.resize(constantCount);
      std::erase(stored.inputs, "");
      graph_.nodes.push_back({stored.name, stored.op, stored.inputs, stored.outputs, {}, error.what()});
    }
  }

  ModelProto& model_;
  GraphProto& stored_;
  ExternalData external_;
  int64_t opset_ = 1;
  Graph graph_;
  UniqueNames names_;
};

}  // namespace
}  // namespace nd4j::graph::onnx

std::optional<nd4j::Graph> nd4j::graph::readOnnx(const ModelFile& file) {
  google::protobuf::Arena arena;
  auto& model = *onnx_proto::ModelProto::default_instance().New(&arena);
  onnx::RationedInput input(file.bytes, arena);
  google::protobuf::io::CopyingInputStreamAdaptor stream(&input);
  const bool parsed = model.ParseFromZeroCopyStream(&stream);
  require(!input.isSpent(), ErrorCode::badFile, "the file holds so many entries that it is out of proportion");
  // A file that was cut between two fields still parses, but the opsets come after the graph.
  if (!parsed || !model.has_graph() || (model.ir_version() >= 3 && model.opset_import().empty())) return std::nullopt;
  return onnx::Reader(model, file.path).read();
}
