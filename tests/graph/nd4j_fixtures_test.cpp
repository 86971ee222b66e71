// Real ND4J wrote these graphs. The constant `V/expected` holds its value of V, and `P/feed` what it fed the input P.

#include "nd4j/graph/model.h"
#include "support/device.h"
#include "support/testing.h"

using namespace nd4j;
using namespace nd4j::testing;

namespace {

/// The constants whose names end in `suffix`, under the rest of their names.
std::vector<Feed> constantsEndingIn(const Model& model, std::string_view suffix) {
  std::vector<Feed> found;
  for (const GraphConstant& constant : model.graph().constants) {
    const std::string_view name = constant.name;
    if (name.ends_with(suffix)) found.emplace_back(name.substr(0, name.size() - suffix.size()), constant.value);
  }
  return found;
}

void checkFixture(const Model& model, const LaunchContext& launch = {}) {
  const std::vector<Feed> feeds = constantsEndingIn(model, "/feed");
  const std::vector<Feed> cases = constantsEndingIn(model, "/expected");
  CHECK(!cases.empty());
  for (const Feed& expected : cases) {
    CAPTURE(std::string(expected.name));
    CHECK_SAME(model.run(feeds, {expected.name}, launch)[0], expected.value, 1e-4);
  }
}

}  // namespace

TEST_CASE("graphs that ND4J saved give ND4J's results, also on a GPU and after we save them again",
          "[graph][nd4j][cuda]") {
  int count = 0;
  for (const auto& file : std::filesystem::directory_iterator(ND4J_SOURCE_DIR "/tests/fixtures/nd4j")) {
    if (file.path().extension() != ".fb") continue;
    ++count;
    DYNAMIC_SECTION(file.path().filename().string()) {
      const Model model = Model::load(file.path());
      checkFixture(model);
      checkFixture(model, gpu());
      const std::string saved = model.toBytes();
      checkFixture(Model::fromBytes(std::as_bytes(std::span(saved)), {.optimize = false}));
    }
  }
  CHECK(count > 0);
}

TEST_CASE("the bundled graphs give their documented results", "[graph]") {
  const std::filesystem::path examples = ND4J_SOURCE_DIR "/examples";
  CHECK_SAME(Model::load(examples / "volumetric/volumetric.fb").run({}, {"brightness"})[0],
             floats({1, 1, 1, 1, 1}, {6.0F / 32}));
  const NDArray images = loadNpy(examples / "digits/images.npy");
  CHECK_SAME(Model::load(examples / "digits/digits.fb").run({{"input", images}}, {"probabilities"})[0],
             loadNpy(examples / "digits/probabilities.npy"), 1e-4);
}

TEST_CASE("the digit classifier stays on a GPU from its input to its output", "[graph][cuda]") {
  const std::filesystem::path folder = ND4J_SOURCE_DIR "/examples/digits";
  const NDArray images = onGpu(loadNpy(folder / "images.npy").slice(0, 0, 8));
  const Profile profile = Model::load(folder / "digits.fb").profile({{"input", images}}, {"probabilities"}, gpu());
  CHECK_SAME(onHost(profile.outputs[0]), loadNpy(folder / "probabilities.npy").slice(0, 0, 8), 1e-4);
  for (const Profile::Step& step : profile.steps) CHECK((step.device == Device::cuda && !step.op.starts_with("to_")));
}
