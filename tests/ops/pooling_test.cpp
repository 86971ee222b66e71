// Values worked out by hand. A case with a name like "pytorch#45357" is of the kind in that public bug report.

#include "support/line_cases.h"

using namespace nd4j;
using namespace nd4j::testing;

TEST_CASE("Windows are counted and placed as documented", "[pooling]") {
  const NDArray five = line({1, 2, 3, 4, 5});
  const NDArray eight = line({1, 2, 3, 4, 5, 6, 7, 8});
  checkOp("max_pool", {filled({1, 1, 6, 7}, 1)}, "kernel=1,1 strides=2,2 ceil_mode=true",
          {filled({1, 1, 3, 4}, 1)});                                                            // pytorch#45357
  checkOp("max_pool", {five}, "kernel=2 strides=2 pads=1,1 ceil_mode=true", {line({1, 3, 5})});  // openvino#18731
  checkOp("max_pool", {five}, "kernel=2 strides=2 ceil_mode=true", {line({2, 4, 5})});
  checkOp("max_pool", {eight}, "kernel=1 strides=4 auto_pad=same_upper", {line({1, 5})});  // tensorflow#5203
  checkOp("max_pool", {five}, "kernel=2 auto_pad=same_upper", {line({2, 3, 4, 5, 5})});
  checkOp("max_pool", {five}, "kernel=2 auto_pad=same_lower", {line({1, 2, 3, 4, 5})});
  checkOp("max_pool", {five}, "kernel=2 dilations=2 auto_pad=same_upper", {line({2, 3, 4, 5, 4})});
  checkOp("max_pool", {filled({0, 3, 4, 4}, 1)}, "kernel=2,2 strides=2,2", {filled({0, 3, 2, 2}, 1)});  // pytorch#12013
  checkOp("max_pool", {filled({1, 1, 0}, 1)}, "kernel=2 pads=1,1", {line({-kInf})});
  checkOp("adaptive_avg_pool", {five}, "output_size=3", {line({1.5, 3, 4.5})});
  checkOp("adaptive_max_pool", {line({1, 2})}, "output_size=3", {line({1, 2, 2})});
}

TEST_CASE("An average divides by the right cells", "[pooling]") {
  const NDArray four = line({1, 2, 3, 4});
  checkOp("avg_pool", {four}, "kernel=3 strides=2 pads=1,1 ceil_mode=true count_include_pad=true",
          {line({1, 3, 2})});                                                             // pytorch#183528
  checkOp("avg_pool", {four}, "kernel=3 auto_pad=same_upper", {line({1.5, 2, 3, 3.5})});  // deeplearning4j#6462
  checkOp("avg_pool", {line({1, 2, 3, 4, 5})}, "kernel=2 strides=2 pads=2,3 count_include_pad=true",
          {line({0, 1.5, 3.5, 2.5, 0})});  // onnxruntime#801
  checkOp("avg_pool", {line({6})}, "kernel=1 pads=1,0", {line({0, 6})});
  checkOp("avg_pool_bp", {four, line({2, 3, 6, 4})}, "kernel=3 pads=1,1", {line({2, 4, 5, 4})});
  checkOp("global_avg_pool", {filled({1, 1, 64, 64}, 1, DataType::HALF)}, "",
          {filled({1, 1, 1, 1}, 1, DataType::HALF)});  // MIOpen#2109
}

TEST_CASE("NaN wins a maximum, and the first of equals takes the index", "[pooling]") {
  checkOp("max_pool", {line({7})}, "kernel=2 pads=1,1 dilations=2 indices=plane",
          {line({-kInf}), indexLine({-1})});  // pytorch#114216
  checkOp("max_pool", {line({kNan, 1, 2, kNan, 3, 4})}, "kernel=2 strides=2 indices=plane",
          {line({kNan, kNan, 4}), indexLine({0, 3, 5})});  // pytorch#7645
  checkOp("max_pool", {line({1, kNan, kNan})}, "kernel=3 indices=plane", {line({kNan}), indexLine({1})});
  checkOp("max_pool", {line({-kInf, -kInf})}, "kernel=2 strides=2 indices=plane",
          {line({-kInf}), indexLine({0})});                                                  // pytorch#23161
  checkOp("global_max_pool_bp", {line({1, 2, 2, 2}), line({1})}, "", {line({0, 1, 0, 0})});  // tensorflow#4886
  checkOp("max_pool_bp", {line({7}), line({1})}, "kernel=2 pads=1,1 dilations=2", {line({0})});
  checkOp("max_pool", {NDArray::of<std::int8_t>({1, 1, 1}, {-5})}, "kernel=1 pads=1,0",
          {NDArray::of<std::int8_t>({1, 1, 2}, {-128, -5})});
  checkOp("global_max_pool", {indexLine({INT64_MAX - 2, INT64_MAX - 1})}, "", {indexLine({INT64_MAX - 1})});
}

TEST_CASE("Indices count as if channels came first", "[pooling]") {
  const NDArray x = floats({2, 2, 2, 1}, {0, 9, 0, 0, 0, 0, 9, 0}).broadcastTo({2, 2, 2, 2});
  const NDArray y = filled({2, 1, 1, 2}, 9);
  const std::string args = "kernel=2,2 layout=channels_last indices=";
  checkOp("max_pool", {x}, args + "plane", {y, longs(y.shape(), {1, 1, 2, 2})});
  checkOp("max_pool", {x}, args + "flat", {y, longs(y.shape(), {1, 5, 10, 14})});
  checkOp("max_pool", {x}, args + "flat_column_major", {y, longs(y.shape(), {2, 6, 9, 13})});
  checkOp("max_pool_with_argmax", {x}, "kH=2 kW=2 format=channels_last", {y, longs(y.shape(), {1, 5, 2, 6})});
}

TEST_CASE("Lp pooling takes absolute values and has a gradient at 0", "[pooling]") {
  checkOp("lp_pool", {line({-1, -2})}, "kernel=2 strides=2 p=3", {line({std::cbrt(9.0F)})});   // tvm#7245
  checkOp("lp_pool_bp", {line({0, 0}), line({1})}, "kernel=2 strides=2 p=2", {line({0, 0})});  // pytorch#6765
  checkOp("global_lp_pool_bp", {line({-3, 4}), line({5})}, "", {line({-3, 4})});
}

TEST_CASE("Unpooling keeps the last duplicate and checks every index", "[pooling]") {
  checkOp("max_unpool", {line({8, 9}), indexLine({1, 1})}, "kernel=2", {line({0, 9, 0})});  // pytorch#78249
  checkOp("max_unpool_bp", {line({8, 9}), indexLine({1, 1}), line({1, 2, 3})}, "kernel=2", {line({0, 2})});
  checkOp("max_unpool", {floats({1, 2, 1}, {8, 9}), longs({1, 2, 1}, {3, 0})}, "kernel=2 indices=flat",
          {floats({1, 2, 2}, {9, 0, 0, 8})});
  checkRefused("max_unpool", {line({1, 1}), indexLine({0, (int64_t{1} << 32) + 3})}, "kernel=2 strides=2",
               {"4294967299", "0 to 3"});  // pytorch#68727
  checkRefused("max_unpool", {line({1}), indexLine({-1})}, "kernel=2", {"-1"});

  const NDArray x = filled({1, 4, 32}, 1);
  const NDArray dy = filled({1, 2, 32}, 1);
  NDArray indices = longs({1, 2, 1}, {0, 2}).broadcastTo(dy.shape()).dup();
  indices.p(5, int64_t{1} << 32);  // its low half is a valid index
  checkRefused("max_pool_bp", {x, dy, indices}, "kernel=2 strides=2 layout=channels_last", {"4294967296"});
}

TEST_CASE("Regions have torchvision's bins", "[pooling]") {
  const NDArray x = counting({1, 1, 4, 4});
  checkOp("max_roi_pool", {x, floats({1, 5}, {0, 0, 0, 4, 4})}, "pooled_shape=2,2 spatial_scale=0.5",
          {floats({1, 1, 2, 2}, {5, 6, 9, 10})});
  checkOp("max_roi_pool", {x, floats({1, 5}, {0, 2, 0, 7, 0})}, "pooled_shape=1,2", {floats({1, 1, 1, 2}, {3, 0})});
  checkRefused("max_roi_pool", {x, floats({1, 5}, {1, 0, 0, 2, 2})}, "pooled_shape=2,2",
               {"batch index 1"});  // onnxruntime#27543
  checkRefused("max_roi_pool", {x, floats({1, 5}, {0, 0, kNan, 2, 2})}, "pooled_shape=2,2", {"finite"});
}

TEST_CASE("Torch's, MIGraphX's and ND4J's spellings keep their conventions", "[pooling]") {
  const NDArray volume = filled({1, 2, 2, 4}, 1);
  checkOp("volumetric_max_pooling", {volume}, "iargs=2,2,2", {filled({1, 1, 1, 2}, 1), longs({1, 1, 1, 2}, {0, 2})});
  checkOp("volumetric_max_pooling", {volume}, "kT=2 kW=4 kH=1", {filled({1, 1, 2, 1}, 1), longs({1, 1, 2, 1}, {0, 4})});
  const OpDescriptor& torch = getOp("volumetric_max_pooling");
  CHECK(torch.toString({.iArgs = {2, 3, 4}}) == "volumetric_max_pooling(kT=2, kW=3, kH=4, dT=2, dW=3, dH=4)");

  checkOp("pooling", {filled({1, 1, 5, 5}, 1)}, "mode=max padding_mode=same stride=2,2 lengths=3,3",
          {filled({1, 1, 3, 3}, 1)});
  checkOp("pooling", {counting({1, 1, 2, 2})}, "padding_mode=valid padding=1,1 lengths=3,3",
          {filled({1, 1, 1, 1}, 1.5)});

  checkOp("maxpool2d", {counting({1, 1, 1, 8})}, "kH=1 kW=1 sW=4 mode=same", {floats({1, 1, 1, 2}, {1, 5})});
  checkOp("avgpool2d", {floats({1, 1, 1, 2}, {3, 6})}, "kH=1 kW=3 sW=2 divisor=1", {filled({1, 1, 1, 1}, 3)});
}

TEST_CASE("Bad windows are refused with their values", "[pooling]") {
  const NDArray x = line({1, 2, 3, 4});
  checkRefused("max_pool", {x}, "kernel=3 strides=2 dilations=2", {"spans 5", "only 4"});  // onnxruntime#1224
  checkRefused("max_pool", {x}, "kernel=4 strides=0", {"'strides'", "[0]"});               // pytorch#41767
  checkRefused("max_pool", {x}, "kernel=2,2", {"'kernel' needs 1", "[1, 1, 4]"});
  checkRefused("max_pool", {x}, "kernel=2 pads=1,1 auto_pad=same_upper", {"'pads'", "same_upper"});
  checkRefused("max_pool", {x}, "kernel=4294967297 dilations=4294967296", {"overflows"});
  checkRefused("max_pool", {floats({2}, {1, 2})}, "kernel=2", {"3 to 5 axes", "[2]"});
  checkRefused("avg_pool", {indexLine({1, 2})}, "kernel=2", {"float32", "int64"});
  checkRefused("lp_pool", {x}, "kernel=2 p=0", {"'p'", "above 0"});
  checkRefused("avg_pool_bp", {x, x}, "kernel=2", {"dy", "[1, 1, 3]", "[1, 1, 4]"});
}
