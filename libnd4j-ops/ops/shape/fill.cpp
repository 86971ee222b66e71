// The ops that make an array of one value.

#include "nd4j/op.h"
#include "ops/integer_input.h"

namespace nd4j::ops {
namespace {

Nd4jStatus fillWith(const Context& block, double value) {
  helpers::copy(block.launch(), NDArray::borrow(&value, {DataType::DOUBLE, {}}), block.output(0));
  return Status::OK();
}

void describeLike(OpDescriptor* op, const char* summary) {
  op->setSummary(summary)->supportCuda()->addInput("x", kAnyType)->addOutput("y", kAnyType)->setReadsOnlyShapes();
}

ArraySpec likeInput(const Context& block) {
  return {requestedType(block, block.input(0).dataType()), block.input(0).shape()};
}

}  // namespace

DECLARE_ARGS(fill, (double, value, byDefault(0), "The value, as float32, unless it is an input"));

DECLARE_TYPES(fill) {
  getOpDescriptor()
      ->setSummary("An array of the given shape that holds one value, in that value's type.")
      ->supportCuda([](const Context&, int index) { return index == 0; })
      ->addInput("shape", kIndexTypes)
      ->addInput("value", kAnyType, Presence::optional)
      ->addOutput("y", kAnyType)
      ->allowSurplusArgs();
}

DECLARE_SHAPE_FN(fill) {
  const NDArray* value = block.optionalInput(1);
  if (value != nullptr)
    requireShape(value->lengthOf() == 1, "the value must be one element, but is {}", value->shape());
  return {requestedType(block, value != nullptr ? value->dataType() : DataType::FLOAT32), integersOf(block.input(0))};
}

CUSTOM_OP_IMPL(fill, 1, 1, false, 0, 0) {
  if (block.width() == 1) return fillWith(block, ARGS(fill).value);
  helpers::copy(block.launch(), block.input(1).reshape({}), block.output(0));
  return Status::OK();
}

DECLARE_SAMPLES(fill) {
  const NDArray shape = NDArray::of<int>({2}, {3, 5});
  return {{{shape}, "value=1.5"}, {{shape, noise({})}}};
}

DECLARE_TYPES(zeros_as) { describeLike(getOpDescriptor(), "Zeros, in x's shape and type."); }
DECLARE_SHAPE_FN(zeros_as) { return likeInput(block); }
CUSTOM_OP_IMPL(zeros_as, 1, 1, false, 0, 0) { return fillWith(block, 0); }
DECLARE_SAMPLES(zeros_as) { return {{{noise({3, 5})}}}; }
DECLARE_SYN(zeroslike, zeros_as);
DECLARE_SYN(zeros_like, zeros_as);

DECLARE_TYPES(ones_as) { describeLike(getOpDescriptor(), "Ones, in x's shape and type."); }
DECLARE_SHAPE_FN(ones_as) { return likeInput(block); }
CUSTOM_OP_IMPL(ones_as, 1, 1, false, 0, 0) { return fillWith(block, 1); }
DECLARE_SAMPLES(ones_as) { return {{{noise({3, 5})}}}; }
DECLARE_SYN(ones_like, ones_as);

}  // namespace nd4j::ops
