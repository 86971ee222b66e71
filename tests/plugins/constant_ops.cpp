// Built several times: SHARED_NAME is an op that other builds have too, and OWN_NAME is this build's alone.

#include "nd4j/op.h"

NAMED_ENUM(Origin, OWN_NAME);
ARGS_STRUCT(ConstantArgs, (Origin, origin, byDefault(0), "Differs between the builds"));

#define CONSTANT_OP(NAME)                                        \
  DECLARE_SHAPE_FN(NAME) { return {nd4j::DataType::INT32, {}}; } \
  CUSTOM_OP_IMPL(NAME, 0, 1, false, 0, 0) {                      \
    block.output(0).p(0, VALUE);                                 \
    return nd4j::Status::OK();                                   \
  }

CONSTANT_OP(SHARED_NAME)
#define WITH_ARGS(NAME) DECLARE_ARGS_AS(NAME, ConstantArgs)
WITH_ARGS(SHARED_NAME);
CONSTANT_OP(OWN_NAME)

#ifdef FOREIGN_ABI
static nd4j::OpPartAnnouncer foreign("foreign", nd4j::OpPart::Kind::body, nullptr, nd4j::kAbiVersion + 1);
#endif
