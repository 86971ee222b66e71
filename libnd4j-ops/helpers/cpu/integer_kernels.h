#pragma once

// Sums, differences, products, maxima and minima of integers in their own width. Each is null for any other work.

#include "helpers/cpu/elementwise_kernels.h"
#include "helpers/cpu/reduce_kernels.h"

namespace nd4j::cpu {

ElementKernel integerKernelFor(Rule rule, DataType type);

FoldKernels integerFoldKernelsFor(Fold fold, DataType type);

}  // namespace nd4j::cpu
