#include <algorithm>
#include <filesystem>

#include "array/files.h"
#include "fuzz/targets.h"
#include "nd4j/array/npy.h"
#include "nd4j/graph/model.h"
#include "nd4j/registry/execute.h"
#include "nd4j_onnx.pb.h"
#include "registry/check/calls.h"
#include "support/built_in_ops.h"

namespace nd4j::fuzz {
namespace {

namespace fs = std::filesystem;

/// In a larger file, nearly all damage would fall on the weights.
constexpr std::size_t kLargestSeed = 16 << 10;

/// Sorted, so that a seeded run repeats.
std::vector<fs::path> filesUnder(const fs::path& folder, std::string_view extension) {
  std::vector<fs::path> files;
  for (const fs::path& file : fs::recursive_directory_iterator(folder)) {
    if (file.extension() == extension && fs::file_size(file) <= kLargestSeed) files.push_back(file);
  }
  std::ranges::sort(files);
  return files;
}

/// A graph of this one call, with its first input fed and the others constant.
std::string modelOf(const check::Call& call) {
  Graph graph;
  GraphNode node{"n", call.op->name, {}, {"y"}, call.args};
  for (const NDArray& input : call.inputs) {
    const std::string name = "x" + std::to_string(node.inputs.size());
    node.inputs.push_back(node.inputs.empty() ? graph.addInput(name, input.dataType(), input.shape())
                                              : graph.addConstant(name, input));
  }
  graph.nodes.push_back(node);
  return Model(graph).toBytes();
}

/// A network in which each pass finds work.
std::string convolutionalModel() {
  Graph graph;
  const auto constant = [&](const NDArray& value) {
    return graph.addConstant("c" + std::to_string(graph.constants.size()), value);
  };
  const auto weights = [&](const Shape& shape) { return constant(check::randomArray({DataType::FLOAT32, shape}, 1)); };
  const std::string amounts = constant(NDArray::of<int64_t>({4, 2}, {0, 0, 0, 0, 1, 1, 1, 1}));
  const std::string scale = constant(NDArray::of<float>({2}, {1, 2}));
  graph.addInput("x", DataType::FLOAT32, Shape{kAnySize, 2, 5, 5});
  graph.add("a", "pad", {"x", amounts});
  graph.add("b", "conv", {"a", weights({2, 2, 3, 3})});
  graph.add("d", "batchnorm", {"b", scale, scale, scale, scale}, {{"axes", 1}});
  graph.add("e", "add", {"d", "x"});
  graph.add("f", "relu", {"e"});
  graph.add("g", "conv", {"f", weights({2, 1, 1, 1})}, {{"groups", 2}});
  graph.add("h", "sigmoid", {"g"});
  graph.add("i", "multiply", {"g", "h"});
  graph.add("j", "concat", {"i", "f"}, {{"axis", 1}});
  graph.add("k", "pad", {"j", amounts});
  graph.add("l", "avg_pool", {"k"}, {{"kernel", {3, 3}}, {"strides", {3, 3}}});
  graph.add("m", "permute", {"l"}, {{"axes", {0, 2, 3, 1}}});
  graph.add("n", "reshape", {"m"}, {{"shape", {-1, 16}}});
  graph.add("o", "xw_plus_b", {"n", weights({16, 2}), scale});
  graph.add("y", "softmax", {"o"});
  return Model(graph).toBytes();
}

/// ONNX's cases feed their weights, sizes and axes. Stored in the model instead, these can be damaged too.
std::string withStoredInputs(const fs::path& file) {
  onnx_proto::ModelProto model;
  if (!model.ParseFromString(readFile(file))) throw Fault("cannot parse " + file.string());
  for (int index = 1; index < model.graph().input_size(); ++index) {
    const fs::path data = file.parent_path() / "test_data_set_0" / ("input_" + std::to_string(index) + ".pb");
    onnx_proto::TensorProto tensor;
    if (!fs::exists(data) || !tensor.ParseFromString(readFile(data))) break;
    tensor.set_name(model.graph().input(index).name());
    *model.mutable_graph()->add_initializer() = tensor;
  }
  return model.SerializeAsString();
}

}  // namespace

std::vector<std::string> sameDiffSeeds() {
  std::vector<std::string> seeds{convolutionalModel()};
  for (const char* folder : {ND4J_SOURCE_DIR "/tests/fixtures", ND4J_SOURCE_DIR "/examples"}) {
    for (const fs::path& file : filesUnder(folder, ".fb")) seeds.push_back(readFile(file));
  }
  for (const OpDescriptor* op : testing::builtInOps()) seeds.push_back(modelOf(check::sampleCalls(*op).front()));
  std::erase_if(seeds, [](const std::string& seed) { return seed.size() > kLargestSeed; });
  return seeds;
}

std::vector<std::string> onnxSeeds() {
  std::vector<std::string> seeds;
  for (const fs::path& file : filesUnder(ONNX_TEST_DATA, ".onnx")) {
    seeds.push_back(readFile(file));
    std::string stored = withStoredInputs(file);
    if (stored != seeds.back() && stored.size() <= kLargestSeed) seeds.push_back(std::move(stored));
  }
  return seeds;
}

std::vector<std::string> npySeeds() {
  std::vector<std::string> seeds;
  for (const DataType type : kDataTypes) {
    for (const Shape& shape : {Shape{}, Shape{0, 2}, Shape{2, 1, 3}}) {
      std::string seed = encodeNpy(check::randomArray({type, shape}, 1));
      seeds.push_back(seed);
      // The same as version 2, big-endian and column-major.
      seed.replace(seed.find("False"), 5, "True ").replace(seed.find_first_of("<>"), 1, ">").insert(10, 2, '\0');
      seeds.push_back(seed.replace(6, 1, "\2"));
    }
  }
  return seeds;
}

}  // namespace nd4j::fuzz
