#include <fstream>

#include "nd4j/graph/model.h"
#include "nd4j_onnx.pb.h"
#include "support/program.h"
#include "support/testing.h"

using namespace nd4j;
using namespace nd4j::testing;
using namespace nd4j::onnx_proto;
namespace fs = std::filesystem;

namespace {

using Names = std::vector<std::string>;

Model modelOf(const std::string& bytes) { return Model::fromBytes(std::as_bytes(std::span(bytes))); }

void write(const fs::path& file, const std::string& bytes) { std::ofstream(file, std::ios::binary) << bytes; }

std::string bytesOf(const NDArray& array) {
  return {reinterpret_cast<const char*>(array.bytes()), static_cast<std::size_t>(array.byteSize())};
}

/// A model from the float32 input "x" to the output "y".
struct OnnxFile {
  explicit OnnxFile(int64_t opset = 21) {
    model.set_ir_version(10);
    model.add_opset_import()->set_version(opset);
    graph.add_input()->set_name("x");
    input().set_elem_type(TensorProto::FLOAT);
    graph.add_output()->set_name("y");
  }

  TypeProto::Tensor& input() { return *graph.mutable_input(0)->mutable_type()->mutable_tensor_type(); }

  NodeProto& add(const std::string& op, const Names& inputs, const std::string& output, const NamedArgs& args = {}) {
    NodeProto& node = *graph.add_node();
    node.set_op_type(op);
    for (const std::string& name : inputs) node.add_input(name);
    node.add_output(output);
    for (const auto& [name, value] : args) {
      AttributeProto& attribute = *node.add_attribute();
      attribute.set_name(name);
      if (const auto* text = std::get_if<std::string>(&value)) attribute.set_s(*text);
      if (const auto* real = std::get_if<double>(&value)) attribute.set_f(*real);
      const auto* list = std::get_if<std::vector<int64_t>>(&value);
      if (list != nullptr && list->size() == 1) attribute.set_i(list->front());
      if (list != nullptr && list->size() > 1) attribute.mutable_ints()->Add(list->begin(), list->end());
    }
    return node;
  }

  TensorProto& constant(const std::string& name, const NDArray& value) {
    TensorProto& tensor = *graph.add_initializer();
    tensor.set_name(name);
    tensor.set_data_type(value.dataType() == DataType::INT64 ? TensorProto::INT64 : TensorProto::FLOAT);
    for (const int64_t size : value.shape()) tensor.add_dims(size);
    tensor.set_raw_data(bytesOf(value));
    return tensor;
  }

  void external(const std::string& name, const Shape& shape, const std::string& location, const std::string& offset) {
    TensorProto& tensor = constant(name, filled(shape, 0));
    tensor.clear_raw_data();
    tensor.set_data_location(TensorProto::EXTERNAL);
    for (const auto& [key, value] : {std::pair("location", location), {"offset", offset}}) {
      StringStringEntryProto& entry = *tensor.add_external_data();
      entry.set_key(key);
      entry.set_value(value);
    }
  }

  std::string bytes() const { return model.SerializeAsString(); }
  NDArray run(const NDArray& x) const { return modelOf(bytes()).run({{"x", x}})[0]; }

  ModelProto model;
  GraphProto& graph = *model.mutable_graph();
};

NDArray runOne(const std::string& op, const NDArray& x, const std::vector<NDArray>& constants,
               const NamedArgs& args = {}, int64_t opset = 21) {
  OnnxFile file(opset);
  Names inputs{"x"};
  for (const NDArray& value : constants) {
    inputs.push_back(value.hasData() ? file.constant("c" + std::to_string(inputs.size()), value).name() : "");
  }
  file.add(op, inputs, "y", args);
  return file.run(x);
}

const NDArray kLeftOut;

/// Reshapes to [batch, -1] in the way that exporters write it.
void addFlatten(OnnxFile& file) {
  file.input().mutable_shape()->add_dim()->set_dim_param("batch");
  for (const int64_t size : {2, 3}) file.input().mutable_shape()->add_dim()->set_dim_value(size);
  file.constant("rest", longs({1}, {-1}));
  file.add("Shape", {"x"}, "batch", {{"end", 1}});
  file.add("Concat", {"batch", "rest"}, "shape", {{"axis", 0}});
  file.add("Reshape", {"x", "shape"}, "y");
}

}  // namespace

TEST_CASE("the ONNX operators and forms that Debian's cases lack", "[onnx]") {
  const NDArray square = floats({1, 1, 2, 2}, {1, -2, 3, 4});
  CHECK_SAME(runOne("GlobalLpPool", square, {}, {{"p", 1}}), floats({1, 1, 1, 1}, {10}));
  CHECK_SAME(runOne("LpPool", square, {}, {{"kernel_shape", {1, 2}}, {"p", 1.0}}, 1), floats({1, 1, 2, 1}, {3, 7}));
  CHECK_SAME(runOne("MaxRoiPool", square, {floats({1, 5}, {0, 0, 0, 1, 1})}, {{"pooled_shape", {2, 1}}}),
             floats({1, 1, 2, 1}, {1, 4}));
  CHECK_SAME(runOne("Col2Im", floats({1, 2, 2}, {1, 2, 3, 4}), {longs({1}, {3}), longs({1}, {2})}),
             floats({1, 1, 3}, {1, 5, 4}));
  CHECK_SAME(runOne("Pad", square, {longs({4}, {1, 0, 0, -1}), kLeftOut, longs({2}, {-1, 2})}),
             floats({1, 1, 1, 3}, {0, 1, -2}));
  CHECK_SAME(runOne("Gelu", floats({1}, {1}), {}, {{"approximate", "tanh"}}), floats({1}, {0.841192}), 1e-6);
  CHECK_SAME(runOne("Mish", floats({1}, {1}), {}), floats({1}, {0.865098}), 1e-6);
  CHECK_SAME(runOne("Softplus", floats({1}, {0}), {}), floats({1}, {0.693147}), 1e-6);
  CHECK_SAME(runOne("Softsign", floats({1}, {-3}), {}), floats({1}, {-0.75}), 1e-6);
  CHECK_SAME(runOne("LayerNormalization", square, {floats({2}, {2, 3}), floats({2}, {0, 1})}, {{"epsilon", 0.0}}),
             floats({1, 1, 2, 2}, {2, -2, -2, 4}), 1e-6);
  CHECK_SAME(runOne("Softmax", filled({1, 2, 2}, 3), {}, {}, 11), filled({1, 2, 2}, 0.25), 1e-6);

  const NDArray row = floats({1, 4}, {0, 1, 2, 3});
  CHECK_SAME(runOne("Resize", row, {floats({2}, {1, 0.6})}, {}, 10), floats({1, 2}, {0, 2}));
  CHECK_SAME(runOne("Resize", row, {kLeftOut, kLeftOut, longs({2}, {2, 100})},
                    {{"axes", {0, 1}}, {"keep_aspect_ratio_policy", "not_larger"}}),
             floats({2, 8}, {0, 0, 1, 1, 2, 2, 3, 3, 0, 0, 1, 1, 2, 2, 3, 3}));
}

TEST_CASE("one error names all that an ONNX model lacks", "[onnx]") {
  OnnxFile file;
  file.add("Relu", {"x"}, "fine");
  file.add("LSTM", {"fine", "", "x"}, "a");
  file.add("Resize", {"a", "", "x"}, "b", {{"mode", "cubic"}});
  file.add("Conv", {"b", "x"}, "c", {{"flavour", 3}});
  file.add("Cast", {"c"}, "d", {{"to", TensorProto::STRING}});
  file.add("Relu", {"d"}, "y").set_domain("com.example");
  const Model model = modelOf(file.bytes());
  CHECK_ERROR(model.requireSupported(), "LSTM", "Resize: mode=cubic", "Conv: the attribute 'flavour'",
              "Cast: ONNX's element type 8", "com.example.Relu");
  CHECK_SAME(model.run({{"x", floats({2}, {-1, 1})}}, {"fine"})[0], floats({2}, {0, 1}));
  CHECK_ERROR(runOne("Relu", counting({2}), {}, {}, 6), "Relu", "opset 7");
}

TEST_CASE("an ONNX initializer that is an input can be fed", "[onnx]") {
  OnnxFile file;
  file.constant("x", floats({2}, {1, 2}));
  file.add("Neg", {"x"}, "y");
  CHECK_SAME(modelOf(file.bytes()).run({})[0], floats({2}, {-1, -2}));
  CHECK_SAME(file.run(floats({1}, {5})), floats({1}, {-5}));
  file.model.set_ir_version(3);
  CHECK(modelOf(file.bytes()).inputs().empty());
}

TEST_CASE("convert keeps dynamic axes, and writes nothing for a model that cannot run", "[onnx][cli]") {
  const TemporaryFolder folder;
  OnnxFile file;
  addFlatten(file);
  write(folder / "model.onnx", file.bytes());
  REQUIRE(runCli({"convert", folder / "model.onnx", folder / "model.fb"}).status == 0);
  const Model converted = Model::load(folder / "model.fb");
  CHECK(converted.inputs()[0].shape == Shape{kAnySize, 2, 3});
  for (const int64_t batch : {1, 5})
    CHECK_SAME(converted.run({{"x", counting({batch, 2, 3})}})[0], counting({batch, 6}));

  file.graph.mutable_node(0)->set_op_type("Einsum");
  write(folder / "model.onnx", file.bytes());
  checkRefusal({"convert", folder / "model.onnx", folder / "other.fb"}, {"Einsum"});
  CHECK_FALSE(fs::exists(folder / "other.fb"));
}

TEST_CASE("external data is read only from the model's folder", "[onnx]") {
  const TemporaryFolder folder;
  fs::create_directories(folder / "model/weights");
  fs::create_directories(folder / "model2");
  for (const char* name : {"model/weights/w.bin", "model2/w.bin"}) write(folder / name, "." + bytesOf(counting({300})));
  fs::create_symlink("weights/w.bin", folder / "model/inside");
  fs::create_symlink("../model2/w.bin", folder / "model/outside");
  fs::create_directory_symlink("../model2", folder / "model/door");
  const auto load = [&](const std::string& location, const std::string& offset = "1", int copies = 1) {
    OnnxFile file;
    for (int copy = 0; copy < copies; ++copy) file.external("w" + std::to_string(copy), {300}, location, offset);
    file.add("Identity", {"w0"}, "y");
    write(folder / "model/model.onnx", file.bytes());
    CHECK_ERROR(modelOf(file.bytes()), "w0");
    return Model::load(folder / "model/model.onnx").run({})[0];
  };
  CHECK_SAME(load("weights/w.bin"), counting({300}));
  CHECK_SAME(load("inside"), counting({300}));
  for (const std::string& location : Names{"../model2/w.bin", folder / "model2/w.bin", "outside", "door/w.bin"}) {
    CHECK_ERROR(load(location), "outside the model's folder");
  }
  CHECK_ERROR(load("absent"), "cannot read", "absent");
  CHECK_ERROR(load("weights"), "not a plain file");
  CHECK_ERROR(load("inside", "2"), "needs 1200 bytes from position 2");
  CHECK_ERROR(load("inside", "-1"), "position -1");
  CHECK_ERROR(load("inside", "one"), "not a number");
  CHECK_ERROR(load("inside", "1", 20), "out of proportion");
}

TEST_CASE("an ONNX file cannot claim memory or stack out of proportion", "[onnx]") {
  OnnxFile file;
  file.add("Add", {"x", "w"}, "y");
  TensorProto& weights = file.constant("w", counting({2}));
  weights.set_dims(0, int64_t{1} << 40);
  CHECK_ERROR(modelOf(file.bytes()), "variable 'w'", "but there are 8");
  weights.clear_raw_data();
  CHECK_ERROR(modelOf(file.bytes()), "variable 'w'", "but there are 0");

  const auto field = [](int number, const std::string& content) {
    std::string bytes(1, static_cast<char>(number << 3 | 2));
    std::size_t size = content.size();
    for (; size >= 128; size /= 128) bytes += static_cast<char>(size % 128 + 128);
    return bytes + static_cast<char>(size) + content;
  };
  const auto withGraph = [&](const std::string& graph) {
    return file.bytes() + field(ModelProto::kGraphFieldNumber, graph);
  };
  std::string nested;
  for (int depth = 0; depth < 2000; ++depth) {
    nested = field(GraphProto::kNodeFieldNumber,
                   field(NodeProto::kAttributeFieldNumber, field(AttributeProto::kGFieldNumber, nested)));
  }
  CHECK_ERROR(modelOf(withGraph(nested)), "damaged");

  std::string entries = field(NodeProto::kAttributeFieldNumber, "");
  while (entries.size() < 8'000'000) entries += entries;
  CHECK_ERROR(modelOf(withGraph(field(GraphProto::kNodeFieldNumber, entries))), "out of proportion");
}

TEST_CASE("a truncated ONNX file is an error", "[onnx]") {
  OnnxFile file;
  file.constant("w", counting({2, 1, 2, 2}));
  file.add("Conv", {"x", "w"}, "y", {{"strides", {2, 1}}});
  const std::string whole = file.bytes();
  for (std::size_t size = 0; size < whole.size(); ++size) CHECK_ERROR(modelOf(whole.substr(0, size)), "truncated");
}
