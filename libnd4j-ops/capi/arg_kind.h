#pragma once

#include "nd4j/c_api.h"
#include "nd4j/registry/arg_spec.h"

namespace nd4j::capi {

/// What an argument is to callers in other languages, who need not know how it is packed.
constexpr nd4j_arg_kind kindInC(ArgKind kind) {
  if (kind == ArgKind::list || kind == ArgKind::tail) return ND4J_ARG_INTS;
  if (kind == ArgKind::flag || kind == ArgKind::boolean) return ND4J_ARG_BOOL;
  if (kind == ArgKind::choice) return ND4J_ARG_TEXT;
  return kind == ArgKind::real ? ND4J_ARG_REAL : ND4J_ARG_INT;
}

}  // namespace nd4j::capi
