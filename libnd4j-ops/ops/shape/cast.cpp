#include "ops/elementwise/elementwise_op.h"
#include "ops/integer_input.h"

namespace nd4j::ops {

DECLARE_ARGS(cast, (int64_t, type, byDefault(DataType::FLOAT32),
                    "ND4J's number: 1 bool, 3 float16, 5 float32, 6 float64, 7 to 10 int8 to int64, 11 to 14 uint8 to "
                    "uint64, 17 bfloat16"));

namespace {

DataType targetType(const Context& block) {
  return block.args().dArgs.empty() ? dataTypeFromNumber(ARGS(cast).type) : requestedType(block, {});
}

}  // namespace

DECLARE_TYPES(cast) {
  getOpDescriptor()
      ->setSummary("Converts to another type. Floats truncate and saturate into integers, and NaN becomes 0.")
      ->supportCuda()
      ->addInput("x", kAnyType)
      ->addOutput("y", kAnyType)
      ->allowSurplusArgs()
      ->setOnlyReshapes([](const Context& block) { return targetType(block) == block.input(0).dataType(); });
}

DECLARE_SHAPE_FN(cast) { return {targetType(block), block.input(0).shape()}; }

CUSTOM_OP_IMPL(cast, 1, 1, false, 0, 0) {
  helpers::copy(block.launch(), block.input(0), block.output(0));
  return Status::OK();
}
DECLARE_MEANING(cast, ElementwiseCall, onFirstInput(block, Rule::identity));
DECLARE_SYN(Cast, cast);

DECLARE_SAMPLES(cast) { return {{{noise({3, 19})}}, {{noise({3, 19})}, "type=6"}}; }

}  // namespace nd4j::ops
