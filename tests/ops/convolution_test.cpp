// Values worked out by hand. Real ND4J's are in the fixtures.

#include "support/line_cases.h"

using namespace nd4j;
using namespace nd4j::testing;

TEST_CASE("A convolution slides its kernel unflipped", "[convolution]") {
  const NDArray x = line({1, 2, 3, 4});
  const NDArray w = line({1, 10});
  checkOp("conv", {x, w, floats({1}, {0.5})}, "", {line({21.5, 32.5, 43.5})});
  checkOp("conv", {x, w}, "dilations=2 pads=1,0 strides=2", {line({20, 42})});
  checkOp("conv1d", {x, w}, "mode=causal weights_format=oiyx", {line({10, 21, 32, 43})});
  checkOp("conv_bp", {x, w, floats({1}, {0}), line({1, 0, 2})}, "",
          {line({1, 10, 2, 20}), line({7, 10}), floats({1}, {3})});
  checkOp("fused_conv", {x, w, floats({1}, {1}), line({-30, kNan, 0})}, "low=0 high=40", {line({0, kNan, 40})});
  checkOp("conv", {filled({1, 0, 3}, 1), filled({1, 0, 2}, 1), floats({1}, {5})}, "", {line({5, 5})});
  checkOp("conv_bp", {filled({0, 1, 4}, 1), w, filled({0, 1, 3}, 1)}, "", {filled({0, 1, 4}, 0), line({0, 0})});
}

TEST_CASE("A transposed convolution spreads each cell over a window", "[convolution]") {
  const NDArray x = line({1, 2});
  const NDArray w = line({1, 10, 100});
  checkOp("conv_transpose", {x, w}, "strides=2", {line({1, 10, 102, 20, 200})});
  checkOp("conv_transpose", {x, w}, "strides=2 pads=1,1 output_padding=1", {line({10, 102, 20, 200})});
  checkOp("conv_transpose", {x, w}, "strides=2 auto_pad=same_upper", {line({1, 10, 102, 20})});
  checkOp("conv_transpose", {x, w}, "strides=2 output_size=4", {line({10, 102, 20, 200})});
  checkOp("conv_transpose", {x, line({3}), floats({1}, {1})}, "strides=3", {line({4, 1, 1, 7})});
}

TEST_CASE("Operands that do not fit a convolution are refused with their sizes", "[convolution]") {
  const NDArray x = filled({1, 4, 5, 5}, 1);
  checkRefused("conv", {x, filled({2, 3, 2, 2}, 1)}, "", {"4 channels", "3 input channels"});
  checkRefused("conv", {x, filled({3, 2, 2, 2}, 1)}, "groups=2", {"2 groups", "3 output channels"});
  checkRefused("conv", {x, filled({2, 4, 2, 2}, 1)}, "kernel=3,3", {"[3, 3]", "[2, 2]"});
  checkRefused("conv", {x, filled({2, 4, 2, 2}, 1), filled({3}, 1)}, "", {"'bias' needs 2", "[3]"});
  checkRefused("conv2d", {x, filled({2, 2, 4}, 1)}, "", {"4 axes", "[2, 2, 4]"});
  checkRefused("upsampling2d_bp", {x, filled({1, 4, 10, 11}, 1)}, "channels_first=1", {"[1, 4, 10, 11]"});
}
