#pragma once

#include "helpers/cpu/elementwise_kernels.h"
#include "helpers/cpu/reduce_kernels.h"

namespace nd4j::cpu {

struct IntegerKernels {
  ElementKernel elements = nullptr;
  FoldKernels folds{};
};

/// Sums, differences, products, maxima and minima of integers in their own width. Null for any other work.
IntegerKernels integerKernelsFor(Rule rule, DataType type);

}  // namespace nd4j::cpu
