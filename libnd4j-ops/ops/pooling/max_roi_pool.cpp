#include "array/require.h"
#include "nd4j/helpers/pooling.h"
#include "nd4j/op.h"

namespace nd4j::ops {

DECLARE_ARGS(max_roi_pool,
             (IntList, pooled_shape, required().atLeast(1), "The number of bins down and across each region"),
             (double, spatial_scale, byDefault(1).above(0), "Turns the boxes' coordinates into x's"));

DECLARE_TYPES(max_roi_pool) {
  getOpDescriptor()
      ->setSummary("The maximum of each bin of each region. A row of `rois` is (batch index, x1, y1, x2, y2).")
      ->supportCuda()
      ->addInput("x", kNumbers)
      ->addInput("rois", kFloats)
      ->addOutput("y");
}

DECLARE_SHAPE_FN(max_roi_pool) {
  const Shape& x = block.input(0).shape();
  const Shape& rois = block.input(1).shape();
  const IntList bins = ARGS(max_roi_pool).pooled_shape;
  requireShape(x.size() == 4, "needs an input [N, C, H, W], but got the shape {}", x);
  requireShape(rois.size() == 2 && rois[1] == 5, "'rois' must have the shape [regions, 5], but has {}", rois);
  requireArgument(bins.size() == 2, "'pooled_shape' needs 2 values, but has {}", bins.size());
  return {block.input(0).dataType(), {rois[0], x[1], bins[0], bins[1]}};
}

CUSTOM_OP_IMPL(max_roi_pool, 2, 1, false, 0, 0) {
  helpers::roiPool(block.launch(), {block.input(1), ARGS(max_roi_pool).spatial_scale}, block.input(0), block.output(0));
  return Status::OK();
}

DECLARE_GRADIENT(max_roi_pool, 1);

CUSTOM_OP_IMPL(max_roi_pool_bp, 3, 1, false, 0, 0) {
  helpers::roiPoolBackward(block.launch(), {block.input(1), ARGS(max_roi_pool).spatial_scale}, block.input(0),
                           block.input(2), block.output(0));
  return Status::OK();
}

DECLARE_SAMPLES(max_roi_pool) {
  const NDArray rois = NDArray::of<float>({3, 5}, {0, 1, 2, 15, 11, 1, -6, 0, 8, 30, 1, 4, 4, 4, 4});
  return {{{noise({2, 19, 8, 9}), rois}, "pooled_shape=3,2 spatial_scale=0.5"}};
}

}  // namespace nd4j::ops
