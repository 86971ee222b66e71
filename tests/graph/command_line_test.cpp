#include "nd4j/graph/model.h"
#include "support/program.h"
#include "support/testing.h"

using namespace nd4j;
using namespace nd4j::testing;

namespace {

struct SavedModel {
  SavedModel() {
    Graph graph;
    graph.addInput("in/x:0", DataType::FLOAT32, Shape{kAnySize, 2});
    graph.add("a \"quoted\\\n&name", "neg", {"in/x:0"});
    graph.add("y", "transpose", {"a \"quoted\\\n&name"});
    graph.nodes.push_back({"loss", "exotic_loss", {"y"}, {"loss"}});
    Model(graph).save(file);
    saveNpy(folder / "x.npy", counting({3, 2}, DataType::DOUBLE));
  }

  TemporaryFolder folder;
  std::string file = folder / "model.fb";
  std::string input = "in/x:0=" + (folder / "x.npy").string();
};

}  // namespace

TEST_CASE("run feeds files, converts their precision, and profiles", "[graph][cli]") {
  const SavedModel model;
  const Finished run =
      runCli({"run", model.file, "--input", model.input, "--output", "y", "--out", model.folder / "out", "--profile"});
  REQUIRE(run.status == 0);
  CHECK_SAME(loadNpy(model.folder / "out/y.npy"), floats({2, 3}, {0, -2, -4, -1, -3, -5}));
  CHECK(contains(run.out, "permute  y float32[2, 3]"));

  const Finished json = runCli({"run", model.file, "--input", model.input, "--output", "y", "--json", "--profile"});
  CHECK((json.out.starts_with('{') && json.out.ends_with("}\n") && contains(json.err, "2 steps")));

  checkRefusal({"run", model.file, "--input", "x=absent.npy"}, {"exotic_loss"});
  checkRefusal({"run", model.file, "--output", "y"}, {"'in/x:0' float32[?, 2]"});
  saveNpy(model.folder / "x.npy", counting({3, 2}, DataType::INT32));
  checkRefusal({"run", model.file, "--input", model.input, "--output", "y"}, {"cannot be int32[3, 2]"});
}

TEST_CASE("paths may have spaces, accents and equals signs", "[graph][cli]") {
  const SavedModel model;
  const std::filesystem::path folder = model.folder / "données d'été";
  std::filesystem::create_directory(folder);
  const std::string file = folder / "my modèle.fb";
  std::filesystem::rename(model.file, file);
  const std::string input = folder / "größe=3, 画像.npy";
  saveNpy(input, counting({3, 2}, DataType::DOUBLE));

  const Finished run =
      runCli({"run", file, "--input", "in/x:0=" + input, "--output", "in/x:0", "--out", folder / "à b"});
  REQUIRE(run.err.empty());
  CHECK_SAME(loadNpy(folder / "à b/in_x_0.npy"), counting({3, 2}));
  CHECK(runCli({"op", "reduce_sum", input}).out.ends_with("\n15\n"));
  CHECK(runCli({"convert", ND4J_SOURCE_DIR "/examples/volumetric/volumetric.fb", file}).status == 0);
  CHECK(runCli({"run", file}).status == 0);
}

TEST_CASE("inspect shows shapes and unsupported ops, and keeps names as text in DOT", "[graph][cli]") {
  const SavedModel model;
  const Finished text = runCli({"inspect", model.file});
  CHECK(text.status == 0);
  CHECK(contains(text.out, "y float32[2, 1] = transpose()"));
  CHECK(contains(text.out, "exotic_loss (unsupported)"));

  const Finished dot = runCli({"inspect", model.file, "--dot", "--input", model.input});
  CHECK(contains(dot.out, R"dot(n0 [label="a \"quoted\\ &amp;name\nneg()"];)dot"));
  CHECK(contains(dot.out, R"(n1 -> n2 [label="float32[2, 3]"];)"));
}
