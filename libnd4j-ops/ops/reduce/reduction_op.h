#pragma once

// What the reductions share: their inputs, and the ways in which ND4J names axes.

#include "helpers/reduce.h"
#include "nd4j/op.h"
#include "ops/meaning.h"

#define REDUCTION_ARGS                                                                                 \
  (IntTail, axes, optional(), "The axes to reduce; all by default. The input `axes`, if given, wins"), \
      (bool, keep_dims, byDefault(false), "Keeps each reduced axis, with size 1")

#define EMPTY_AXES_ARG (bool, empty_axes_reduce_nothing, byDefault(false), "An empty list of axes means none, not all")

namespace nd4j::ops {

/// ND4J's axis that stands for all of them.
inline constexpr int64_t kAllAxes = std::numeric_limits<std::int32_t>::max();

void describeReduction(OpDescriptor* op, const char* summary, TypeSet result);

helpers::AxisSet reducedAxes(const Context& block, IntTail given, bool emptyMeansNone);

template <class Args>
AxisCall reductionMeaning(const Context& block, const Args& args) {
  AxisCall call{.axes = {}, .settings = {{"keep_dims", true}}};
  const helpers::AxisSet axes = reducedAxes(block, args.axes, args.empty_axes_reduce_nothing);
  for (int axis = 0; axis < kMaxRank; ++axis) {
    if (axes[axis]) call.axes.push_back(axis);
  }
  return call;
}

std::vector<Sample> reductionSamples();

}  // namespace nd4j::ops
