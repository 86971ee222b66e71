#pragma once

// The arguments that the general window ops share.

#include "nd4j/helpers/window.h"
#include "nd4j/op.h"

#define WINDOW_STEP_ARGS                                                                                         \
  (IntList, strides, optional().atLeast(1), "The step between windows along each axis; 1 by default"),           \
      (IntList, dilations, optional().atLeast(1), "The step between taps along each axis; 1 by default"),        \
      (IntList, pads, optional().atLeast(0), "Padding: all the beginnings, then all the ends; 0 by default"),    \
      (AutoPad, auto_pad, byDefault(AutoPad::explicit_), "Pads for ceil(size / stride) windows, or not at all"), \
      (bool, ceil_mode, byDefault(false), "Keeps a last window that overhangs the padded input")

#define WINDOW_ARGS                                                                                      \
  (IntList, kernel, required().atLeast(1), "The window's size along each of one to three spatial axes"), \
      WINDOW_STEP_ARGS

#define LAYOUT_ARG (Layout, layout, byDefault(Layout::channels_first), "Whether channels come before or after space")

namespace nd4j::ops {

/// The options in a struct that has WINDOW_ARGS and perhaps LAYOUT_ARG.
template <class Args>
WindowOptions windowOptions(const Args& args) {
  WindowOptions options{args.kernel, args.strides,  args.dilations,
                        args.pads,   args.auto_pad, args.ceil_mode ? Rounding::ceil : Rounding::floor};
  if constexpr (requires { args.layout; }) options.layout = args.layout;
  return options;
}

/// A gradient's call without its last input, `dy`.
inline Context forwardCall(const Context& block) {
  return {*block.op().forward, block.inputs().first(block.width() - 1), block.args(), block.launch()};
}

}  // namespace nd4j::ops
