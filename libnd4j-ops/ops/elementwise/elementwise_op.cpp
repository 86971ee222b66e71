#include "ops/elementwise/elementwise_op.h"

namespace nd4j::ops {

void describeUnary(OpDescriptor* op, TypeSet types, const char* summary) {
  op->setSummary(summary)->supportCuda()->addInput("x", types)->addOutput("y")->allowSurplusArgs();
}

void describeBinary(OpDescriptor* op, TypeSet result, const char* summary) {
  op->setSummary(summary)->supportCuda()->addInput("a", kAnyType)->addInput("b", kAnyType)->addOutput("y", result);
}

ArraySpec broadcastSpec(const Context& block) {
  ArraySpec spec = block.input(0).spec();
  for (const NDArray& input : block.inputs().subspan(1))
    spec.shape = helpers::broadcastShape(spec.shape, input.shape());
  if (block.op().outputs[0].types == DataType::BOOL) spec.type = DataType::BOOL;
  return spec;
}

std::vector<Sample> unarySamples() { return {{{noise({3, 37})}}, {{noise({})}}}; }

std::vector<Sample> binarySamples() {
  return {{{noise({3, 37}), noise({3, 37})}}, {{noise({2, 1, 19}), noise({5, 1})}}, {{noise({20, 3}), noise({3})}}};
}

Nd4jStatus applyToOutput(const Context& block, Rule rule, std::initializer_list<helpers::Term> terms) {
  helpers::elementwise(block.launch(), rule, terms, block.output(0));
  return Status::OK();
}

}  // namespace nd4j::ops
