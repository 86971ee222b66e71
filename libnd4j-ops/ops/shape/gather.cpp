#include "helpers/gather.h"

#include "nd4j/op.h"
#include "ops/integer_input.h"

namespace nd4j::ops {

DECLARE_ARGS(gather, (int64_t, axis, byDefault(0), "The axis to pick along"),
             (IntTail, indices, optional(), "The slices to pick; a single one drops the axis"));

namespace {

int pickedAxis(const Context& block) {
  return normalizeAxis(block.width() > 2 ? axisOf(block.input(2)) : ARGS(gather).axis, block.input(0).rankOf());
}

NDArray indicesOf(const Context& block) {
  if (block.width() > 1) return block.input(1);
  const IntTail given = ARGS(gather).indices;
  requireArgument(!given.empty(), "needs `indices`, as an input or as an argument");
  return NDArray::borrow(const_cast<int64_t*>(given.data()),
                         {DataType::INT64, given.size() == 1 ? Shape{} : Shape{std::ssize(given)}});
}

}  // namespace

DECLARE_TYPES(gather) {
  getOpDescriptor()
      ->setSummary("Picks slices along an axis. A negative index counts from the end. Inputs win over arguments.")
      ->supportCuda([](const Context&, int index) { return index == 2; })
      ->addInput("x", kAnyType)
      ->addInput("indices", kIndexTypes, Presence::optional)
      ->addInput("axis", kIndexTypes, Presence::optional)
      ->addOutput("y")
      ->allowSurplusArgs();
}

DECLARE_SHAPE_FN(gather) {
  const NDArray& x = block.input(0);
  const int axis = pickedAxis(block);
  return {x.dataType(), x.shape().slice(0, axis) + indicesOf(block).shape() + x.shape().slice(axis + 1, x.rankOf())};
}

CUSTOM_OP_IMPL(gather, 1, 1, false, 0, 0) {
  helpers::gather(block.launch(), block.input(0), pickedAxis(block), indicesOf(block), block.output(0));
  return Status::OK();
}

DECLARE_SAMPLES(gather) {
  return {{{noise({5, 19}), NDArray::of<int>({2, 2}, {4, 0, -1, 2})}}, {{noise({3, 5})}, "axis=1 indices=3"}};
}

}  // namespace nd4j::ops
