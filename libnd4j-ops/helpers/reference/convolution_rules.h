#pragma once

// What each element of a convolution's results is. Arrays are dense, and in the window's layout.

#include "helpers/reference/window_rules.h"
#include "nd4j/helpers/convolution.h"

namespace nd4j::reference {

template <class T>
constexpr Plane<T> inputPlaneOf(const Convolution& convolution, T* x, int64_t image, int64_t channel) {
  const Window& window = convolution.window;
  return planeOf(x, window, window.inputCells(), image * window.channels + channel);
}

template <class T>
constexpr Plane<T> outputPlaneOf(const Convolution& convolution, T* y, int64_t image, int64_t channel) {
  Window window = convolution.window;
  window.channels = convolution.outputChannels;
  return planeOf(y, window, window.outputCells(), image * window.channels + channel);
}

constexpr int64_t tapsOf(const Window& window) {
  return window.axes[0].kernel * window.axes[1].kernel * window.axes[2].kernel;
}

template <class Sum, class T>
constexpr Sum convolvedSum(const Convolution& convolution, const T* x, const T* weights, int64_t image, int64_t channel,
                           const Position& output) {
  const int64_t inputs = convolution.groupInputs();
  Sum sum = 0;
  for (int64_t i = 0; i < inputs; ++i) {
    const Plane<const T> plane = inputPlaneOf(convolution, x, image, channel / convolution.groupOutputs() * inputs + i);
    const T* const kernel = weights + (channel * inputs + i) * tapsOf(convolution.window);
    cellsOf(convolution.window, output).forEach([&](int64_t cell, const Position& input) {
      sum += static_cast<Sum>(plane[cell]) * static_cast<Sum>(kernel[tapAt(convolution.window, output, input)]);
    });
  }
  return sum;
}

template <class Sum, class T>
constexpr Sum transposedSum(const Convolution& convolution, const T* y, const T* weights, int64_t image,
                            int64_t channel, const Position& input) {
  const int64_t inputs = convolution.groupInputs();
  const int64_t first = channel / inputs * convolution.groupOutputs();
  Sum sum = 0;
  for (int64_t o = first; o < first + convolution.groupOutputs(); ++o) {
    const Plane<const T> plane = outputPlaneOf(convolution, y, image, o);
    const T* const kernel = weights + (o * inputs + channel % inputs) * tapsOf(convolution.window);
    windowsOver(convolution.window, input).forEach([&](int64_t cell, const Position& output) {
      sum += static_cast<Sum>(plane[cell]) * static_cast<Sum>(kernel[tapAt(convolution.window, output, input)]);
    });
  }
  return sum;
}

/// The gradient of the weight at a flat position.
template <class Sum, class T>
constexpr Sum weightGradientSum(const Convolution& convolution, const T* x, const T* dy, int64_t weight) {
  const auto& d = convolution.window.axes[0];
  const auto& h = convolution.window.axes[1];
  const auto& w = convolution.window.axes[2];
  const Position tap{weight / w.kernel / h.kernel % d.kernel, weight / w.kernel % h.kernel, weight % w.kernel};
  const int64_t pair = weight / tapsOf(convolution.window);
  const int64_t inputs = convolution.groupInputs();
  const int64_t outputChannel = pair / inputs;
  const Box windows{{d.windowsWithTap(tap[0]), h.windowsWithTap(tap[1]), w.windowsWithTap(tap[2])}, h.output, w.output};
  Sum sum = 0;
  for (int64_t image = 0; image < convolution.window.batch; ++image) {
    const Plane<const T> values =
        inputPlaneOf(convolution, x, image, outputChannel / convolution.groupOutputs() * inputs + pair % inputs);
    const Plane<const T> gradients = outputPlaneOf(convolution, dy, image, outputChannel);
    windows.forEach([&](int64_t cell, const Position& at) {
      const int64_t source =
          (d.cell(at[0], tap[0]) * h.input + h.cell(at[1], tap[1])) * w.input + w.cell(at[2], tap[2]);
      sum += static_cast<Sum>(values[source]) * static_cast<Sum>(gradients[cell]);
    });
  }
  return sum;
}

template <class T>
constexpr T clampKeepingNan(T value, T low, T high) {
  value = value < low ? low : value;
  return value > high ? high : value;
}

}  // namespace nd4j::reference
