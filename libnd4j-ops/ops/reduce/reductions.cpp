#include "ops/reduce/reduction_op.h"

namespace nd4j::ops {

ARGS_STRUCT(ReductionArgs, REDUCTION_ARGS, EMPTY_AXES_ARG);
ARGS_STRUCT(SpreadArgs, REDUCTION_ARGS, (bool, bias_corrected, byDefault(false), "Divides by the count less 1"),
            EMPTY_AXES_ARG);

namespace {

using enum helpers::Reduction;

/// As in ND4J, a result that must be floating is float32 if x is not.
DataType resultType(const Context& block) {
  const TypeSet declared = block.op().outputs[0].types;
  const DataType type = block.input(0).dataType();
  if (declared == DataType::BOOL) return DataType::BOOL;
  return declared == kFloats && !kFloats.contains(type) ? DataType::FLOAT32 : type;
}

template <class Args>
ArraySpec reducedSpec(const Context& block, const Args& args) {
  // ND4J's older graphs hold keep_dims as a tArg.
  const bool keeps = block.args().bArgs.empty() && !block.args().tArgs.empty() ? block.tArg(0) != 0 : args.keep_dims;
  const helpers::AxisSet axes = reducedAxes(block, args.axes, args.empty_axes_reduce_nothing);
  return {resultType(block), helpers::reducedShape(block.input(0).shape(), axes, keeps)};
}

template <class Args>
Nd4jStatus reduce(const Context& block, const Args& args, helpers::Reduction reduction) {
  const helpers::AxisSet axes = reducedAxes(block, args.axes, args.empty_axes_reduce_nothing);
  helpers::reduce(block.launch(), reduction, block.input(0), axes, block.output(0));
  return Status::OK();
}

}  // namespace

#define REDUCTION_OP(NAME, STRUCT, RESULT, SUMMARY, REDUCTION)                             \
  DECLARE_ARGS_AS(NAME, STRUCT);                                                           \
  DECLARE_TYPES(NAME) { describeReduction(getOpDescriptor(), SUMMARY, RESULT); }           \
  DECLARE_SHAPE_FN(NAME) { return reducedSpec(block, ARGS(NAME)); }                        \
  CUSTOM_OP_IMPL(NAME, 1, 1, false, 0, 0) { return reduce(block, ARGS(NAME), REDUCTION); } \
  DECLARE_MEANING(NAME, AxisCall, reductionMeaning(block, ARGS(NAME)));                    \
  DECLARE_SAMPLES(NAME) { return reductionSamples(); }                                     \
  static_assert(true)

REDUCTION_OP(reduce_sum, ReductionArgs, kLikeFirstInput, "The sum over some axes.", sum);
REDUCTION_OP(reduce_prod, ReductionArgs, kLikeFirstInput, "The product over some axes.", product);
REDUCTION_OP(reduce_max, ReductionArgs, kLikeFirstInput, "The greatest value over some axes. NaN wins.", max);
REDUCTION_OP(reduce_min, ReductionArgs, kLikeFirstInput, "The least value over some axes. NaN wins.", min);
REDUCTION_OP(reduce_mean, ReductionArgs, kFloats, "The mean over some axes.", mean);
REDUCTION_OP(reduce_norm1, ReductionArgs, kFloats, "The sum of absolute values over some axes.", norm1);
REDUCTION_OP(reduce_norm2, ReductionArgs, kFloats, "The Euclidean norm over some axes.", norm2);
REDUCTION_OP(reduce_sqnorm, ReductionArgs, kFloats, "The sum of squares over some axes.", squaredNorm);
REDUCTION_OP(reduce_norm_max, ReductionArgs, kFloats, "The greatest absolute value over some axes.", maxNorm);
REDUCTION_OP(reduce_any, ReductionArgs, DataType::BOOL, "Whether any value over some axes is not 0.", any);
REDUCTION_OP(reduce_all, ReductionArgs, DataType::BOOL, "Whether no value over some axes is 0.", all);
REDUCTION_OP(reduce_variance, SpreadArgs, kFloats, "The variance over some axes.",
             ARGS(reduce_variance).bias_corrected ? sampleVariance : variance);
REDUCTION_OP(reduce_stdev, SpreadArgs, kFloats, "The standard deviation over some axes.",
             ARGS(reduce_stdev).bias_corrected ? sampleDeviation : deviation);

}  // namespace nd4j::ops
