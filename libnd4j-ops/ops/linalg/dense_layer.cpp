#include "array/require.h"
#include "helpers/elementwise.h"
#include "helpers/matmul.h"
#include "nd4j/op.h"

namespace nd4j::ops {
namespace {

void describe(OpDescriptor* op, const char* summary) {
  op->setSummary(summary)
      ->supportCuda()
      ->addInput("x", kFloats)
      ->addInput("w", kLikeFirstInput)
      ->addInput("b", kLikeFirstInput)
      ->addOutput("y")
      ->allowSurplusArgs();
}

NDArray weightsOf(const Context& block, bool transposed) {
  return transposed ? block.input(1).transpose() : block.input(1);
}

ArraySpec layerSpec(const Context& block, bool transposed) {
  const NDArray& x = block.input(0);
  const NDArray& bias = block.input(2);
  requireShape(x.rankOf() == 2 && block.input(1).rankOf() == 2, "x and w must be matrices, but are {} and {}",
               x.shape(), block.input(1).shape());
  const Shape shape = helpers::productShape(x.shape(), weightsOf(block, transposed).shape());
  requireShape(bias.shape() == Shape{shape[1]} || bias.shape() == Shape{1, shape[1]}, "b must be [{}], but is {}",
               shape[1], bias.shape());
  return {x.dataType(), shape};
}

void applyLayer(const Context& block, bool transposed) {
  helpers::matmul(block.launch(), block.input(0), weightsOf(block, transposed), {.addend = &block.input(2)},
                  block.output(0));
}

}  // namespace

DECLARE_ARGS(xw_plus_b, (Flag, transpose_w, byDefault(false), "w is [outputs, inputs], not [inputs, outputs]"));
DECLARE_TYPES(xw_plus_b) { describe(getOpDescriptor(), "A dense layer: the matrix product x w, plus b."); }
DECLARE_SHAPE_FN(xw_plus_b) { return layerSpec(block, ARGS(xw_plus_b).transpose_w); }
CUSTOM_OP_IMPL(xw_plus_b, 3, 1, false, 0, 0) {
  applyLayer(block, ARGS(xw_plus_b).transpose_w);
  return Status::OK();
}
DECLARE_SAMPLES(xw_plus_b) {
  return {{{noise({5, 7}), noise({7, 19}), noise({19})}},
          {{noise({1, 7}), noise({3, 7}), noise({3})}, "transpose_w=true"}};
}

DECLARE_ARGS(relu_layer, (double, cutoff, byDefault(0), "The lowest result"));
DECLARE_TYPES(relu_layer) { describe(getOpDescriptor(), "xw_plus_b, followed by relu."); }
DECLARE_SHAPE_FN(relu_layer) { return layerSpec(block, false); }
CUSTOM_OP_IMPL(relu_layer, 3, 1, false, 0, 0) {
  applyLayer(block, false);
  helpers::elementwise(block.launch(), Rule::maximum, {block.output(0), ARGS(relu_layer).cutoff}, block.output(0));
  return Status::OK();
}
DECLARE_SAMPLES(relu_layer) { return {{{noise({5, 7}), noise({7, 19}), noise({19})}}}; }

}  // namespace nd4j::ops
