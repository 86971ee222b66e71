// Calls an op by name, then prepares it for a loop.

#include <nd4j/nd4j.h>

#include <iostream>
#include <numeric>

namespace {

void print(const char* label, const nd4j::NDArray& array) {
  std::cout << label << ' ' << toString(array.spec()) << ':';
  for (const float value : array.asVectorT<float>()) std::cout << ' ' << value;
  std::cout << '\n';
}

}  // namespace

int main() {
  using namespace nd4j;

  // An array can view memory that the program owns.
  std::array<float, 16> pixels{};
  std::iota(pixels.begin(), pixels.end(), 0.0F);
  const NDArray image = NDArray::borrow(pixels.data(), {DataType::FLOAT32, {1, 1, 4, 4}});

  const NamedArgs halving = {{"kernel", {2, 2}}, {"strides", {2, 2}}};
  print("max", execute("max_pool", {image}, halving)[0]);

  // Checked once. The runs write into the same outputs.
  const PreparedOp average("avg_pool", {image}, halving);
  std::vector<NDArray> outputs = average.allocateOutputs();
  for (int frame = 0; frame < 2; ++frame) {
    average.run({image}, outputs);
    print("average", outputs[0]);
    pixels[0] += 4;
  }

  try {
    execute("max_pool", {image}, {{"kernel", {2, 2}}, {"strides", {0, 2}}});
  } catch (const Error& error) {
    std::cout << "refused: " << error.what() << '\n';
  }
}
