#include "helpers/cuda/kernels/window_grid.h"

#include "array/require.h"

namespace nd4j::cuda {
namespace {

/// Every sum that an axis forms has a few terms of at most this size.
constexpr int64_t kLongestAxis = int64_t{1} << 29;

Cell narrowed(int64_t size, int64_t limit, const char* what) {
  require(size >= -limit && size <= limit, ErrorCode::unsupported, "on CUDA, {} may be at most {}, but is {}", what,
          limit, size);
  return static_cast<Cell>(size);
}

BasicWindowAxis<Cell> narrowed(const WindowAxis& axis) {
  const auto length = [](int64_t size) { return narrowed(size, kLongestAxis, "a length along one spatial axis"); };
  length(axis.reach());
  length(int64_t{length(axis.output)} * length(axis.stride));
  return {length(axis.input),    length(axis.output),    length(axis.kernel),   length(axis.stride),
          length(axis.dilation), length(axis.padBefore), length(axis.padAfter), axis.adaptive};
}

WindowGrid gridOver(const Window& window, int64_t WindowAxis::* size, int lanes) {
  const auto& [d, h, w] = window.axes;
  const int64_t packs = window.inner() / lanes;
  return {
      NarrowWindow(window), {d.*size, h.*size, w.*size}, packs, window.outer() * d.*size * h.*size * w.*size * packs};
}

}  // namespace

NarrowWindow::NarrowWindow(const Window& window)
    : batch(window.batch),
      channels(window.channels),
      axes{narrowed(window.axes[0]), narrowed(window.axes[1]), narrowed(window.axes[2])} {
  // An empty axis counts as 1, or it would hide the product of the others.
  for (const auto size : {&WindowAxis::input, &WindowAxis::output}) {
    int64_t cells = 1;
    for (const WindowAxis& axis : window.axes)
      cells = narrowed(cells * std::max<int64_t>(axis.*size, 1), INT32_MAX, "the number of cells in a plane");
  }
}

WindowGrid WindowGrid::overInput(const Window& window, int lanes) {
  return gridOver(window, &WindowAxis::input, lanes);
}
WindowGrid WindowGrid::overOutput(const Window& window, int lanes) {
  return gridOver(window, &WindowAxis::output, lanes);
}

}  // namespace nd4j::cuda
