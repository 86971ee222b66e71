#pragma once

// ND4J's way of spelling windows: scalar arguments, symmetric padding, and its own rounding.

#include "array/require.h"
#include "nd4j/helpers/window.h"
#include "nd4j/op.h"

#define ND4J_MODE_ARG (Nd4jPadding, mode, byDefault(Nd4jPadding::valid), "`valid` uses the explicit padding")
#define ND4J_FORMAT_ARG \
  (Layout, format, byDefault(Layout::channels_first), "Whether channels come before or after space")
#define ND4J_STRIDE_ARG(NAME) (int64_t, NAME, byDefault(1).atLeast(1), "The step between windows")
#define ND4J_PAD_ARG(NAME) (int64_t, NAME, byDefault(0).atLeast(0), "The padding on both sides")
#define ND4J_DILATION_ARG(NAME) (int64_t, NAME, byDefault(1).atLeast(1), "The step between taps")

#define ND4J_WINDOW_2D_ARGS(KERNEL_RULE)                                                                   \
  (int64_t, kH, KERNEL_RULE, "The window's height"), (int64_t, kW, KERNEL_RULE, "The window's width"),     \
      ND4J_STRIDE_ARG(sH), ND4J_STRIDE_ARG(sW), ND4J_PAD_ARG(pH), ND4J_PAD_ARG(pW), ND4J_DILATION_ARG(dH), \
      ND4J_DILATION_ARG(dW), ND4J_MODE_ARG

#define ND4J_WINDOW_3D_ARGS(KERNEL_RULE)                                                                               \
  (int64_t, kD, KERNEL_RULE, "The window's depth"), (int64_t, kH, KERNEL_RULE, "The window's height"),                 \
      (int64_t, kW, KERNEL_RULE, "The window's width"), ND4J_STRIDE_ARG(sD), ND4J_STRIDE_ARG(sH), ND4J_STRIDE_ARG(sW), \
      ND4J_PAD_ARG(pD), ND4J_PAD_ARG(pH), ND4J_PAD_ARG(pW), ND4J_DILATION_ARG(dD), ND4J_DILATION_ARG(dH),              \
      ND4J_DILATION_ARG(dW), ND4J_MODE_ARG

namespace nd4j::ops {

NAMED_ENUM(Nd4jPadding, valid, same, causal);

struct Nd4jWindow {
  Dims kernel;
  Dims strides;
  Dims pads;  ///< All the beginnings, then all the ends.
  Dims dilations;
  Nd4jPadding mode = Nd4jPadding::valid;
  Layout layout = Layout::channels_first;

  /// From a struct with ND4J's window arguments and perhaps ND4J_FORMAT_ARG.
  template <class Args>
  static Nd4jWindow of(const Args& a) {
    Nd4jWindow window;
    if constexpr (requires { a.kD; }) {
      window = {
          {a.kD, a.kH, a.kW}, {a.sD, a.sH, a.sW}, {a.pD, a.pH, a.pW, a.pD, a.pH, a.pW}, {a.dD, a.dH, a.dW}, a.mode};
    } else if constexpr (requires { a.kH; }) {
      window = {{a.kH, a.kW}, {a.sH, a.sW}, {a.pH, a.pW, a.pH, a.pW}, {a.dH, a.dW}, a.mode};
    } else {
      window = {{a.kW}, {a.sW}, {a.pW, a.pW}, {a.dW}, a.mode};
    }
    if constexpr (requires { a.format; }) window.layout = a.format;
    return window;
  }

  /// Treats `causal` as `same`, as ND4J does outside its plain convolutions. Points into this object.
  WindowOptions options() const {
    const bool same = mode != Nd4jPadding::valid;
    return {kernel,
            strides,
            dilations,
            same ? std::span<const int64_t>() : pads,
            same ? AutoPad::same_upper : AutoPad::explicit_,
            Rounding::towardZero,
            layout,
            true};
  }

  Window over(const Shape& image) const {
    requireShape(image.size() == kernel.size() + 2, "needs an input of {} axes, but got the shape {}",
                 kernel.size() + 2, image);
    return Window::over(image, options());
  }

  /// The same with all the padding that the kernel needs before the input, and none after.
  Nd4jWindow causal() const {
    Nd4jWindow window = *this;
    window.mode = Nd4jPadding::valid;
    window.pads = Dims::filled(pads.size(), 0);
    for (int axis = 0; axis < kernel.size(); ++axis)
      window.pads[axis] = checkedMultiply(std::max<int64_t>(kernel[axis] - 1, 0), dilations[axis]);
    return window;
  }

  /// As many windows as `mode` gives, but placed by the explicit padding whatever the mode.
  Window withExplicitPads(const Shape& image) const {
    return Window::over(image,
                        {.kernel = kernel, .strides = strides, .dilations = dilations, .pads = pads, .layout = layout},
                        over(image).outputSize());
  }
};

}  // namespace nd4j::ops
