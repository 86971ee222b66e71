#pragma once

#include "graph/program.h"

namespace nd4j::graph {

/// Applies the passes below. Each may leave unused steps and constants behind.
void optimize(Program& program);

/// Computes only once what several steps compute alike.
void mergeRepeatedSteps(Program& program);

/// Writes layers such as batch norm with plainer ops, which are all that the other passes need to know.
void expandLayers(Program& program);

/// Writes each float32 convolution or matrix product with constant weights as a fused_conv.
void unifyConvolutions(Program& program);

/// Leaves padding to the convolution or pooling that reads it, where the result is the same.
void foldPads(Program& program);

/// Makes one step of x * sigmoid(x), of its hard form, and of GELU spelled out with erf.
void fuseGates(Program& program);

/// Runs float32 convolutions channels-last, and lets other steps work in whatever order of axes their input has.
void chooseLayouts(Program& program);

/// Lets a fused_conv do the scaling, shifting, adding and clamping that follow it.
void fuseIntoConvolutions(Program& program);

/// Writes a scale and a shift per channel as a depthwise fused_conv, which can then do both, and more, in one pass.
void scaleByConvolution(Program& program);

/// Lets steps write the parts of a concat where they belong. It must come last, since it gives values strides.
void concatInPlace(Program& program);

}  // namespace nd4j::graph
