#include "ops/elementwise/elementwise_op.h"

namespace nd4j::ops {

UNARY_OP(abs, kNumbers, "The absolute value.", Rule::abs);
UNARY_OP(sign, kNumbers, "-1, 0 or 1, as x is negative, zero or positive.", Rule::sign);
UNARY_OP(neg, kNumbers, "-x.", Rule::negate);
UNARY_OP(square, kNumbers, "x * x.", Rule::square);
UNARY_OP(cube, kNumbers, "x * x * x.", Rule::cube);
UNARY_OP(reciprocal, kFloats, "1 / x.", Rule::reciprocal);

UNARY_OP(round, kNumbers, "The nearest integer; halves go away from 0.", Rule::round);
UNARY_OP(rint, kNumbers, "The nearest integer; halves go to the even one.", Rule::rint);
UNARY_OP(ceil, kNumbers, "The least integer that is not below x.", Rule::ceil);
UNARY_OP(Floor, kNumbers, "The greatest integer that is not above x.", Rule::floor);
DECLARE_SYN(floor, Floor);

UNARY_OP(sqrt, kFloats, "The square root.", Rule::sqrt);
UNARY_OP(rsqrt, kFloats, "1 / sqrt(x).", Rule::rsqrt);
UNARY_OP(exp, kFloats, "e to the power x.", Rule::exp);
UNARY_OP(log, kFloats, "The natural logarithm.", Rule::log);
UNARY_OP(Log1p, kFloats, "log(1 + x), accurate for a small x.", Rule::log1p);
DECLARE_SYN(log1p, Log1p);
UNARY_OP(erf, kFloats, "The error function.", Rule::erf);

}  // namespace nd4j::ops
