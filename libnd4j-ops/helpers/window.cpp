#include "nd4j/helpers/window.h"

#include <string_view>

#include "array/require.h"

namespace nd4j {
namespace {

using Values = std::span<const int64_t>;

/// Keeps every sum that WindowAxis forms within 64 bits.
int64_t bounded(int64_t size, std::string_view what) {
  constexpr int64_t kLargest = int64_t{1} << 58;
  requireShape(size <= kLargest, "the {}, {}, overflows the limit of 2^58", what, size);
  return size;
}

bool isSame(AutoPad mode) { return mode == AutoPad::same_upper || mode == AutoPad::same_lower; }

/// A window whose axes hold the spatial sizes of `shape` as their inputs.
Window blankOver(const Shape& shape, Layout layout) {
  const bool first = layout == Layout::channels_first;
  requireShape(shape.size() >= 3 && shape.size() <= 2 + Window::kAxes,
               "needs an input of 3 to 5 axes (batch, {}), but got the shape {}",
               first ? "channels, then space" : "space, then channels", shape);
  lengthOf(shape);
  Window window{shape[0], first ? shape[1] : shape.back(), layout, shape.size() - 2, {}};
  for (int index = 0; index < window.rank; ++index) window.axis(index).input = shape[index + (first ? 2 : 1)];
  return window;
}

void checkList(std::string_view name, Values values, int count, int64_t lowest, const Shape& shape) {
  requireShape(std::ssize(values) == count, "'{}' needs {} values for the {} spatial axes of {}, but has {}", name,
               count, shape.size() - 2, shape, values.size());
  for (const int64_t value : values) {
    requireArgument(value >= lowest, "each of '{}' must be {} or more, but one is {}", name, lowest, value);
    bounded(value, name);
  }
}

/// Everything but the output sizes and automatic padding.
Window withOptions(const Shape& shape, const WindowOptions& options) {
  Window window = blankOver(shape, options.layout);
  const int rank = window.rank;
  checkList("kernel", options.kernel, rank, 1, shape);
  if (!options.strides.empty()) checkList("strides", options.strides, rank, 1, shape);
  if (!options.dilations.empty()) checkList("dilations", options.dilations, rank, 1, shape);
  if (!options.pads.empty()) checkList("pads", options.pads, 2 * rank, 0, shape);
  for (int index = 0; index < rank; ++index) {
    WindowAxis& axis = window.axis(index);
    axis.kernel = options.kernel[index];
    if (!options.strides.empty()) axis.stride = options.strides[index];
    if (!options.dilations.empty()) axis.dilation = options.dilations[index];
    bounded(checkedMultiply(axis.kernel - 1, axis.dilation), "dilated kernel");
    if (options.pads.empty()) continue;
    axis.padBefore = options.pads[index];
    axis.padAfter = options.pads[rank + index];
    requireArgument(options.autoPad == AutoPad::explicit_ || axis.padBefore + axis.padAfter == 0,
                    "'pads' cannot be combined with auto_pad={}", kNamesOf<AutoPad>[static_cast<int>(options.autoPad)]);
  }
  return window;
}

/// The cells that the windows span, padding included.
int64_t extentOf(const WindowAxis& axis) {
  bounded(checkedMultiply(axis.output - 1, axis.stride), "extent of the windows");
  return axis.extent();
}

void padForSame(WindowAxis& axis, const WindowOptions& options) {
  const int64_t needed = extentOf(axis) - axis.input;
  const int64_t total = options.unclampedSame ? needed : std::max<int64_t>(needed, 0);
  axis.padBefore = options.autoPad == AutoPad::same_upper ? total / 2 : total - total / 2;
  axis.padAfter = total - axis.padBefore;
}

int64_t countWindows(const WindowAxis& axis, Rounding rounding, int index) {
  const int64_t padded = axis.input + axis.padBefore + axis.padAfter;
  const int64_t slack = padded - axis.reach();
  const bool tolerated = rounding == Rounding::atLeastOne || (rounding == Rounding::towardZero && -slack < axis.stride);
  requireShape(
      slack >= 0 || tolerated,
      "the kernel spans {} cells along spatial axis {} (size {}, dilation {}), but the padded input has only {}",
      axis.reach(), index, axis.kernel, axis.dilation, padded);
  if (slack < 0) return 1;
  if (rounding != Rounding::ceil) return floorDivide(slack, axis.stride) + 1;
  const int64_t last = ceilDivide(slack, axis.stride);
  return axis.cell(last, 0) >= axis.input && last > 0 ? last : last + 1;
}

template <class SizeOf>
Shape shapeWith(const Window& window, int64_t channels, int rank, const SizeOf& sizeOf) {
  Shape shape{window.batch};
  if (window.layout == Layout::channels_first) shape.push_back(channels);
  for (int index = 0; index < rank; ++index) shape.push_back(sizeOf(index));
  if (window.layout == Layout::channels_last) shape.push_back(channels);
  return shape;
}

Window checked(const Window& window) {
  lengthOf(window.inputShape());
  lengthOf(window.outputShape());
  return window;
}

}  // namespace

Window Window::over(const Shape& image, const WindowOptions& options) {
  Window window = withOptions(image, options);
  for (int index = 0; index < window.rank; ++index) {
    WindowAxis& axis = window.axis(index);
    if (isSame(options.autoPad)) {
      axis.output = ceilDivide(axis.input, axis.stride);
      padForSame(axis, options);
    } else {
      axis.output = countWindows(axis, options.rounding, index);
    }
  }
  lengthOf(window.outputShape());
  return window;
}

Window Window::over(const Shape& image, const WindowOptions& options, Values counts) {
  Window window = withOptions(image, options);
  checkList("window counts", counts, window.rank, 0, image);
  for (int index = 0; index < window.rank; ++index) {
    WindowAxis& axis = window.axis(index);
    axis.output = counts[index];
    extentOf(axis);
    if (isSame(options.autoPad)) padForSame(axis, options);
  }
  return checked(window);
}

Window Window::producing(const Shape& pooled, const WindowOptions& options, Values extra) {
  Window window = withOptions(pooled, options);
  if (!extra.empty()) checkList("output_padding", extra, window.rank, 0, pooled);
  for (int index = 0; index < window.rank; ++index) {
    WindowAxis& axis = window.axis(index);
    axis.output = axis.input;
    const int64_t added = extra.empty() ? 0 : extra[index];
    if (isSame(options.autoPad)) {
      // The size is fixed, so the extra cells only shift the padding, as in ONNX.
      const int64_t size = bounded(checkedMultiply(axis.output, axis.stride), "output size");
      axis.input = size - added;
      padForSame(axis, options);
      axis.input = size;
    } else {
      axis.input = extentOf(axis) - axis.padBefore - axis.padAfter + added;
    }
    requireShape(axis.input >= 1, "the output would have {} cells along spatial axis {} of {}", axis.input, index,
                 pooled);
  }
  return checked(window);
}

Window Window::producingSize(const Shape& pooled, const WindowOptions& options, Values size) {
  const Window windows = blankOver(pooled, options.layout);
  checkList("output_size", size, windows.rank, 1, pooled);
  return over(windows.shapeOf(windows.channels, Dims(size)), options, windows.inputSize());
}

Window Window::adaptive(const Shape& image, Values outputSize, Layout layout) {
  Window window = blankOver(image, layout);
  checkList("output_size", outputSize, window.rank, 1, image);
  for (int index = 0; index < window.rank; ++index) {
    WindowAxis& axis = window.axis(index);
    requireShape(axis.input >= 1, "spatial axis {} of {} is empty", index, image);
    axis.output = outputSize[index];
    if (axis.input % axis.output == 0) {  // then they are ordinary windows, which have the faster kernels
      axis.kernel = axis.stride = axis.input / axis.output;
    } else {
      axis.adaptive = true;
      bounded(checkedMultiply(axis.input, axis.output), "product of the input and output sizes");
    }
  }
  return checked(window);
}

Window Window::global(const Shape& image, Layout layout) {
  return adaptive(image, Dims::filled(std::max(image.size() - 2, 0), 1), layout);
}

int64_t Window::taps() const {
  return checkedMultiply(checkedMultiply(axes[0].kernel, axes[1].kernel), axes[2].kernel);
}

Dims Window::inputSize() const {
  Dims size;
  for (int index = 0; index < rank; ++index) size.push_back(axis(index).input);
  return size;
}

Dims Window::outputSize() const {
  Dims size;
  for (int index = 0; index < rank; ++index) size.push_back(axis(index).output);
  return size;
}

Shape Window::shapeOf(int64_t channelCount, const Dims& spatialSize) const {
  return shapeWith(*this, channelCount, spatialSize.size(), [&](int index) { return spatialSize[index]; });
}

Shape Window::inputShape() const {
  return shapeWith(*this, channels, rank, [&](int index) { return axis(index).input; });
}

Shape Window::outputShape() const {
  return shapeWith(*this, channels, rank, [&](int index) { return axis(index).output; });
}

}  // namespace nd4j
