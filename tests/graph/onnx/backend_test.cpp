// ONNX's own cases for its backends.

#include <set>

#include "array/files.h"
#include "graph/onnx/operators.h"
#include "graph/onnx/tensors.h"
#include "nd4j/graph/model.h"
#include "nd4j_onnx.pb.h"
#include "support/testing.h"

using namespace nd4j;
using namespace nd4j::testing;
namespace fs = std::filesystem;

namespace {

std::vector<NDArray> tensorsIn(const fs::path& folder, const std::string& kind) {
  std::vector<NDArray> tensors;
  graph::onnx::ExternalData none({});
  for (fs::path file; fs::exists(file = folder / (kind + "_" + std::to_string(tensors.size()) + ".pb"));) {
    onnx_proto::TensorProto stored;
    REQUIRE(stored.ParseFromString(readFile(file)));
    tensors.push_back(graph::onnx::takeTensor(stored, none));
  }
  return tensors;
}

bool isOutOfScope(const std::string& name) {
  const auto has = [&](const char* part) { return name.find(part) != std::string::npos; };
  // The bfloat16 cases store their data as uint16. The others are the differences that docs/onnx.md lists.
  return has("BFLOAT16") || has("training_dropout") || has("maxunpool_export_with_output_shape") ||
         has("resize_downsample_scales_linear_align_corners");
}

void checkCase(const Model& model, const fs::path& data) {
  const std::vector<NDArray> inputs = tensorsIn(data, "input");
  const std::vector<NDArray> expected = tensorsIn(data, "output");
  std::vector<Feed> feeds;
  feeds.reserve(inputs.size());
  for (const NDArray& input : inputs) feeds.emplace_back(model.inputs().at(feeds.size()).name, input);
  const std::vector<NDArray> outputs = model.run(feeds);
  REQUIRE(outputs.size() == expected.size());
  for (std::size_t index = 0; index < outputs.size(); ++index) {
    CHECK_SAME(outputs[index], expected[index], sizeOf(expected[index].dataType()) == 2 ? 1e-2 : 2e-4);
  }
}

}  // namespace

TEST_CASE("each ONNX backend case that is not refused passes, also after conversion", "[onnx]") {
  std::set<std::string> operatorsRun;
  for (const char* suite : {"node", "pytorch-converted", "pytorch-operator", "simple"}) {
    for (const fs::path& folder : fs::directory_iterator(fs::path(ONNX_TEST_DATA) / suite)) {
      const std::string name = folder.filename();
      CAPTURE(name);
      const Model model = Model::load(folder / "model.onnx");
      const bool hasOtherOutputs = !fs::exists(folder / "test_data_set_0/output_0.pb");
      if (isOutOfScope(name) || hasOtherOutputs || errorOf([&] { model.requireSupported(); }) != "no error") continue;
      const std::string converted = model.toBytes();
      CHECK_NOTHROW(checkCase(model, folder / "test_data_set_0"));
      CHECK_NOTHROW(checkCase(Model::fromBytes(std::as_bytes(std::span(converted))), folder / "test_data_set_0"));

      onnx_proto::ModelProto stored;
      REQUIRE(stored.ParseFromString(readFile(folder / "model.onnx")));
      for (const auto& node : stored.graph().node()) operatorsRun.insert(node.op_type());
    }
  }

  // ONNX 1.12 has no case in a supported form for these, so onnx_test.cpp has.
  operatorsRun.insert(
      {"Col2Im", "Gelu", "GlobalLpPool", "LayerNormalization", "LpPool", "MaxRoiPool", "Mish", "Softplus", "Softsign"});
  for (const auto table :
       {graph::onnx::windowOperators(), graph::onnx::mathOperators(), graph::onnx::shapeOperators()}) {
    for (const graph::onnx::Operator& known : table) {
      CAPTURE(known.name);
      CHECK(operatorsRun.contains(std::string(known.name)));
    }
  }
}
