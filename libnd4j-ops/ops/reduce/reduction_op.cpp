#include "ops/reduce/reduction_op.h"

#include "ops/integer_input.h"

namespace nd4j::ops {

void describeReduction(OpDescriptor* op, const char* summary, TypeSet result) {
  op->setSummary(summary)
      ->supportCuda(allButFirstInput)
      ->addInput("x", kAnyType)
      ->addInput("axes", kIndexTypes, Presence::optional)
      ->addOutput("y", result)
      ->allowSurplusArgs();
}

helpers::AxisSet reducedAxes(const Context& block, IntTail given, bool emptyMeansNone) {
  const int rank = block.input(0).rankOf();
  const helpers::AxisSet all((1U << rank) - 1);
  const Dims listed = integersOf(block, 1, given);
  if (listed.empty() && !emptyMeansNone) return all;
  helpers::AxisSet axes;
  for (const int64_t axis : listed) axes |= axis == kAllAxes ? all : helpers::AxisSet().set(normalizeAxis(axis, rank));
  return axes;
}

std::vector<Sample> reductionSamples() {
  return {{{noise({3, 19})}},
          {{noise({5, 37})}, "axes=-1"},
          {{noise({2, 9, 19})}, "axes=1 keep_dims=true"},
          {{noise({3, 2, 5, 2}), NDArray::of<int>({2}, {0, 2})}}};
}

}  // namespace nd4j::ops
