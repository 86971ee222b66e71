#include "ops/elementwise/elementwise_op.h"

namespace nd4j::ops {

BINARY_OP(equals, DataType::BOOL, "a == b, with broadcasting.", Rule::equal, 0, 1);
DECLARE_SYN(equal, equals);
BINARY_OP(not_equals, DataType::BOOL, "a != b, with broadcasting.", Rule::notEqual, 0, 1);
BINARY_OP(greater, DataType::BOOL, "a > b, with broadcasting.", Rule::greater, 0, 1);
BINARY_OP(greater_equal, DataType::BOOL, "a >= b, with broadcasting.", Rule::greaterEqual, 0, 1);
BINARY_OP(less, DataType::BOOL, "a < b, with broadcasting.", Rule::greater, 1, 0);
BINARY_OP(less_equal, DataType::BOOL, "a <= b, with broadcasting.", Rule::greaterEqual, 1, 0);

}  // namespace nd4j::ops
