#pragma once

#include <cstddef>

#include "nd4j/array/shape.h"

namespace nd4j {

/// Copies `count` elements, converting each. Strides count elements.
using ConvertRun = void (*)(const std::byte* source, int64_t sourceStride, std::byte* target, int64_t targetStride,
                            int64_t count);

ConvertRun convertRunFor(DataType from, DataType to);

}  // namespace nd4j
