#include "nd4j/op.h"
#include "ops/integer_input.h"

namespace nd4j::ops {

DECLARE_ARGS(slice, (IntTail, box, optional(), "The begin on every axis, then the size on every axis; inputs win"));

namespace {

NDArray boxView(const Context& block) {
  const IntTail box = ARGS(slice).box;
  NDArray view = block.input(0);
  const Dims begins = integersOf(block, 1, box.first(box.size() / 2));
  const Dims sizes = integersOf(block, 2, box.subspan(box.size() / 2));
  requireShape(begins.size() == view.rankOf() && sizes.size() == view.rankOf(),
               "needs a begin and a size for each axis of {}, but got {} and {}", view.shape(), begins, sizes);
  for (int axis = 0; axis < view.rankOf(); ++axis) {
    const int64_t size = view.shape()[axis];
    requireShape(begins[axis] >= 0 && begins[axis] <= size, "the begins {} lie outside {}", begins,
                 block.input(0).shape());
    view = view.slice(axis, begins[axis], sizes[axis] == -1 ? size - begins[axis] : sizes[axis]);
  }
  return view;
}

}  // namespace

DECLARE_TYPES(slice) {
  getOpDescriptor()
      ->setSummary("Cuts out a box. A size of -1 runs to the end of its axis.")
      ->supportCuda(allButFirstInput)
      ->addInput("x", kAnyType)
      ->addInput("begin", kIndexTypes, Presence::optional)
      ->addInput("size", kIndexTypes, Presence::optional)
      ->addOutput("y")
      ->allowSurplusArgs();
}

DECLARE_SHAPE_FN(slice) { return boxView(block).spec(); }

CUSTOM_OP_IMPL(slice, 1, 1, false, 0, 0) {
  helpers::copy(block.launch(), boxView(block), block.output(0));
  return Status::OK();
}

DECLARE_SAMPLES(slice) { return {{{noise({5, 19})}, "box=1,2,3,-1"}}; }

}  // namespace nd4j::ops
