// Classifies handwritten digits with a network that ND4J trained and saved.

#include <nd4j/array/npy.h>
#include <nd4j/graph/model.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>

namespace {

using namespace nd4j;

constexpr int kSide = 8;
constexpr int kClasses = 10;
constexpr int kShown = 4;

void drawImages(const NDArray& images) {
  constexpr std::string_view kInk = " .:-=+*#%@";
  for (int row = 0; row < kSide; ++row) {
    for (int image = 0; image < kShown; ++image) {
      for (int column = 0; column < kSide; ++column) {
        const float value = std::clamp(images.e<float>((image * kSide + row) * kSide + column), 0.0F, 1.0F);
        const char ink = kInk[std::lround(value * (kInk.size() - 1))];
        std::printf("%c%c", ink, ink);
      }
      std::printf("   ");
    }
    std::printf("\n");
  }
}

double microsecondsToRun(const Model& model, const NDArray& images) {
  std::vector<double> times(21);
  for (double& time : times) {
    const auto start = std::chrono::steady_clock::now();
    model.run({{"input", images}}, {"probabilities"});
    time = std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count();
  }
  std::ranges::sort(times);
  return times[times.size() / 2];
}

}  // namespace

int main(int argc, char** argv) try {
  const std::filesystem::path folder = argc > 1 ? argv[1] : ".";
  const Model model = Model::load(folder / "digits.fb");
  const NDArray images = loadNpy(folder / "images.npy");
  const NDArray labels = loadNpy(folder / "labels.npy");
  const NDArray probabilities = model.run({{"input", images}}, {"probabilities"})[0];

  drawImages(images);
  const int count = static_cast<int>(images.sizeAt(0));
  int correct = 0;
  for (int image = 0; image < count; ++image) {
    const std::span scores(probabilities.data<float>() + image * kClasses, kClasses);
    const int digit = static_cast<int>(std::ranges::max_element(scores) - scores.begin());
    if (digit == labels.e<int>(image)) ++correct;
    if (image < kShown) std::printf("   %d (%5.1f%%)      ", digit, 100 * scores[digit]);
  }
  std::printf("\n\n%d of %d held-out images are right (%.1f%%).\n", correct, count, 100.0 * correct / count);
  std::printf("Median time: %.0f us for all of them, %.1f us for one.\n", microsecondsToRun(model, images),
              microsecondsToRun(model, images.slice(0, 0, 1)));
  std::printf("Images: UCI Optical Recognition of Handwritten Digits (Alpaydin and Kaynak, CC BY 4.0).\n");
} catch (const nd4j::Error& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
