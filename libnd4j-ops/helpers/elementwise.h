#pragma once

#include <initializer_list>

#include "helpers/elementwise_rules.h"
#include "nd4j/array/ndarray.h"
#include "nd4j/helpers/launch_context.h"

namespace nd4j::helpers {

/// An operand of a rule: an array, or one number for every element.
struct Term {
  Term(const NDArray& values) : array(&values) {}
  Term(double value) : constant(value) {}

  const NDArray* array = nullptr;
  double constant = 0;
};

/// y = rule(terms...). The terms may have any types and strides, and must broadcast to y's shape. y may be one of them.
/// A floating y sets the precision; otherwise the terms do, and the result is converted.
void elementwise(const LaunchContext& launch, Rule rule, std::initializer_list<Term> terms, NDArray& y);

/// The shape that both broadcast to, by NumPy's rule. Throws if there is none.
Shape broadcastShape(const Shape& a, const Shape& b);

}  // namespace nd4j::helpers
