#include "ops/integer_input.h"
#include "ops/shape/reshaping.h"

namespace nd4j::ops {

DECLARE_ARGS(reshape,
             (IntTail, shape, optional(), "The new sizes, of which one may be -1. A leading -99 or -102 is skipped"),
             (bool, copy_zeros, byDefault(false), "A size of 0 stands for x's size on that axis, as in ONNX"));

DECLARE_TYPES(reshape) {
  getOpDescriptor()
      ->setSummary("Gives the elements another shape. The input `shape`, if given, wins over the argument's sizes.")
      ->supportCuda(allButFirstInput)
      ->addInput("x", kAnyType)
      ->addInput("shape", kIndexTypes, Presence::optional)
      ->addOutput("y")
      ->allowSurplusArgs()
      ->setOnlyReshapes();
}

DECLARE_SHAPE_FN(reshape) {
  const auto args = ARGS(reshape);
  const NDArray& x = block.input(0);
  // ND4J may first name the result's order in memory, as a negated letter. It has no bearing on the values.
  const bool hasOrder = !args.shape.empty() && (args.shape[0] == -'c' || args.shape[0] == -'f');
  const Shape given = integersOf(block, 1, args.shape.subspan(hasOrder ? 1 : 0));
  Shape shape = given;
  int inferred = -1;
  for (int axis = 0; axis < shape.size(); ++axis) {
    if (shape[axis] == 0 && args.copy_zeros) shape[axis] = x.sizeAt(axis);
    if (shape[axis] >= 0) continue;
    requireShape(shape[axis] == -1 && inferred < 0, "the new shape {} may have one -1 and no other negative size",
                 given);
    inferred = axis;
    shape[axis] = 1;
  }
  if (inferred >= 0) {
    requireShape(lengthOf(shape) > 0, "the -1 in {} could be any size, because another size is 0", given);
    shape[inferred] = x.lengthOf() / lengthOf(shape);
  }
  requireShape(lengthOf(shape) == x.lengthOf(), "cannot reshape {} to {}: the {} elements do not fill it exactly",
               x.shape(), given, x.lengthOf());
  return {x.dataType(), shape};
}

CUSTOM_OP_IMPL(reshape, 1, 1, false, 0, 0) { return copyReshaped(block); }

DECLARE_SAMPLES(reshape) {
  return {{{noise({2, 3, 4})}, "shape=4,-1"},
          {{noise({2, 3, 4})}, "shape=-99,6,4"},
          {{noise({2, 3, 4}), NDArray::of<int64_t>({2}, {0, 12})}, "copy_zeros=true"}};
}

DECLARE_ARGS(flatten_2d, (int64_t, axis, byDefault(1), "The first axis that goes into the columns"));

DECLARE_TYPES(flatten_2d) {
  getOpDescriptor()
      ->setSummary("Reshapes to a matrix, whose rows count the axes before `axis`.")
      ->supportCuda()
      ->addInput("x", kAnyType)
      ->addOutput("y")
      ->allowSurplusArgs()
      ->setOnlyReshapes();
}

DECLARE_SHAPE_FN(flatten_2d) {
  const NDArray& x = block.input(0);
  const int64_t given = ARGS(flatten_2d).axis;
  const int axis = given == x.rankOf() ? x.rankOf() : normalizeAxis(given, x.rankOf());
  return {x.dataType(), {lengthOf(x.shape().slice(0, axis)), lengthOf(x.shape().slice(axis, x.rankOf()))}};
}

CUSTOM_OP_IMPL(flatten_2d, 1, 1, false, 0, 0) { return copyReshaped(block); }

DECLARE_SAMPLES(flatten_2d) { return {{{noise({2, 3, 4})}}, {{noise({2, 3, 4})}, "axis=-1"}}; }

}  // namespace nd4j::ops
