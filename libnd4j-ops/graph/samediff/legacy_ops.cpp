#include "graph/samediff/legacy_ops.h"

#include <algorithm>

#include "array/require.h"
#include "nd4j/registry/registry.h"

namespace nd4j::graph {
namespace {

using enum flat::Family;

/// Where a legacy node's operands go.
enum class Form : std::uint8_t { plain, scalarInput, scalarArgument, reduction };

struct LegacyOp {
  flat::Family family;
  int64_t number;
  std::string_view op;
  Form form = Form::plain;
  std::string_view fixedArgs{};
  /// ND4J once wrote it so, but now loads only the custom op.
  bool isRetired = false;
};

constexpr auto kLegacyOps = std::to_array<LegacyOp>({
    {transformFloat, 1, "sqrt"},
    {transformFloat, 3, "rsqrt"},
    {transformSame, 0, "abs"},
    {transformSame, 1, "sign"},
    {transformSame, 3, "neg"},
    {transformSame, 4, "round"},
    {transformSame, 6, "cube"},
    {transformSame, 11, "reciprocal"},
    {transformSame, 12, "square"},
    {transformSame, 17, "ceil"},
    {transformSame, 18, "Floor"},
    {transformStrict, 23, "exp"},
    {transformStrict, 24, "log"},
    {transformStrict, 26, "sigmoid"},
    {transformStrict, 28, "softplus"},
    {transformStrict, 29, "tanh"},
    {transformStrict, 33, "hardtanh"},
    {transformStrict, 34, "softsign"},
    {transformStrict, 35, "elu", Form::plain, "", true},
    {transformStrict, 36, "hardsigmoid"},
    {transformStrict, 42, "selu"},
    {transformStrict, 43, "swish"},
    {transformStrict, 45, "erf"},
    {transformStrict, 53, "gelu", Form::plain, "approximation=sigmoid"},
    {transformStrict, 55, "precise_gelu"},
    {transformStrict, 57, "mish"},
    {scalar, 0, "add", Form::scalarInput},
    {scalar, 1, "subtract", Form::scalarInput},
    {scalar, 2, "multiply", Form::scalarInput},
    {scalar, 3, "divide", Form::scalarInput},
    {scalar, 4, "reversedivide", Form::scalarInput},
    {scalar, 5, "reversesubtract", Form::scalarInput},
    {scalar, 6, "maximum", Form::scalarInput},
    {scalar, 13, "minimum", Form::scalarInput},
    {scalar, 31, "Pow", Form::scalarInput},
    {scalar, 35, "lrelu", Form::scalarArgument},
    {scalar, 39, "relu", Form::scalarArgument},
    {scalar, 40, "relu6", Form::scalarArgument},
    {scalar, 41, "step", Form::scalarArgument},
    {scalarBool, 0, "equals", Form::scalarInput},
    {scalarBool, 1, "greater", Form::scalarInput},
    {scalarBool, 2, "less", Form::scalarInput},
    {scalarBool, 4, "greater_equal", Form::scalarInput},
    {scalarBool, 6, "not_equals", Form::scalarInput},
    {scalarBool, 11, "less_equal", Form::scalarInput},
    {reduceFloat, 0, "reduce_mean", Form::reduction},
    {reduceFloat, 2, "reduce_norm1", Form::reduction},
    {reduceFloat, 3, "reduce_norm2", Form::reduction},
    {reduceFloat, 4, "reduce_norm_max", Form::reduction},
    {reduceFloat, 7, "reduce_sqnorm", Form::reduction},
    {reduceSame, 0, "reduce_sum", Form::reduction},
    {reduceSame, 1, "reduce_max", Form::reduction},
    {reduceSame, 2, "reduce_min", Form::reduction},
    {reduceSame, 3, "reduce_prod", Form::reduction},
    {reduceBool, 0, "reduce_any", Form::reduction},
    {reduceBool, 1, "reduce_all", Form::reduction},
    {indexReduce, 0, "argmax", Form::reduction, "", true},
    {indexReduce, 1, "argmin", Form::reduction, "", true},
    {statistics, 0, "reduce_variance", Form::reduction},
    {statistics, 1, "reduce_stdev", Form::reduction},
    // Dropout, in inference.
    {flat::Family::random, 1, "identity", Form::plain, "", true},
    {flat::Family::random, 2, "identity", Form::plain, "", true},
});

void addReductionArgs(const LegacyCall& call, NamedArgs& args) {
  if (call.family == statistics) {
    require(call.keepDims && call.biasCorrected, ErrorCode::unsupported,
            "the file does not record keepDims and biasCorrected; save it again with ND4J 1.0.0-M2.1");
    args.emplace_back("bias_corrected", call.biasCorrected == true);
  }
  args.emplace_back("keep_dims", call.keepDims.value_or(false));
  if (call.inputCount > 1) {
    args.emplace_back("empty_axes_reduce_nothing", true);
  } else {
    args.emplace_back("axes", call.axes);
  }
}

OrdinaryCall translate(const LegacyOp& legacy, const LegacyCall& call) {
  const auto scalarOperand = [&] {
    require(call.scalar && call.scalar->lengthOf() == 1, ErrorCode::badFile, "a scalar op has no scalar");
    return call.scalar->reshape({});
  };
  if (legacy.form == Form::scalarArgument) {
    require(call.inputCount == 1, ErrorCode::unsupported, "its scalar is a variable; give it as a number");
    return {legacy.op, {.tArgs = {scalarOperand().e<double>(0)}}};
  }
  if (legacy.form == Form::scalarInput && call.inputCount == 1) return {legacy.op, {}, scalarOperand()};
  NamedArgs args = NamedArgs::parse(legacy.fixedArgs);
  if (legacy.form == Form::reduction) addReductionArgs(call, args);
  return {legacy.op, getOp(legacy.op).pack(args)};
}

LegacyCall candidateFor(const LegacyOp& legacy, const OpDescriptor& op, const OpArgs& args, std::size_t inputCount) {
  LegacyCall call{legacy.family, legacy.number, inputCount};
  if (legacy.form == Form::scalarArgument) call.scalar = NDArray::scalar(ArgReader(op.args, args).next<double>());
  if (legacy.form == Form::reduction) {
    const std::vector<bool>& flags = args.bArgs;
    call.axes = args.iArgs;
    call.keepDims = !flags.empty() && flags[0];
    if (legacy.family == statistics) call.biasCorrected = flags.size() > 1 && flags[1];
  }
  return call;
}

/// The printed form is the same for every spelling of the same declared arguments, but leaves out the others.
bool meanTheSame(const OpDescriptor& op, const OpArgs& given, const OpArgs& complete) {
  return op.toString(given) == op.toString(complete) && given.dArgs.empty() &&
         given.iArgs.size() <= complete.iArgs.size() && given.tArgs.size() <= complete.tArgs.size() &&
         given.bArgs.size() <= complete.bArgs.size();
}

}  // namespace

OrdinaryCall fromLegacy(const LegacyCall& call) {
  const auto* const legacy = std::ranges::find_if(
      kLegacyOps, [&](const LegacyOp& known) { return known.family == call.family && known.number == call.number; });
  require(legacy != kLegacyOps.end(), ErrorCode::unsupported,
          "no op here stands for this legacy op; write it with other ops in ND4J");
  return translate(*legacy, call);
}

std::optional<LegacyCall> toLegacy(const GraphNode& node, DataType type, const NDArray* secondInput) {
  const OpDescriptor* op = findOp(node.op);
  for (const LegacyOp& legacy : kLegacyOps) {
    if (op == nullptr || legacy.op != op->name || legacy.isRetired || legacy.form == Form::scalarInput) continue;
    if (node.inputs.size() != 1 && legacy.form != Form::reduction) continue;
    OpArgs args = node.args;
    if (legacy.form == Form::reduction && args.bArgs.empty() && args.tArgs.size() == 1) {
      args = {args.iArgs, {}, {args.tArgs[0] != 0}, args.dArgs};  // ND4J's older spelling of keepDims
    }
    LegacyCall call = candidateFor(legacy, *op, args, node.inputs.size());
    // Axes from an input win over the argument, and the two forms differ only on what no axes mean.
    const bool inputGivesAxes = secondInput != nullptr && !secondInput->isEmpty();
    if (!inputGivesAxes && !meanTheSame(*op, args, translate(legacy, call).args)) continue;
    if (legacy.form == Form::reduction && call.axes.empty()) call.axes = {INT32_MAX};  // Java's word for all axes
    if (call.scalar && kFloats.contains(type)) call.scalar = call.scalar->cast(type);
    return call;
  }
  return std::nullopt;
}

}  // namespace nd4j::graph
