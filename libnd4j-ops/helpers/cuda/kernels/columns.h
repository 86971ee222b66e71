#pragma once

// Channels-first images to [planes, taps, windows] and back, and the one convolution that does without.

#include "helpers/cuda/kernels/window_grid.h"

namespace nd4j::cuda {

/// Over the output: a thread copies all the taps of one window.
template <class Bits>
struct Unfold {
  WindowGrid grid;
  int64_t taps;
  Bits fill;
  const Bits* image;
  Bits* columns;

  ND4J_HOST_DEVICE void operator()(int64_t thread) const {
    const Site site = grid[thread];
    const auto& [depth, height, width] = grid.window.axes;
    const int64_t windows = grid.window.outputCells();
    const Bits* const plane = image + site.outer * grid.window.inputCells();
    int64_t target = site.outer * taps * windows + site.cell;
    for (Cell tapD = 0; tapD < depth.kernel; ++tapD) {
      const Cell d = depth.cell(site.position[0], tapD);
      for (Cell tapH = 0; tapH < height.kernel; ++tapH) {
        const Cell h = height.cell(site.position[1], tapH);
        const bool hasRow = d >= 0 && d < depth.input && h >= 0 && h < height.input;
        for (Cell tapW = 0; tapW < width.kernel; ++tapW, target += windows) {
          const Cell w = width.cell(site.position[2], tapW);
          const bool inside = hasRow && w >= 0 && w < width.input;
          columns[target] = inside ? plane[(d * height.input + h) * width.input + w] : fill;
        }
      }
    }
  }
};

/// Over the input.
template <class T>
struct FoldColumns {
  WindowGrid grid;
  int64_t taps;
  const T* columns;
  T* image;

  ND4J_HOST_DEVICE void operator()(int64_t thread) const {
    const Site site = grid[thread];
    const T* const plane = columns + site.outer * taps * grid.window.outputCells();
    image[thread] = narrow<T>(reference::foldedSum<SumOf<T>>(grid.window, plane, site.position));
  }
};

/// A convolution whose groups each read one channel, which is too little for a matrix product. Over the output.
template <class Real>
struct ConvolveDepthwise {
  WindowGrid grid;
  int64_t taps;
  Divider outputChannels;
  Divider groupOutputs;
  const Real* x;
  const Real* weights;
  Real* y;

  ND4J_HOST_DEVICE void operator()(int64_t thread) const {
    const Site site = grid[thread];
    int64_t image = site.outer;
    const Real* const kernel = weights + outputChannels.split(image) * taps;
    int64_t plane = site.outer;
    groupOutputs.split(plane);
    const Real* const cells = x + plane * grid.window.inputCells();
    Real sum = 0;
    reference::cellsOf(grid.window, site.position).forEach([&](Cell cell, const Position& input) {
      sum += cells[cell] * kernel[reference::tapAt(grid.window, site.position, input)];
    });
    y[thread] = sum;
  }
};

}  // namespace nd4j::cuda
