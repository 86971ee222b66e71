#pragma once

#include <cstddef>

#include "array/convert_run.h"

namespace nd4j::cpu {

/// Transposes a matrix. Pitches count elements.
void transpose(int64_t elementSize, const std::byte* source, int64_t sourcePitch, std::byte* target,
               int64_t targetPitch, int64_t rows, int64_t columns);

/// convertRunFor(), with the processor's own instructions between float16 and float32.
ConvertRun fastestConvertRun(DataType from, DataType to);

}  // namespace nd4j::cpu
