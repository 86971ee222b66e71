#pragma once

// Convolution kernels see every array as [N, D, H, W, C], with neighbouring channels and any other strides.

#include <optional>

#include "nd4j/helpers/convolution.h"
#include "nd4j/helpers/copy.h"

namespace nd4j::cpu {

/// A view of an array of the window's rank and layout with those five axes.
NDArray asImages(const NDArray& array, const Window& window);

/// A view of grouped weights with three kernel axes.
NDArray withThreeKernelAxes(const NDArray& weights);

inline bool hasNeighbouringChannels(const NDArray& images) {
  return images.shape()[4] == 1 || images.strides()[4] == 1;
}

template <class T>
struct Images {
  T* data = nullptr;
  std::array<int64_t, 4> strides{};

  Images() = default;
  template <class Array>
  explicit Images(Array& array) : data(array.template data<std::remove_const_t<T>>()) {
    std::copy_n(array.strides().begin(), 4, strides.begin());
  }

  int64_t offsetOf(int64_t image, int64_t depth, int64_t row, int64_t column) const {
    return image * strides[0] + depth * strides[1] + row * strides[2] + column * strides[3];
  }

  /// From a window's first tap to another, counted in row-major order.
  int64_t offsetOfTap(const Window& window, int64_t tap) const {
    const auto& [depth, height, width] = window.axes;
    return offsetOf(0, tap / width.kernel / height.kernel * depth.dilation,
                    tap / width.kernel % height.kernel * height.dilation, tap % width.kernel * width.dilation);
  }
};

/// Where a kernel's sums go, and what happens to them on the way.
template <class T>
struct Destination {
  Images<T> y;
  const T* bias;
  Images<const T> addend;  ///< Without data if there is none.
  T low;
  T high;
};

/// Images of one type with neighbouring channels. Copies only if the array is not so already.
class ImagesInput {
 public:
  ImagesInput(const LaunchContext& launch, const NDArray& images, DataType type) : array_(images) {
    if (images.dataType() == type && hasNeighbouringChannels(images)) return;
    array_ = *staged_.emplace(ArraySpec{type, images.shape()});
    helpers::copy(launch, images, array_);
  }

  const NDArray& operator*() const { return array_; }

 private:
  NDArray array_;
  std::optional<helpers::Temporary> staged_;
};

/// The same for a result, which the array holds after commit().
class ImagesOutput {
 public:
  ImagesOutput(const LaunchContext& launch, const NDArray& images, DataType type) : launch_(launch), array_(images) {
    if (images.dataType() != type || !hasNeighbouringChannels(images)) staged_.emplace(ArraySpec{type, images.shape()});
  }

  NDArray& operator*() { return staged_ ? **staged_ : array_; }
  void commit() {
    if (staged_) helpers::copy(launch_, **staged_, array_);
  }

 private:
  const LaunchContext& launch_;
  NDArray array_;
  std::optional<helpers::Temporary> staged_;
};

/// Float32 images with zeros around them, so that every tap of every window is there to read.
class PaddedInput {
 public:
  PaddedInput(const LaunchContext& launch, const Window& window, const NDArray& x);

  /// False if the padding would dwarf the data.
  static bool suits(const Window& window);

  const Images<const float>& images() const { return images_; }

 private:
  std::optional<helpers::Temporary> buffer_;
  Images<const float> images_;
};

/// Counts through the output positions of a batch in row-major order.
struct PositionCounter {
  std::array<int64_t, 4> at{};
  std::array<int64_t, 4> sizes;

  PositionCounter(const Window& window, int64_t position)
      : sizes{window.batch, window.axes[0].output, window.axes[1].output, window.axes[2].output} {
    for (int axis = 3; axis >= 0; position /= sizes[axis--]) at[axis] = position % sizes[axis];
  }

  void next() {
    for (int axis = 3; ++at[axis] == sizes[axis] && axis > 0; --axis) at[axis] = 0;
  }

  template <class T>
  int64_t offsetIn(const Images<T>& images) const {
    return images.offsetOf(at[0], at[1], at[2], at[3]);
  }
};

}  // namespace nd4j::cpu
