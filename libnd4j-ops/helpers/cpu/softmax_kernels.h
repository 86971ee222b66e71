#pragma once

#include "nd4j/array/shape.h"

namespace nd4j::cpu {

/// The softmax, or its logarithm, of each row of a dense float32 or float64 matrix. y may be x.
void softmaxRows(DataType type, const void* x, int64_t rows, int64_t columns, bool logarithm, void* y);

/// The same for `columns` neighbouring columns of `length` cells, which lie `pitch` apart; with a pitch of 1, each
/// follows the one before. Their sums are plain, so they should be short.
void softmaxColumns(DataType type, const void* x, int64_t length, int64_t pitch, int64_t columns, bool logarithm,
                    void* y);

}  // namespace nd4j::cpu
