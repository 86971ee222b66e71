// The ops that measure an array, and so never read it.

#include "nd4j/op.h"
#include "ops/integer_input.h"

namespace nd4j::ops {
namespace {

void describe(OpDescriptor* op, const char* summary) {
  op->setSummary(summary)->addInput("x", kAnyType)->addOutput("y", kNumbers)->allowSurplusArgs()->setReadsOnlyShapes();
}

Nd4jStatus report(const Context& block, const Dims& values) {
  for (int index = 0; index < values.size(); ++index) {
    block.output(0).p(index, values[index]);
    require(block.output(0).e<int64_t>(index) == values[index], ErrorCode::badType, "{} does not fit {}", values[index],
            block.output(0).dataType());
  }
  return Status::OK();
}

std::vector<Sample> samples() { return {{{noise({2, 3, 5})}}}; }

}  // namespace

DECLARE_ARGS(shape_of, (int64_t, type, byDefault(DataType::INT64), "The result's type, numbered as for cast"));
DECLARE_TYPES(shape_of) { describe(getOpDescriptor(), "The size of each axis, as a vector."); }
DECLARE_SHAPE_FN(shape_of) { return {dataTypeFromNumber(ARGS(shape_of).type), {block.input(0).rankOf()}}; }
CUSTOM_OP_IMPL(shape_of, 1, 1, false, 0, 0) { return report(block, block.input(0).shape()); }
DECLARE_SAMPLES(shape_of) { return samples(); }
DECLARE_SYN(shape, shape_of);

DECLARE_TYPES(size) { describe(getOpDescriptor(), "The number of elements, as an int64 scalar."); }
DECLARE_SHAPE_FN(size) { return {requestedType(block, DataType::INT64), {}}; }
CUSTOM_OP_IMPL(size, 1, 1, false, 0, 0) { return report(block, {block.input(0).lengthOf()}); }
DECLARE_SAMPLES(size) { return samples(); }

DECLARE_TYPES(rank) { describe(getOpDescriptor(), "The number of axes, as an int32 scalar."); }
DECLARE_SHAPE_FN(rank) { return {DataType::INT32, {}}; }
CUSTOM_OP_IMPL(rank, 1, 1, false, 0, 0) { return report(block, {block.input(0).rankOf()}); }
DECLARE_SAMPLES(rank) { return samples(); }

}  // namespace nd4j::ops
