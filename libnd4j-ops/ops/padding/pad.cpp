#include "array/require.h"
#include "nd4j/helpers/padding.h"
#include "nd4j/op.h"
#include "ops/meaning.h"

namespace nd4j::ops {

static Padding paddingOf(const NDArray& x, const NDArray& paddings, PadMode mode) {
  const int rank = x.rankOf();
  // ND4J lets a vector's one pair come in any shape.
  requireShape(paddings.shape() == Shape{rank, 2} || (rank == 1 && paddings.lengthOf() == 2),
               "'paddings' must have the shape [{}, 2] for an input {}, but has {}", rank, x.shape(), paddings.shape());
  Dims before;
  Dims after;
  for (int axis = 0; axis < rank; ++axis) {
    before.push_back(paddings.e<int64_t>(2 * axis));
    after.push_back(paddings.e<int64_t>(2 * axis + 1));
  }
  return Padding::of(x.shape(), before, after, mode);
}

static NDArray samplePaddings() { return NDArray::of<int64_t>({3, 2}, {0, 0, 2, 1, 3, -1}); }

DECLARE_ARGS(pad, (PadMode, mode, byDefault(PadMode::constant), "What the new cells hold"),
             (double, value, byDefault(0), "The constant, unless the input `value` gives it"));

DECLARE_TYPES(pad) {
  getOpDescriptor()
      ->setSummary("Pads each axis by a row (before, after) of `paddings`. Negative amounts crop.")
      ->supportCuda(allButFirstInput)
      ->addInput("x", kAnyType)
      ->addInput("paddings", kIndexTypes)
      ->addInput("value", kAnyType, Presence::optional)
      ->addOutput("y")
      ->allowSurplusArgs();
}

static Padding padOf(const Context& block) { return paddingOf(block.input(0), block.input(1), ARGS(pad).mode); }

DECLARE_SHAPE_FN(pad) {
  const NDArray* value = block.optionalInput(2);
  if (value != nullptr)
    requireShape(value->lengthOf() == 1, "'value' must have one element, but has the shape {}", value->shape());
  return {block.input(0).dataType(), padOf(block).outputShape()};
}

CUSTOM_OP_IMPL(pad, 2, 1, false, 0, 0) {
  double argument = ARGS(pad).value;
  const NDArray value = block.width() > 2 ? block.input(2) : NDArray::borrow(&argument, {DataType::DOUBLE, {}});
  helpers::pad(block.launch(), padOf(block), block.input(0), value, block.output(0));
  return Status::OK();
}

DECLARE_MEANING(pad, Padding, padOf(block));

DECLARE_GRADIENT(pad, 1);

CUSTOM_OP_IMPL(pad_bp, 3, 1, false, 0, 0) {
  helpers::padBackward(block.launch(), padOf(block), block.inputs().back(), block.output(0));
  return Status::OK();
}

DECLARE_SAMPLES(pad) {
  return {{{noise({2, 4, 19}), samplePaddings(), NDArray::scalar(1.0F)}},
          {{noise({2, 4, 19}), samplePaddings()}, "mode=edge"},
          {{noise({3, 4, 5}), NDArray::of<int>({3, 2}, {1, 0, 6, 2, 0, 0})}, "mode=wrap"}};
}

DECLARE_ARGS(mirror_pad,
             (int64_t, symmetric, byDefault(0), "0 reflects about the edge cell; any other value repeats it"));

DECLARE_TYPES(mirror_pad) {
  getOpDescriptor()
      ->setSummary("ND4J's padding by reflection. A scalar counts as a vector.")
      ->supportCuda(allButFirstInput)
      ->addInput("x", kAnyType)
      ->addInput("paddings", kIndexTypes)
      ->addOutput("y")
      ->allowSurplusArgs();
}

static NDArray atLeastVector(const NDArray& array) { return array.rankOf() == 0 ? array.reshape({1}) : array; }

static Padding mirrorOf(const Context& block) {
  return paddingOf(atLeastVector(block.input(0)), block.input(1),
                   ARGS(mirror_pad).symmetric == 0 ? PadMode::reflect : PadMode::symmetric);
}

DECLARE_SHAPE_FN(mirror_pad) { return {block.input(0).dataType(), mirrorOf(block).outputShape()}; }

CUSTOM_OP_IMPL(mirror_pad, 2, 1, false, 0, 0) {
  helpers::pad(block.launch(), mirrorOf(block), atLeastVector(block.input(0)), {}, block.output(0));
  return Status::OK();
}

DECLARE_MEANING(mirror_pad, Padding, mirrorOf(block));

DECLARE_GRADIENT(mirror_pad, 1);

CUSTOM_OP_IMPL(mirror_pad_bp, 3, 1, false, 0, 0) {
  NDArray dx = atLeastVector(block.output(0));
  helpers::padBackward(block.launch(), mirrorOf(block), block.input(2), dx);
  return Status::OK();
}

DECLARE_SAMPLES(mirror_pad) {
  return {{{noise({2, 4, 19}), samplePaddings()}}, {{noise({2, 4, 19}), samplePaddings()}, "symmetric=1"}};
}

}  // namespace nd4j::ops
