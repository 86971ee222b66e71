#include "array/require.h"
#include "ops/shape/reshaping.h"

namespace nd4j::ops {

DECLARE_ARGS(stack, (int64_t, axis, byDefault(0), "Where the new axis stands in the result"));

DECLARE_TYPES(stack) {
  getOpDescriptor()
      ->setSummary("Joins arrays of one shape along a new axis.")
      ->supportCuda()
      ->addInput("x", kAnyType, Presence::repeated)
      ->addOutput("y")
      ->allowSurplusArgs()
      ->setSameMode(true);
}

DECLARE_SHAPE_FN(stack) {
  const NDArray& first = block.input(0);
  for (const NDArray& array : block.inputs()) {
    requireShape(array.shape() == first.shape(), "cannot stack {} and {}: they need one shape", first.shape(),
                 array.shape());
  }
  return {first.dataType(),
          withAxis(first.shape(), normalizeAxis(ARGS(stack).axis, first.rankOf() + 1), block.width())};
}

CUSTOM_OP_IMPL(stack, -1, 1, false, 0, 0) {
  for (int index = 0; index < block.width(); ++index) {
    NDArray place = block.output(0).slice(ARGS(stack).axis, index, 1).reshape(block.input(0).shape());
    helpers::copy(block.launch(), block.input(index), place);
  }
  return Status::OK();
}
DECLARE_SYN(pack, stack);
DECLARE_SYN(Pack, stack);

DECLARE_SAMPLES(stack) { return {{{noise({3, 5}), noise({3, 5})}, "axis=-2"}, {{noise({}), noise({})}}}; }

DECLARE_ARGS(unstack, (int64_t, axis, byDefault(0), "The axis to cut"));

DECLARE_TYPES(unstack) {
  getOpDescriptor()
      ->setSummary("Cuts x into its slices along an axis, which they lose.")
      ->supportCuda()
      ->addInput("x", kAnyType)
      ->addOutput("y", kLikeFirstInput, Presence::repeated)
      ->allowSurplusArgs();
}

DECLARE_SHAPE_FN(unstack) {
  const NDArray& x = block.input(0);
  const int axis = normalizeAxis(ARGS(unstack).axis, x.rankOf());
  const int64_t count = x.shape()[axis];
  requireShape(count >= 1 && count <= kMaxParts, "gives 1 to {} outputs, but axis {} of {} needs {}", kMaxParts, axis,
               x.shape(), count);
  ShapeList slices;
  while (slices.size() < count) slices.push_back({x.dataType(), withoutAxis(x.shape(), axis)});
  return slices;
}

CUSTOM_OP_IMPL(unstack, 1, -1, false, 0, 0) {
  for (int64_t index = 0; NDArray & output : block.outputs()) {
    helpers::copy(block.launch(), block.input(0).slice(ARGS(unstack).axis, index++, 1).reshape(output.shape()), output);
  }
  return Status::OK();
}
DECLARE_SYN(unpack, unstack);

DECLARE_SAMPLES(unstack) { return {{{noise({2, 3, 5})}, "axis=1"}}; }

}  // namespace nd4j::ops
