#include "graph/passes/passes.h"

namespace nd4j::graph {

void optimize(Program& program) {
  for (const auto pass :
       {mergeRepeatedSteps, expandLayers, unifyConvolutions, foldPads, fuseGates, chooseLayouts, mergeRepeatedSteps,
        fuseIntoConvolutions, scaleByConvolution, fuseIntoConvolutions, concatInPlace}) {
    pass(program);
    program.prune();
  }
}

}  // namespace nd4j::graph
