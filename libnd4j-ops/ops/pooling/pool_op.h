#pragma once

// What the pooling ops share. Each is a spelling: a function from its call to a PoolCall.

#include "nd4j/helpers/pooling.h"
#include "ops/meaning.h"
#include "ops/window_args.h"

namespace nd4j::ops {

struct PoolCall {
  Window window;
  Pooling pooling;
  IndexMode indices = IndexMode::none;
};

ShapeList pooledShapes(const Context& block, const PoolCall& call);
Nd4jStatus runPool(const Context& block, const PoolCall& call);
/// Uses the saved indices, if they are the third input.
Nd4jStatus runPoolBackward(const Context& block, const PoolCall& call);

/// For DECLARE_TYPES of a max pooling's gradient.
void acceptSavedIndices(OpDescriptor* op);

}  // namespace nd4j::ops

/// Defines the shape function and the body of a pooling op, and its gradient, from a function that gives its PoolCall.
#define POOL_OP_IMPL(NAME, CALL_OF)                                                               \
  DECLARE_SHAPE_FN(NAME) { return pooledShapes(block, CALL_OF(block)); }                          \
  CUSTOM_OP_IMPL(NAME, 1, 1, false, 0, 0) { return runPool(block, CALL_OF(block)); }              \
  CUSTOM_OP_IMPL(NAME##_bp, 2, 1, false, 0, 0) { return runPoolBackward(block, CALL_OF(block)); } \
  DECLARE_MEANING(NAME, PoolCall, CALL_OF(block));                                                \
  DECLARE_GRADIENT(NAME, 1)
