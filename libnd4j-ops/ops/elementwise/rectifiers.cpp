// The activations that are made of straight lines.

#include "ops/elementwise/elementwise_op.h"

namespace nd4j::ops {

ARGS_STRUCT(CutoffArgs, (double, cutoff, byDefault(0), "Where the function bends"));

DECLARE_ARGS_AS(relu, CutoffArgs);
UNARY_OP(relu, kNumbers, "max(x, cutoff).", Rule::maximum, ARGS(relu).cutoff);

DECLARE_ARGS_AS(relu6, CutoffArgs);
UNARY_OP(relu6, kNumbers, "x, held between cutoff and 6.", Rule::clip, ARGS(relu6).cutoff, 6.0);

DECLARE_ARGS(lrelu, (double, alpha, byDefault(0.01), "The slope below 0"));
UNARY_OP(lrelu, kFloats, "The leaky rectifier: alpha * x below 0, and x elsewhere.", Rule::leakyRelu,
         ARGS(lrelu).alpha);

DECLARE_ARGS_AS(thresholdedrelu, CutoffArgs);
UNARY_OP(thresholdedrelu, kFloats, "x above cutoff, and 0 elsewhere.", Rule::threshold, ARGS(thresholdedrelu).cutoff);

DECLARE_ARGS_AS(step, CutoffArgs);
UNARY_OP(step, kFloats, "1 above cutoff, and 0 elsewhere.", Rule::greater, ARGS(step).cutoff);

UNARY_OP(hardtanh, kFloats, "x, held between -1 and 1.", Rule::clip, -1.0, 1.0);

DECLARE_ARGS(hardsigmoid, (double, alpha, byDefault(0.2), "The slope"),
             (double, beta, byDefault(0.5), "The value at 0"));
UNARY_OP(hardsigmoid, kFloats, "alpha * x + beta, held between 0 and 1.", Rule::hardSigmoid, ARGS(hardsigmoid).alpha,
         ARGS(hardsigmoid).beta);

}  // namespace nd4j::ops
