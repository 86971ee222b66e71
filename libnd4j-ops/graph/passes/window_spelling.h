#pragma once

#include <algorithm>
#include <optional>

#include "nd4j/helpers/window.h"
#include "nd4j/registry/arguments.h"

namespace nd4j::graph {

/// The cells past the input's end that the last window reaches; negative if it stops short.
constexpr int64_t reachPastEnd(const WindowAxis& axis) {
  return axis.cell(axis.output - 1, axis.kernel - 1) + 1 - axis.input;
}

/// The arguments that give these very windows by explicit padding, if any do.
inline std::optional<NamedArgs> explicitArgsOf(const Window& window) {
  Dims kernel;
  Dims strides;
  Dims dilations;
  Dims before;
  Dims after;
  for (int index = 0; index < window.rank; ++index) {
    const WindowAxis& axis = window.axis(index);
    const bool leavesRoomForAnother = -reachPastEnd(axis) >= axis.stride;
    if (axis.adaptive || axis.padBefore < 0 || leavesRoomForAnother) return std::nullopt;
    kernel.push_back(axis.kernel);
    strides.push_back(axis.stride);
    dilations.push_back(axis.dilation);
    before.push_back(axis.padBefore);
    after.push_back(std::max<int64_t>(reachPastEnd(axis), 0));
  }
  return NamedArgs{{"kernel", kernel},       {"strides", strides},      {"dilations", dilations},
                   {"pads", before + after}, {"layout", window.layout}, {"auto_pad", AutoPad::explicit_},
                   {"ceil_mode", false}};
}

}  // namespace nd4j::graph
