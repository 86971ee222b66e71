#include "array/require.h"
#include "ops/shape/reshaping.h"

namespace nd4j::ops {

DECLARE_ARGS(stack, (int64_t, axis, byDefault(0), "Where the new axis stands in the result"));

DECLARE_TYPES(stack) {
  getOpDescriptor()
      ->setSummary("Joins arrays of one shape along a new axis.")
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

}  // namespace nd4j::ops
