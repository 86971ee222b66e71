#pragma once

#include "helpers/reduce_rules.h"
#include "nd4j/array/shape.h"

namespace nd4j::cpu {

/// The rows of x are `pitch` elements apart, and y is dense.
using FoldKernel = void (*)(const void* x, int64_t rows, int64_t columns, int64_t pitch, void* y);

struct FoldKernels {
  FoldKernel eachRow;
  FoldKernel eachColumn;
};

/// For the folds that reductions are made of. Null if the fold has no kernels in this type.
FoldKernels foldKernelsFor(Fold fold, DataType type);

}  // namespace nd4j::cpu
