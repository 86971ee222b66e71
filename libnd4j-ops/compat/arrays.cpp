#include "nd4j/compat/arrays.h"

#include <algorithm>

#include "array/require.h"
#include "nd4j/helpers/columns.h"
#include "nd4j/registry/execute.h"
#include "nd4j/registry/registry.h"

namespace nd4j {
namespace {

using Pair = std::array<int64_t, 2>;

/// The columns' shape gives the kernel and the number of windows. An op may have sized either array wrongly.
Window windowBetween(const NDArray& image, const NDArray& columns, const Pair& strides, const Pair& pad,
                     const Pair& dilations) {
  requireShape(image.rankOf() == 4 && columns.rankOf() == 6 &&
                   image.shape().slice(0, 2) == columns.shape().slice(0, 2) && image.dataType() == columns.dataType(),
               "needs an image [N, C, H, W] and columns [N, C, kH, kW, oH, oW] of one type, but got {} and {}",
               image.spec(), columns.spec());
  const std::array pads{pad[0], pad[1], pad[0], pad[1]};
  return Window::over(image.shape(), {columns.shape().slice(2, 4), strides, dilations, pads},
                      columns.shape().slice(4, 6));
}

}  // namespace

int64_t flatIndexOf(const NDArray& array, const Dims& coordinates) {
  const auto inside = [](int64_t cell, int64_t size) { return cell >= 0 && cell < size; };
  requireShape(std::ranges::equal(coordinates, array.shape(), inside), "there is no element {} in {}", coordinates,
               array.spec());
  int64_t index = 0;
  for (int axis = 0; axis < coordinates.size(); ++axis) index = index * array.shape()[axis] + coordinates[axis];
  return index;
}

NDArray reshapeInOrder(const NDArray& array, char order, const std::vector<int64_t>& sizes) {
  Shape shape(sizes);
  if (int64_t* const open = std::ranges::find(shape, -1); open != shape.end()) {
    *open = 1;
    *open = array.lengthOf() / std::max<int64_t>(lengthOf(shape), 1);
  }
  if (order != 'f') return array.reshape(shape);
  std::ranges::reverse(shape);
  return array.transpose().reshape(shape).transpose();
}

NDArray reduceWithOp(const char* op, const NDArray& x, const std::vector<int>& axes, bool keepDims) {
  return execute(getOp(op), {x}, {.iArgs = {axes.begin(), axes.end()}, .bArgs = {keepDims}}).at(0);
}

NDArray applyOp(const char* op, const NDArray& x) { return execute(op, {x}).at(0); }
NDArray applyOp(const char* op, const NDArray& x, const NDArray& y) { return execute(op, {x, y}).at(0); }

void ops::helpers::im2col(const LaunchContext& launch, const NDArray& image, NDArray& columns, int kH, int kW, int sH,
                          int sW, int pH, int pW, int dH, int dW, const NDArray& fill) {
  const Window window = windowBetween(image, columns, {sH, sW}, {pH, pW}, {dH, dW});
  requireShape(columns.sizeAt(2) == kH && columns.sizeAt(3) == kW, "the columns {} are not for a kernel of {} by {}",
               columns.spec(), kH, kW);
  if (!columns.isEmpty()) unfold(launch, window, image, columns, fill.e<double>(0));
}

void ops::helpers::col2im(const LaunchContext& launch, const NDArray& columns, NDArray& image, int sH, int sW, int pH,
                          int pW, int height, int width, int dH, int dW) {
  const Window window = windowBetween(image, columns, {sH, sW}, {pH, pW}, {dH, dW});
  requireShape(image.sizeAt(2) == height && image.sizeAt(3) == width, "the image {} is not {} by {}", image.spec(),
               height, width);
  if (!image.isEmpty()) fold(launch, window, columns, image);
}

}  // namespace nd4j
