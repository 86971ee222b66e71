#pragma once

#include "graph/program.h"

namespace nd4j::graph {

/// Applies each pass below in turn. A pass may leave unused steps and constants behind.
void optimize(Program& program);

/// Computes only once what several steps compute alike.
void mergeRepeatedSteps(Program& program);

}  // namespace nd4j::graph
