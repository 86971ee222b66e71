#include "array/require.h"
#include "ops/integer_input.h"
#include "ops/reduce/reduction_op.h"

namespace nd4j::ops {

ARGS_STRUCT(ExtremeArgs, REDUCTION_ARGS,
            (bool, last_index, byDefault(false), "Picks the last of equal values, not the first"), EMPTY_AXES_ARG);

namespace {

ArraySpec positionsSpec(const Context& block) {
  const auto args = ExtremeArgs::of(block);
  const Shape& shape = block.input(0).shape();
  const helpers::AxisSet axes = reducedAxes(block, args.axes, args.empty_axes_reduce_nothing);
  requireShape(helpers::reducedCount(shape, axes) > 0, "there is no element to pick: a reduced axis of {} is empty",
               shape);
  const DataType type = requestedType(block, DataType::INT64);
  require(kIndexTypes.contains(type), ErrorCode::badType, "the result must be {}, but dArg 0 asks for {}", kIndexTypes,
          type);
  // As in ND4J, the index into the whole array is a scalar, whatever keep_dims says.
  const Dims listed = integersOf(block, 1, args.axes);
  return {type, helpers::reducedShape(shape, axes, args.keep_dims && !listed.empty() && listed[0] != kAllAxes)};
}

Nd4jStatus find(const Context& block, helpers::Reduction extreme) {
  const auto args = ExtremeArgs::of(block);
  helpers::findExtreme(block.launch(), extreme, args.last_index, block.input(0),
                       reducedAxes(block, args.axes, args.empty_axes_reduce_nothing), block.output(0));
  return Status::OK();
}

/// A position over several axes depends on their order.
std::optional<AxisCall> meaningOf(const Context& block) {
  const AxisCall call = reductionMeaning(block, ExtremeArgs::of(block));
  return call.axes.size() == 1 ? std::optional(call) : std::nullopt;
}

}  // namespace

DECLARE_ARGS_AS(argmax, ExtremeArgs);
DECLARE_TYPES(argmax) {
  describeReduction(getOpDescriptor(), "Where the greatest value lies, counted over the reduced axes. NaN wins.",
                    kIndexTypes);
}
DECLARE_SHAPE_FN(argmax) { return positionsSpec(block); }
CUSTOM_OP_IMPL(argmax, 1, 1, false, 0, 0) { return find(block, helpers::Reduction::max); }
DECLARE_MEANING(argmax, AxisCall, meaningOf(block));
DECLARE_SAMPLES(argmax) { return reductionSamples(); }

DECLARE_ARGS_AS(argmin, ExtremeArgs);
DECLARE_TYPES(argmin) {
  describeReduction(getOpDescriptor(), "Where the least value lies, counted over the reduced axes. NaN wins.",
                    kIndexTypes);
}
DECLARE_SHAPE_FN(argmin) { return positionsSpec(block); }
CUSTOM_OP_IMPL(argmin, 1, 1, false, 0, 0) { return find(block, helpers::Reduction::min); }
DECLARE_MEANING(argmin, AxisCall, meaningOf(block));
DECLARE_SAMPLES(argmin) { return reductionSamples(); }

}  // namespace nd4j::ops
