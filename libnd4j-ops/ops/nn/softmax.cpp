#include "helpers/softmax.h"

#include "nd4j/op.h"
#include "ops/meaning.h"

namespace nd4j::ops {

ARGS_STRUCT(SoftmaxArgs, (int64_t, axis, byDefault(-1), "The axis along which the probabilities add up to 1"));

namespace {

void describe(OpDescriptor* op, const char* summary) {
  op->setSummary(summary)->supportCuda()->addInput("x", kFloats)->addOutput("y")->allowSurplusArgs();
}

int axisOf(const Context& block) { return normalizeAxis(SoftmaxArgs::of(block).axis, block.input(0).rankOf()); }

ArraySpec checkedSpec(const Context& block) {
  axisOf(block);
  return block.input(0).spec();
}

Nd4jStatus softmax(const Context& block, bool logarithm) {
  helpers::softmax(block.launch(), block.input(0), axisOf(block), logarithm, block.output(0));
  return Status::OK();
}

std::vector<Sample> samples() { return {{{noise({3, 37})}}, {{noise({2, 5, 19})}, "axis=1"}}; }

}  // namespace

DECLARE_ARGS_AS(softmax, SoftmaxArgs);
DECLARE_TYPES(softmax) { describe(getOpDescriptor(), "exp(x), divided by its sum along an axis."); }
DECLARE_SHAPE_FN(softmax) { return checkedSpec(block); }
CUSTOM_OP_IMPL(softmax, 1, 1, true, 0, 0) { return softmax(block, false); }
DECLARE_MEANING(softmax, AxisCall, AxisCall{{axisOf(block)}});
DECLARE_SAMPLES(softmax) { return samples(); }

DECLARE_ARGS_AS(log_softmax, SoftmaxArgs);
DECLARE_TYPES(log_softmax) { describe(getOpDescriptor(), "The logarithm of softmax, without its underflow."); }
DECLARE_SHAPE_FN(log_softmax) { return checkedSpec(block); }
CUSTOM_OP_IMPL(log_softmax, 1, 1, true, 0, 0) { return softmax(block, true); }
DECLARE_MEANING(log_softmax, AxisCall, AxisCall{{axisOf(block)}});
DECLARE_SAMPLES(log_softmax) { return samples(); }

}  // namespace nd4j::ops
