#pragma once

#include <optional>

#include "nd4j/registry/check.h"
#include "registry/check/calls.h"

namespace nd4j::check {

struct GradientVerdict {
  /// False if the forward op is not finite and mostly smooth at these inputs.
  bool isJudged = false;
  std::optional<Finding> finding{};
};

/// Holds a gradient op's results against finite differences of its forward op, in float64 if both accept that.
GradientVerdict judgeGradient(const Call& gradient, const Call& forward);

}  // namespace nd4j::check
