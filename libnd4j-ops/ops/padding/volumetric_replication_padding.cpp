#include "nd4j/helpers/padding.h"
#include "nd4j/op.h"
#include "ops/meaning.h"
#include "ops/volume_batch.h"

namespace nd4j::ops {

DECLARE_ARGS(volumetric_replication_padding,
             (int64_t, left, required(), "Cells before the width; negative amounts crop"),
             (int64_t, right, required(), "Cells after the width"),
             (int64_t, top, required(), "Cells before the height"),
             (int64_t, bottom, required(), "Cells after the height"),
             (int64_t, front, required(), "Cells before the depth"),
             (int64_t, back, required(), "Cells after the depth"));

DECLARE_TYPES(volumetric_replication_padding) {
  getOpDescriptor()
      ->setSummary("Torch's padding of [C, T, H, W] or [N, C, T, H, W] by repeating the edge cells.")
      ->supportCuda()
      ->addInput("x", kAnyType)
      ->addOutput("y");
}

static Padding replicationOf(const Context& block) {
  const auto args = ARGS(volumetric_replication_padding);
  const Shape& shape = block.input(0).shape();
  requireVolumes(shape);
  const Dims unpadded = Dims::filled(shape.size() - 3, 0);
  return Padding::of(shape, unpadded + Dims{args.front, args.top, args.left},
                     unpadded + Dims{args.back, args.bottom, args.right}, PadMode::edge);
}

DECLARE_SHAPE_FN(volumetric_replication_padding) {
  const Shape shape = replicationOf(block).outputShape();
  requireShape(lengthOf(shape.slice(shape.size() - 3, shape.size())) > 0,
               "cropping {} to {} leaves a spatial axis empty", block.input(0).shape(), shape);
  return {block.input(0).dataType(), shape};
}

CUSTOM_OP_IMPL(volumetric_replication_padding, 1, 1, false, 0, 6) {
  helpers::pad(block.launch(), replicationOf(block), block.input(0), {}, block.output(0));
  return Status::OK();
}

DECLARE_MEANING(volumetric_replication_padding, Padding, replicationOf(block));

DECLARE_GRADIENT(volumetric_replication_padding, 1);

CUSTOM_OP_IMPL(volumetric_replication_padding_bp, 2, 1, false, 0, 6) {
  helpers::padBackward(block.launch(), replicationOf(block), block.input(1), block.output(0));
  return Status::OK();
}

DECLARE_SAMPLES(volumetric_replication_padding) {
  return {{{noise({2, 3, 4, 18})}, "iargs=1,2,0,1,2,0"}, {{noise({2, 2, 3, 4, 5})}, "iargs=-1,3,2,-2,1,-1"}};
}

}  // namespace nd4j::ops
