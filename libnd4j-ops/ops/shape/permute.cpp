#include "array/require.h"
#include "nd4j/op.h"
#include "ops/integer_input.h"

namespace nd4j::ops {

ARGS_STRUCT(PermuteArgs, (IntTail, axes, optional(), "The input axis that each output axis is; reversed by default"));

namespace {

void describe(OpDescriptor* op) {
  op->setSummary("Reorders the axes. The input `axes`, if given, wins over the argument.")
      ->supportCuda(allButFirstInput)
      ->addInput("x", kAnyType)
      ->addInput("axes", kIndexTypes, Presence::optional)
      ->addOutput("y");
}

NDArray permutedView(const Context& block) {
  const Dims axes = integersOf(block, 1, PermuteArgs::of(block).axes);
  return axes.empty() ? block.input(0).transpose() : block.input(0).permute(axes);
}

Nd4jStatus permute(const Context& block) {
  helpers::copy(block.launch(), permutedView(block), block.output(0));
  return Status::OK();
}

std::vector<Sample> samples() {
  return {{{noise({19, 35})}},
          {{noise({2, 17, 3, 5})}, "axes=0,2,3,1"},
          {{noise({2, 3, 4}), NDArray::of<int>({3}, {1, 0, 2})}}};
}

}  // namespace

// ND4J has two ops of one meaning. They are not synonyms, because saved graphs know each by its own hash.

DECLARE_ARGS_AS(permute, PermuteArgs);
DECLARE_TYPES(permute) { describe(getOpDescriptor()); }
DECLARE_SHAPE_FN(permute) { return permutedView(block).spec(); }
CUSTOM_OP_IMPL(permute, 1, 1, false, 0, 0) { return permute(block); }
DECLARE_SAMPLES(permute) { return samples(); }

DECLARE_ARGS_AS(transpose, PermuteArgs);
DECLARE_TYPES(transpose) { describe(getOpDescriptor()); }
DECLARE_SHAPE_FN(transpose) { return permutedView(block).spec(); }
CUSTOM_OP_IMPL(transpose, 1, 1, false, 0, 0) { return permute(block); }
DECLARE_SAMPLES(transpose) { return samples(); }

}  // namespace nd4j::ops
