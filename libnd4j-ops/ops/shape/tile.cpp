#include "nd4j/op.h"
#include "ops/integer_input.h"

namespace nd4j::ops {

DECLARE_ARGS(tile, (IntTail, repeats, optional().atLeast(0), "The number of copies along each axis; the input wins"));

namespace {

/// Tiling is broadcasting, once each axis of the result is split into the copies and the cells of one copy.
struct Tiling {
  explicit Tiling(const Context& block) {
    const Shape& x = block.input(0).shape();
    const Dims repeats = integersOf(block, 1, ARGS(tile).repeats);
    requireShape(repeats.size() == x.size() && std::ranges::all_of(repeats, [](int64_t count) { return count >= 0; }),
                 "needs a count of 0 or more for each axis of {}, but got {}", x, repeats);
    for (int axis = 0; axis < x.size(); ++axis) {
      result.push_back(checkedMultiply(repeats[axis], x[axis]));
      if (repeats[axis] != 1) split(1, repeats[axis]);
      if (x[axis] != 1) split(x[axis], x[axis]);
    }
  }

  void split(int64_t sourceSize, int64_t targetSize) {
    source.push_back(sourceSize);
    target.push_back(targetSize);
  }

  Shape result;
  Shape source;
  Shape target;
};

}  // namespace

DECLARE_TYPES(tile) {
  getOpDescriptor()
      ->setSummary("Repeats the whole of x along each axis.")
      ->supportCuda(allButFirstInput)
      ->addInput("x", kAnyType)
      ->addInput("repeats", kIndexTypes, Presence::optional)
      ->addOutput("y")
      ->allowSurplusArgs();
}

DECLARE_SHAPE_FN(tile) { return {block.input(0).dataType(), Tiling(block).result}; }

CUSTOM_OP_IMPL(tile, 1, 1, false, 0, 0) {
  const Tiling tiling(block);
  NDArray copies = block.output(0).reshape(tiling.target);  // splitting an axis always gives a view
  helpers::copy(block.launch(), block.input(0).reshape(tiling.source), copies);
  return Status::OK();
}

DECLARE_SAMPLES(tile) { return {{{noise({2, 1, 5})}, "repeats=3,2,1"}, {{noise({3}), NDArray::of<int>({1}, {4})}}}; }

}  // namespace nd4j::ops
