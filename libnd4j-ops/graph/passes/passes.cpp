#include "graph/passes/passes.h"

#include <map>

namespace nd4j::graph {
namespace {

/// The size of each block of constant data, by its address.
std::map<const std::byte*, int64_t> constantBlocks(const Program& program) {
  std::map<const std::byte*, int64_t> blocks;
  for (const Value& value : program.values) {
    if (value.kind == Value::Kind::constant) blocks[value.array.bytes()] = value.array.byteSize();
  }
  return blocks;
}

}  // namespace

void optimize(Program& program) {
  const auto givenBlocks = constantBlocks(program);
  const int64_t room = program.room;
  for (const auto pass :
       {mergeRepeatedSteps, expandLayers, unifyConvolutions, foldPads, fuseGates, chooseLayouts, mergeRepeatedSteps,
        fuseIntoConvolutions, scaleByConvolution, fuseIntoConvolutions, concatInPlace}) {
    pass(program);
    program.prune();
    // Weights that a pass has made and a later one has replaced no longer count against the limit.
    program.room = room;
    for (const auto& [address, bytes] : constantBlocks(program))
      program.room -= givenBlocks.contains(address) ? 0 : bytes;
  }
}

}  // namespace nd4j::graph
