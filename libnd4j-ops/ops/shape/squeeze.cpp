// Removes and inserts axes of size 1.

#include <bitset>

#include "ops/integer_input.h"
#include "ops/shape/reshaping.h"

namespace nd4j::ops {
namespace {

void describe(OpDescriptor* op, const char* summary) {
  op->setSummary(summary)
      ->supportCuda(allButFirstInput)
      ->addInput("x", kAnyType)
      ->addInput("axes", kIndexTypes, Presence::optional)
      ->addOutput("y")
      ->allowSurplusArgs()
      ->setOnlyReshapes();
}

/// Here, unlike in ND4J's other ops, the argument wins over the input.
Dims axesOf(const Context& block, IntTail given) { return given.empty() ? integersOf(block, 1, {}) : Dims(given); }

std::bitset<kMaxRank> asSet(const Dims& axes, int rank) {
  std::bitset<kMaxRank> set;
  for (const int64_t axis : axes) set.set(normalizeAxis(axis, rank));
  return set;
}

}  // namespace

DECLARE_ARGS(squeeze, (IntTail, axes, optional(), "The axes to remove if their size is 1; all by default"));
DECLARE_TYPES(squeeze) { describe(getOpDescriptor(), "Removes axes of size 1."); }

DECLARE_SHAPE_FN(squeeze) {
  const NDArray& x = block.input(0);
  const auto listed = asSet(axesOf(block, ARGS(squeeze).axes), x.rankOf());
  Shape shape;
  for (int axis = 0; axis < x.rankOf(); ++axis) {
    if (x.shape()[axis] != 1 || (listed.any() && !listed[axis])) shape.push_back(x.shape()[axis]);
  }
  return {x.dataType(), shape};
}

CUSTOM_OP_IMPL(squeeze, 1, 1, false, 0, 0) { return copyReshaped(block); }
DECLARE_SAMPLES(squeeze) { return {{{noise({1, 3, 1, 5})}}, {{noise({1, 3, 1, 5})}, "axes=-2"}}; }

DECLARE_ARGS(expand_dims, (IntTail, axes, optional(), "Where the new axes stand in the result"));
DECLARE_TYPES(expand_dims) { describe(getOpDescriptor(), "Inserts axes of size 1."); }

DECLARE_SHAPE_FN(expand_dims) {
  const NDArray& x = block.input(0);
  const Dims axes = axesOf(block, ARGS(expand_dims).axes);
  requireArgument(!axes.empty() || block.width() > 1, "needs `axes`, as an argument or as an input");
  Shape shape = Shape::filled(x.rankOf() + axes.size(), 1);
  const auto added = asSet(axes, shape.size());
  requireArgument(static_cast<int>(added.count()) == axes.size(), "the axes {} name one axis twice", axes);
  for (int axis = 0, old = 0; axis < shape.size(); ++axis) {
    if (!added[axis]) shape[axis] = x.shape()[old++];
  }
  return {x.dataType(), shape};
}

CUSTOM_OP_IMPL(expand_dims, 1, 1, false, 0, 0) { return copyReshaped(block); }
DECLARE_SAMPLES(expand_dims) {
  return {{{noise({3, 5})}, "axes=1"}, {{noise({3, 5}), NDArray::of<int>({2}, {-1, 0})}}};
}

}  // namespace nd4j::ops
