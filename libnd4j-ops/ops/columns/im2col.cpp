#include "nd4j/helpers/columns.h"
#include "ops/nd4j_window.h"

namespace nd4j::ops {

DECLARE_ARGS(im2col, ND4J_WINDOW_2D_ARGS(required().atLeast(1)),
             (double, fill, byDefault(0), "What taps outside the image give"));

DECLARE_TYPES(im2col) {
  getOpDescriptor()
      ->setSummary(
          "ND4J's unfolding of [N, C, H, W] to [N, C, kH, kW, oH, oW]. `mode` sets only the number of windows.")
      ->supportCuda()
      ->addInput("x", kAnyType)
      ->addOutput("columns")
      ->allowSurplusArgs();
}

static Window im2colWindow(const Context& block) {
  return Nd4jWindow::of(ARGS(im2col)).withExplicitPads(block.input(0).shape());
}

DECLARE_SHAPE_FN(im2col) {
  const Window window = im2colWindow(block);
  return {block.input(0).dataType(),
          Shape{window.batch, window.channels, window.axis(0).kernel, window.axis(1).kernel} + window.outputSize()};
}

CUSTOM_OP_IMPL(im2col, 1, 1, false, 0, 0) {
  helpers::unfold(block.launch(), im2colWindow(block), block.input(0), block.output(0), ARGS(im2col).fill);
  return Status::OK();
}

DECLARE_GRADIENT(im2col, 1);

CUSTOM_OP_IMPL(im2col_bp, 2, 1, false, 0, 0) {
  helpers::fold(block.launch(), im2colWindow(block), block.input(1), block.output(0));
  return Status::OK();
}

DECLARE_SAMPLES(im2col) {
  return {{{noise({2, 2, 7, 19})}, "iargs=3,2,2,1,1,0,1,2,0"},
          {{noise({1, 2, 5, 6})}, "kH=3 kW=3 pH=1 mode=same fill=1"}};
}

}  // namespace nd4j::ops
