#include "nd4j/helpers/pooling.h"
#include "nd4j/op.h"
#include "ops/volume_batch.h"

namespace nd4j::ops {

DECLARE_ARGS(volumetric_max_pooling, (int64_t, kT, required().atLeast(1), "The window's length in time"),
             (int64_t, kW, required().atLeast(1), "The window's width"),
             (int64_t, kH, required().atLeast(1), "The window's height"),
             (int64_t, dT, sameAs("kT").atLeast(1), "The step in time"),
             (int64_t, dW, sameAs("kW").atLeast(1), "The step in width"),
             (int64_t, dH, sameAs("kH").atLeast(1), "The step in height"),
             (int64_t, padT, byDefault(0).atLeast(0), "The padding on both sides in time"),
             (int64_t, padW, byDefault(0).atLeast(0), "The padding on both sides in width"),
             (int64_t, padH, byDefault(0).atLeast(0), "The padding on both sides in height"),
             (Flag, ceil_mode, byDefault(false), "Keeps a last window that overhangs the padded input"));

DECLARE_TYPES(volumetric_max_pooling) {
  getOpDescriptor()
      ->setSummary("Torch's max pooling of [C, T, H, W] or [N, C, T, H, W], with each maximum's index in its volume.")
      ->supportCuda()
      ->addInput("x", kNumbers)
      ->addOutput("y")
      ->addOutput("indices", DataType::INT64);
}

static Shape batched(const Shape& shape) { return shape.size() == 4 ? Shape{1} + shape : shape; }
static NDArray batched(const NDArray& array) { return array.reshape(batched(array.shape())); }

static Window volumeWindow(const Context& block) {
  const auto a = ARGS(volumetric_max_pooling);
  requireVolumes(block.input(0).shape());
  return Window::over(batched(block.input(0).shape()), {.kernel = Dims{a.kT, a.kH, a.kW},
                                                        .strides = Dims{a.dT, a.dH, a.dW},
                                                        .pads = Dims{a.padT, a.padH, a.padW, a.padT, a.padH, a.padW},
                                                        .rounding = a.ceil_mode ? Rounding::ceil : Rounding::floor});
}

DECLARE_SHAPE_FN(volumetric_max_pooling) {
  const Shape shape = volumeWindow(block).outputShape().slice(5 - block.input(0).rankOf(), 5);
  return {{block.input(0).dataType(), shape}, {DataType::INT64, shape}};
}

CUSTOM_OP_IMPL(volumetric_max_pooling, 1, 2, false, 0, 3) {
  NDArray y = batched(block.output(0));
  NDArray indices = batched(block.output(1));
  helpers::maxPoolWithIndices(block.launch(), volumeWindow(block), IndexMode::plane, batched(block.input(0)), y,
                              indices);
  return Status::OK();
}

DECLARE_GRADIENT(volumetric_max_pooling, 1);
DECLARE_TYPES(volumetric_max_pooling_bp) { getOpDescriptor()->addInput("indices", kIndexTypes, Presence::optional); }

CUSTOM_OP_IMPL(volumetric_max_pooling_bp, 2, 1, false, 0, 3) {
  const NDArray dy = batched(block.input(1));
  NDArray dx = batched(block.output(0));
  if (const NDArray* indices = block.optionalInput(2)) {
    helpers::maxPoolBackward(block.launch(), volumeWindow(block), IndexMode::plane, dy, batched(*indices), dx);
  } else {
    helpers::poolBackward(block.launch(), volumeWindow(block), Pooling::max(), batched(block.input(0)), dy, dx);
  }
  return Status::OK();
}

DECLARE_SAMPLES(volumetric_max_pooling) {
  return {{{noise({3, 4, 6, 18})}, "iargs=2,3,2"}, {{noise({2, 2, 5, 6, 7})}, "iargs=3,2,3,2,1,2,1,0,1,1"}};
}

}  // namespace nd4j::ops
