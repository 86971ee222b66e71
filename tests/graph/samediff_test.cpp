#include "array/files.h"
#include "nd4j/array/shape_info.h"
#include "nd4j/graph/model.h"
#include "samediff_generated.h"
#include "support/testing.h"

using namespace nd4j;
using namespace nd4j::testing;

namespace {

Model modelOf(std::string_view bytes) {
  return Model::fromBytes(std::as_bytes(std::span(bytes)), {.memoryLimit = 1 << 24});
}

/// Writes the files that our own writer never would. Variable n is called "vn".
class HandMadeFile {
 public:
  flatbuffers::FlatBufferBuilder builder;
  std::vector<flatbuffers::Offset<flat::Variable>> variables;
  std::vector<flatbuffers::Offset<flat::Node>> nodes;

  flatbuffers::Offset<flat::Array> array(const Shape& shape, const Dims& strides,
                                         const std::vector<std::uint8_t>& bytes, DataType type = DataType::UINT8,
                                         flat::ByteOrder order = {}) {
    const std::vector<int64_t> info = ShapeInfo{{type, shape}, strides}.encode();
    return flat::CreateArrayDirect(builder, &info, &bytes, static_cast<std::int8_t>(type), order);
  }

  int variable(flat::Role role, flatbuffers::Offset<flat::Array> value = {}, std::int8_t type = 5) {
    const int id = static_cast<int>(variables.size());
    const std::string name = "v" + std::to_string(id);
    variables.push_back(
        flat::CreateVariableDirect(builder, flat::CreateId(builder, id), name.c_str(), type, nullptr, value, -1, role));
    return id;
  }

  /// As releases before beta7 wrote nodes.
  int node(const char* op, const std::vector<int>& inputs, const std::vector<int64_t>& iArgs = {},
           flat::Family family = flat::Family::custom, int64_t number = 0) {
    const int id = variable(flat::Role::computed);
    nodes.push_back(flat::CreateNodeDirect(builder, id, op, family, number, nullptr, &inputs, nullptr, nullptr, nullptr,
                                           &iArgs, nullptr, nullptr, -1, nullptr, op));
    return id;
  }

  Model load(bool withPlaceholders = true) {
    const std::vector<flatbuffers::Offset<flatbuffers::String>> none;
    builder.Finish(flat::CreateGraphDirect(builder, &variables, &nodes, nullptr, withPlaceholders ? &none : nullptr));
    return modelOf({reinterpret_cast<const char*>(builder.GetBufferPointer()), builder.GetSize()});
  }
};

NDArray stored(const Shape& shape, const Dims& strides, const std::vector<std::uint8_t>& bytes,
               DataType type = DataType::UINT8, flat::ByteOrder order = {}) {
  HandMadeFile file;
  file.variable(flat::Role::constant, file.array(shape, strides, bytes, type, order));
  return file.load().run({}, {"v0"})[0].cast(DataType::FLOAT32);
}

/// Every part of the format that the writer uses. tests/fixtures/format_1.fb is this graph, as version 0.1 saved it.
Graph everyFeature() {
  Graph graph;
  graph.addInput("x", DataType::FLOAT32, Shape{kAnySize, 1, 4});
  graph.inputs.push_back({"scale", DataType::FLOAT32, {}, NDArray::scalar(2.0F)});
  graph.addConstant("bias", floats({4}, {1, -9, 1, 1}));
  graph.constants.back().trainable = true;
  graph.add("shifted", "add", {graph.add("scaled", "multiply", {"x", "scale"}), "bias"});
  graph.add("active", "relu", {"shifted"}, {{"cutoff", 0.5}});
  graph.addWithOutputs({"pooled", "pool:1"}, "max_pool", {"active"},
                       {{"kernel", {2}}, {"strides", {2}}, {"indices", "plane"}});
  graph.add("größe/sum", "reduce_sum", {"pooled"}, {{"axes", {2}}, {"keep_dims", true}});
  graph.outputs = {"größe/sum", "pool:1", "active"};
  return graph;
}

void checkEveryFeature(const Model& model) {
  const std::vector<NDArray> outputs = model.run({{"x", counting({1, 1, 4})}});
  REQUIRE(outputs.size() == 3);
  CHECK_SAME(outputs[0], floats({1, 1, 1}, {8}));
  CHECK_SAME(outputs[1], longs({1, 1, 2}, {0, 3}));
  CHECK_SAME(outputs[2], floats({1, 1, 4}, {1, 0.5, 5, 7}));
  CHECK(model.inputs()[0].toString() == "'x' float32[?, 1, 4]");
  CHECK(model.graph().constants[0].trainable);
}

}  // namespace

TEST_CASE("a saved graph loads as it was, in this version and from the first", "[graph]") {
  const TemporaryFolder folder;
  const Model model(everyFeature());
  model.save(folder / "a model.fb");
  checkEveryFeature(Model::load(folder / "a model.fb"));
  checkEveryFeature(Model::load(ND4J_SOURCE_DIR "/tests/fixtures/format_1.fb"));
  CHECK(Model::load(folder / "a model.fb").toBytes() == model.toBytes());
  checkEveryFeature(modelOf(std::string_view(" " + model.toBytes()).substr(1)));  // unaligned

  Graph refused = everyFeature();
  refused.nodes[0].refusal = "too odd";
  CHECK_ERROR(Model(refused).save(folder / "a model.fb"), "node 'scaled'", "too odd");
  CHECK_ERROR(model.save(folder / "absent" / "model.fb"), "cannot write");
  CHECK(readFile(folder / "a model.fb") == model.toBytes());
  CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
}

TEST_CASE("saving keeps every type, and the arguments of any op", "[graph]") {
  Graph graph;
  for (const DataType type : kDataTypes) graph.addConstant(std::string(nameOf(type)), counting({2, 3}, type));
  graph.addConstant("empty", floats({2, 0}, {}));
  const OpArgs args{{INT64_MIN, 0}, {0.1, -0.0}, {true, false}, {DataType::BFLOAT16}};
  graph.nodes.push_back({"custom", "of_a_plugin", {"bool", "empty"}, {"", "second"}, args});
  const Graph loaded = modelOf(Model(graph).toBytes()).graph();
  REQUIRE(loaded.constants.size() == graph.constants.size());
  for (std::size_t index = 0; index < graph.constants.size(); ++index) {
    CHECK_SAME(loaded.constants[index].value, graph.constants[index].value);
  }
  CHECK(loaded.nodes[0].op == "of_a_plugin");
  CHECK(loaded.nodes[0].args == args);
  CHECK(loaded.nodes[0].inputs == graph.nodes[0].inputs);
  CHECK(loaded.outputs == std::vector<std::string>{"second"});
}

TEST_CASE("ops that ND4J loads only as legacy nodes are saved as those, unless that loses an argument", "[graph]") {
  Graph graph;
  graph.addInput("x", DataType::DOUBLE);
  graph.add("0", "tanh", {"x"});
  graph.add("1", "reduce_max", {"x", graph.addConstant("axes", longs({1}, {0}))});
  graph.add("2", "gelu", {"x"}, {{"approximation", "sigmoid"}});
  graph.add("3", "gelu", {"x"});
  graph.add("4", "argmax", {"x"});
  const std::string bytes = Model(graph).toBytes();
  const auto& nodes = *flat::GetGraph(bytes.data())->nodes();
  CHECK((nodes[0]->family() == flat::Family::transformStrict && nodes[0]->number() == 29));
  CHECK((nodes[1]->family() == flat::Family::reduceSame && nodes[1]->number() == 1));
  CHECK((nodes[2]->family() == flat::Family::transformStrict && nodes[2]->number() == 53));
  CHECK((nodes[3]->family() == flat::Family::custom && nodes[3]->number() == hashOpName("gelu")));
  // ND4J believes the stored types, so they must be right even where no shape is known.
  CHECK(nodes[3]->outputTypes()->Get(0) == static_cast<int>(DataType::DOUBLE));
  CHECK(nodes[4]->outputTypes()->Get(0) == static_cast<int>(DataType::INT64));
}

TEST_CASE("stored arrays are read by their strides and byte order, within their bytes", "[graph]") {
  CHECK_SAME(stored({2, 3}, {1, 2}, {0, 3, 1, 4, 2, 5}), counting({2, 3}));
  CHECK_SAME(stored({1, 2}, {99, 1}, {1, 2, 0, 3}, DataType::INT16, flat::ByteOrder::big), floats({1, 2}, {258, 3}));
  CHECK_SAME(stored({2}, {1}, {0, 7}, DataType::BOOL), floats({2}, {0, 1}));
  CHECK_ERROR(stored({2, 3}, {3, 1}, {1, 2, 3, 4, 5}), "variable 'v0'", "only 5 elements");
  CHECK_ERROR(stored({2, 2}, {3, 1}, {1, 2, 3, 4}), "reach outside");
  CHECK_ERROR(stored({2}, {-1}, {1, 2}), "reach outside");
  CHECK_ERROR(stored({int64_t{1} << 40}, {0}, {1}), "only 1 elements");

  HandMadeFile file;
  const auto shared = file.array({1 << 20}, {1}, std::vector<std::uint8_t>(1 << 20));
  for (int count = 0; count < 1000; ++count) file.variable(flat::Role::constant, shared);
  CHECK_ERROR(file.load(), "out of proportion");
}

TEST_CASE("what is left out is refused by name, all at once", "[graph]") {
  HandMadeFile file;
  const int x = file.variable(flat::Role::placeholder);
  const int words = file.variable(flat::Role::placeholder, {}, 50);
  const int loop = file.node("merge", {x, 3}, {}, flat::Family::logic, 60);
  file.node("next_iteration", {loop}, {}, flat::Family::logic, 80);
  file.node("neg", {x}, {}, flat::Family::transformSame, 3);
  file.node("concat", {loop, words, file.node("tensorarrayv3", {}), file.node("lstmLayer", {x}), file.node("svd", {x}),
                       file.node("relu", {x}, {}, flat::Family::transformStrict, 999)});
  const Model model = file.load();
  CHECK_ERROR(model.run({}), "merge, next_iteration: control flow", "tensorarrayv3: tensor lists",
              "lstmLayer: recurrent", "svd: no op", "relu: no op here stands for this legacy op", "variable 'v1'",
              "strings");
  CHECK_SAME(model.run({{"v0", floats({1}, {2})}}, {"v4"})[0], floats({1}, {-2}));
}

TEST_CASE("other releases' arguments are translated or refused", "[graph]") {
  HandMadeFile file;
  const int x = file.variable(flat::Role::placeholder);
  file.node("conv1d", {x, x}, {3, 2, 0, 1, 1});
  file.node("conv1d", {x, x}, {3, 2, 0, 2, 1, 1});
  file.node("batchnorm_new", {x}, {}, flat::Family::custom, hashOpName("batchnorm_new"));
  file.node("an_alias", {x, x}, {}, flat::Family::custom, hashOpName("matmul"));
  file.node("imax", {x}, {}, flat::Family::indexReduce, 0);
  file.node("xw_plus_b", {x, x, x}, {0, 1, 0});
  file.node("xw_plus_b", {x, x, x}, {1, 0, 0});
  file.node("var", {x}, {}, flat::Family::statistics, 0);
  const std::vector<GraphNode> nodes = file.load().graph().nodes;
  CHECK(nodes[0].args.iArgs == std::vector<int64_t>{3, 2, 0, 1, 1, 1});
  CHECK(nodes[1].args.iArgs == std::vector<int64_t>{3, 2, 0, 2, 1, 1});
  CHECK(nodes[2].op == "batchnorm");
  CHECK(nodes[3].op == "matmul");
  CHECK(nodes[4].op == "argmax");
  CHECK(nodes[5].args.iArgs == std::vector<int64_t>{1});
  CHECK(nodes[6].refusal.starts_with("only w may be transposed"));
  CHECK(nodes[7].refusal.starts_with("the file does not record keepDims"));
}

TEST_CASE("other kinds of file are refused with what to do instead", "[graph]") {
  CHECK_ERROR(HandMadeFile().load(false), "beta3 or older", "later release");
  CHECK_ERROR(modelOf("SDNB...."), "SDNB", "asFlatFile");
  CHECK_ERROR(modelOf("PK..model.sdnb"), ".sdz", "asFlatFile");
  CHECK_ERROR(modelOf("PK..configuration.json..coefficients.bin"), "DL4J", "SameDiff");
  CHECK_ERROR(modelOf("PK..trainingConfig.json..samediff.fb"), "unzip");
  CHECK_ERROR(modelOf(""), "not a SameDiff or ONNX model");
  CHECK_ERROR(Model::load(ND4J_SOURCE_DIR "/LICENSE"), "LICENSE", "not a SameDiff or ONNX model");
  CHECK_ERROR(Model::load("absent.fb"), "cannot read absent.fb");
}
