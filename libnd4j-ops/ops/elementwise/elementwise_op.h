#pragma once

// Declares an op that is one rule of the elementwise engine.

#include "helpers/elementwise.h"
#include "nd4j/op.h"
#include "ops/meaning.h"

/// An op of one input, which it may overwrite. After the summary come the rule and its other terms, if it has any.
#define UNARY_OP(NAME, TYPES, SUMMARY, ...)                                                \
  DECLARE_TYPES(NAME) { describeUnary(getOpDescriptor(), TYPES, SUMMARY); }                \
  DECLARE_SHAPE_FN(NAME) { return block.input(0).spec(); }                                 \
  CUSTOM_OP_IMPL(NAME, 1, 1, true, 0, 0) { return applyToFirstInput(block, __VA_ARGS__); } \
  DECLARE_MEANING(NAME, ElementwiseCall, onFirstInput(block, __VA_ARGS__));                \
  DECLARE_SAMPLES(NAME) { return unarySamples(); }                                         \
  static_assert(true)

/// An op of two inputs that broadcast. RESULT is kLikeFirstInput or DataType::BOOL. The rule takes the inputs at the
/// positions FIRST and SECOND.
#define BINARY_OP(NAME, RESULT, SUMMARY, RULE, FIRST, SECOND)                                               \
  DECLARE_TYPES(NAME) { describeBinary(getOpDescriptor(), RESULT, SUMMARY); }                               \
  DECLARE_SHAPE_FN(NAME) { return broadcastSpec(block); }                                                   \
  CUSTOM_OP_IMPL(NAME, 2, 1, TypeSet(RESULT) == kLikeFirstInput, 0, 0) {                                    \
    return applyToOutput(block, RULE, {block.input(FIRST), block.input(SECOND)});                           \
  }                                                                                                         \
  DECLARE_MEANING(NAME, ElementwiseCall, ElementwiseCall{RULE, {block.input(FIRST), block.input(SECOND)}}); \
  DECLARE_SAMPLES(NAME) { return binarySamples(); }                                                         \
  static_assert(true)

namespace nd4j::ops {

/// The terms that are arrays point to the call's inputs.
struct ElementwiseCall {
  Rule rule;
  std::vector<helpers::Term> terms;
};

template <class... Terms>
ElementwiseCall onFirstInput(const Context& block, Rule rule, const Terms&... others) {
  return {rule, {block.input(0), others...}};
}

void describeUnary(OpDescriptor* op, TypeSet types, const char* summary);
void describeBinary(OpDescriptor* op, TypeSet result, const char* summary);

/// The shape that all the inputs broadcast to, in the declared output type.
ArraySpec broadcastSpec(const Context& block);

std::vector<Sample> unarySamples();
std::vector<Sample> binarySamples();

Nd4jStatus applyToOutput(const Context& block, Rule rule, std::initializer_list<helpers::Term> terms);

template <class... Terms>
Nd4jStatus applyToFirstInput(const Context& block, Rule rule, const Terms&... others) {
  return applyToOutput(block, rule, {block.input(0), others...});
}

}  // namespace nd4j::ops
