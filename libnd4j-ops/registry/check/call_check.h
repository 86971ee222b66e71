#pragma once

#include <optional>

#include "nd4j/registry/check.h"
#include "registry/check/calls.h"

namespace nd4j::check {

/// Runs a valid call in many arrangements of memory and threads, and gives the first fault that shows.
std::optional<Finding> findFault(const Call& call);

}  // namespace nd4j::check
