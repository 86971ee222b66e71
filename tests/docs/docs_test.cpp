// The docs show only code that is built and run elsewhere. The C++ that no example has is here.

#include <sstream>

#include "array/files.h"
#include "nd4j/graph/model.h"
#include "support/device.h"
#include "support/program.h"
#include "support/testing.h"

using namespace nd4j;
using namespace nd4j::testing;
namespace fs = std::filesystem;

namespace {

fs::path inProject(const char* name) { return fs::path(ND4J_SOURCE_DIR) / name; }

/// The file's lines without their indentation, each after a line feed.
std::string linesOf(const fs::path& file) {
  std::istringstream stream(readFile(file));
  std::string lines;
  for (std::string line; std::getline(stream, line);) lines += '\n' + line.erase(0, line.find_first_not_of(' '));
  return lines + '\n';
}

std::string sourcesIn(const std::string& language) {
  std::string text;
  for (const char* folder : {"examples", "libnd4j-ops", "tests"}) {
    for (const fs::path& file : fs::recursive_directory_iterator(inProject(folder))) {
      if (file.extension() == "." + language) text += linesOf(file);
    }
  }
  return text;
}

}  // namespace

TEST_CASE("Each block of code in the docs is whole lines of a source file", "[docs]") {
  const std::string language = GENERATE("cpp", "c", "java");
  const std::string sources = sourcesIn(language);
  const std::string fence = "\n```" + language + "\n";
  std::vector<fs::path> pages(fs::directory_iterator(inProject("docs")), {});
  pages.push_back(inProject("README.md"));
  int blocks = 0;
  for (const fs::path& page : pages) {
    if (page.extension() != ".md") continue;
    const std::string text = linesOf(page);
    for (std::size_t at = text.find(fence); at != std::string::npos; at = text.find(fence, at + 1), ++blocks) {
      const std::size_t first = at + fence.size() - 1;
      const std::string block = text.substr(first, text.find("\n```", first) + 1 - first);
      INFO(page << " shows code that no source file has:" << block);
      CHECK(contains(sources, block));
    }
  }
  CHECK(blocks > 0);
}

TEST_CASE("The README's op computes its formula and passes the checker", "[docs]") {
  const TemporaryFolder folder;
  saveNpy(folder / "x.npy", floats({3}, {-4, 0, 4}));
  const auto run = [&](const std::string& command) {
    return runCli({command, "squareplus", folder / "x.npy", "--arg", "b=9", "--plugin", testPlugin("squareplus")}).out;
  };
  CHECK_THAT(run("op"), Catch::Matchers::EndsWith("[0.5, 1.5, 4.5]\n"));
  CHECK_THAT(run("check"), Catch::Matchers::StartsWith("squareplus passed"));
}

TEST_CASE("The guide to graphs runs the digits model", "[docs]") {
  const fs::path folder = inProject("examples/digits");
  const NDArray images = loadNpy(folder / "images.npy");

  const nd4j::Model model = nd4j::Model::load(folder / "digits.fb");
  const nd4j::NDArray probabilities = model.run({{"input", images}}, {"probabilities"})[0];
  CHECK_SAME(probabilities, loadNpy(folder / "probabilities.npy"), 1e-4);
}

TEST_CASE("The guide to CUDA pools on the default stream", "[docs][cuda]") {
  CudaStream::setDefault(openTestGpu());
  const NDArray image = counting({1, 1, 2, 3});

  const LaunchContext gpu{.device = Device::cuda};
  const NDArray x = moveTo(Device::cuda, image, gpu);
  const NDArray y = execute("max_pool", {x}, {{"kernel", {2, 2}}}, gpu)[0];  // queued, and on the GPU
  const NDArray peaks = moveTo(Device::cpu, y, gpu);                         // waits for it

  CudaStream::setDefault(nullptr);
  CHECK_SAME(peaks, floats({1, 1, 1, 2}, {4, 5}));
}
