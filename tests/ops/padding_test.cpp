// Values worked out by hand. A case with a name like "onnxruntime#13332" is of the kind in that public bug report.

#include "support/line_cases.h"

using namespace nd4j;
using namespace nd4j::testing;

namespace {

NDArray widths(int64_t before, int64_t after) { return longs({3, 2}, {0, 0, 0, 0, before, after}); }

}  // namespace

TEST_CASE("Padding repeats as NumPy does, for any length", "[padding]") {
  const NDArray x = line({1, 2, 3});
  checkOp("pad", {x, widths(2, 1)}, "value=9", {line({9, 9, 1, 2, 3, 9})});
  checkOp("pad", {x, widths(1, 0), NDArray::scalar(7.0F)}, "value=9", {line({7, 1, 2, 3})});
  checkOp("pad", {x, widths(5, 1)}, "mode=reflect", {line({2, 1, 2, 3, 2, 1, 2, 3, 2})});
  checkOp("pad", {x, widths(4, 1)}, "mode=symmetric", {line({3, 3, 2, 1, 1, 2, 3, 3})});
  checkOp("pad", {x, widths(2, 1)}, "mode=edge", {line({1, 1, 1, 2, 3, 3})});
  checkOp("pad", {x, widths(4, 1)}, "mode=wrap", {line({3, 1, 2, 3, 1, 2, 3, 1})});
  checkOp("pad", {line({1, 1.2F}), widths(2, 0)}, "mode=reflect", {line({1, 1.2F, 1, 1.2F})});  // onnxruntime#16401
  checkOp("pad", {line({4}), widths(1, 1)}, "mode=reflect", {line({4, 4, 4})});
  checkOp("mirror_pad", {NDArray::scalar(4.0F), longs({2}, {1, 0})}, "symmetric=1", {floats({2}, {4, 4})});
  checkOp("pad_bp", {x, widths(2, 1), line({1, 2, 4, 8, 16, 32})}, "mode=reflect", {line({4, 42, 17})});
}

TEST_CASE("Negative padding crops", "[padding]") {
  const NDArray x = line({1, 2, 3, 4});
  checkOp("pad", {x, widths(4, -4)}, "", {line({0, 0, 0, 0})});  // onnxruntime#13332
  checkOp("pad", {x, widths(-5, 3)}, "mode=edge", {line({4, 4})});
  checkOp("pad", {x, widths(-2, 3)}, "mode=wrap", {line({3, 4, 3, 4, 3})});
  checkOp("pad_bp", {x, widths(-5, 3), line({1, 2})}, "mode=edge", {line({0, 0, 0, 3})});
  checkOp("volumetric_replication_padding", {counting({1, 1, 2, 2})}, "iargs=1,-1,-1,0,0,1", {filled({1, 2, 1, 2}, 2)});
}

TEST_CASE("Bad padding is refused with its values", "[padding]") {
  const NDArray x = line({1, 2});
  const NDArray volume = filled({1, 2, 2, 2}, 1);
  checkRefused("pad", {x, widths(-2, -1)}, "", {"(-2, -1)", "axis 2"});
  checkRefused("pad", {x, widths(-2, 1)}, "mode=reflect", {"no cell to repeat"});
  checkRefused("pad", {x, widths(INT64_MAX, 1)}, "", {"overflows"});
  checkRefused("pad", {x, longs({2}, {1, 1})}, "", {"[3, 2]", "[2]"});
  checkRefused("volumetric_replication_padding", {volume}, "iargs=-2,-1,0,0,0,0", {"(-2, -1)"});
  checkRefused("volumetric_replication_padding", {volume}, "iargs=0,0,-1,-1,0,0", {"empty"});
  checkRefused("volumetric_replication_padding_bp", {volume, volume}, "iargs=1,0,0,0,0,0", {"dy", "[1, 2, 2, 3]"});
}

TEST_CASE("Columns hold one window each", "[columns]") {
  checkOp("unfold", {line({1, 2, 3})}, "kernel=2 pads=1,0", {floats({1, 2, 3}, {0, 1, 2, 1, 2, 3})});
  checkOp("fold", {floats({1, 2, 3}, {1, 2, 4, 8, 16, 32})}, "kernel=2 pads=1,0 image_shape=3", {line({10, 20, 32})});
  checkOp("im2col", {floats({1, 1, 1, 2}, {1, 2})}, "kH=1 kW=3 mode=same fill=9",
          {floats({1, 1, 1, 3, 1, 2}, {1, 2, 2, 9, 9, 9})});
  checkRefused("fold", {filled({1, 1, 4}, 1)}, "kernel=1,1 image_shape=4,4",
               {"16 windows", "[1, 1, 4]"});  // onnxruntime#28706
}
