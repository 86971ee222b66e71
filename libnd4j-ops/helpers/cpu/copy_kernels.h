#pragma once

#include <cstddef>

#include "nd4j/array/shape.h"

namespace nd4j::cpu {

/// Transposes a matrix of 4- or 8-byte elements. Pitches count elements.
void transpose(int64_t elementSize, const std::byte* source, int64_t sourcePitch, std::byte* target,
               int64_t targetPitch, int64_t rows, int64_t columns);

void widenHalves(const float16* source, float* target, int64_t count);
void narrowToHalves(const float* source, float16* target, int64_t count);

}  // namespace nd4j::cpu
