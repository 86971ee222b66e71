// Convolutions as matrix products with unfolded images. They work channels first, in float32 or float64.

#include "helpers/cuda/helpers.h"
#include "helpers/cuda/launch.h"
#include "helpers/matmul.h"

namespace nd4j::cuda {
namespace {

using helpers::DenseInput;
using helpers::DenseOutput;

NDArray channelsFirst(const NDArray& images, const Window& window) {
  if (window.layout == Layout::channels_first) return images;
  Dims axes{0, window.rank + 1};
  for (int axis = 1; axis <= window.rank; ++axis) axes.push_back(axis);
  return images.permute(axes);
}

/// The sizes of one convolution's matrices: for each image and group, [outputs, depth] times [depth, windows].
struct Products {
  explicit Products(const Convolution& convolution)
      : window(convolution.window),
        groups(convolution.groups),
        outputs(convolution.groupOutputs()),
        depth(convolution.groupInputs() * window.taps()),
        windows(window.outputCells()) {
    window.layout = Layout::channels_first;
  }

  NDArray weightsOf(const NDArray& dense) const { return dense.reshape({groups, outputs, depth}); }
  NDArray resultsOf(const NDArray& dense) const { return dense.reshape({dense.sizeAt(0), groups, outputs, windows}); }

  /// Calls `visit(first image, columns)` for runs of images whose columns take a bounded amount of memory.
  /// With `unfolds` they are made of `images`; otherwise `visit` writes them, and they are folded into `images`.
  template <class Visit>
  void forEachRun(const LaunchContext& launch, const NDArray& images, bool unfolds, const Visit& visit) const {
    constexpr int64_t kMostColumns = int64_t{1} << 26;
    const bool isPointwise = std::ranges::all_of(window.axes, &WindowAxis::isIdentity);
    const int64_t perImage = std::max<int64_t>(lengthOf({groups, depth, windows}), 1);
    const int64_t step = isPointwise ? window.batch : std::max<int64_t>(kMostColumns / perImage, 1);
    Window part = window;
    for (int64_t first = 0; first < window.batch; first += step) {
      part.batch = std::min(step, window.batch - first);
      NDArray planes = images.slice(0, first, part.batch);
      const Shape shape{part.batch, groups, depth, windows};
      NDArray columns = isPointwise ? planes.reshape(shape) : allocateOn(launch, {images.dataType(), shape});
      if (unfolds && !isPointwise) unfold(launch, part, planes, columns, 0);
      visit(first, columns);
      if (!unfolds && !isPointwise) fold(launch, part, columns, planes);
    }
  }

  Window window;
  int64_t groups;
  int64_t outputs;
  int64_t depth;
  int64_t windows;
};

void convolveDepthwise(const LaunchContext& launch, const Products& products, const NDArray& x, const NDArray& weights,
                       NDArray& y) {
  Window window = products.window;
  window.channels = products.groups * products.outputs;
  const auto grid = WindowGrid::overOutput(window);
  dispatchReal(x.dataType(), [&]<class T>() {
    run(launch, grid.threads,
        ConvolveDepthwise<T>{grid, products.depth, window.channels, products.outputs, unitsOf<T>(x),
                             unitsOf<T>(weights), unitsOf<T>(y)});
  });
}

/// result = clamp(sums + bias + addend). Both are channels first, and `sums`, which may be `result`, is overwritten.
void finish(const LaunchContext& launch, const Window& window, const Epilogue& epilogue, NDArray& sums,
            NDArray& result) {
  const bool clamps = epilogue.low != Epilogue().low || epilogue.high != Epilogue().high;
  if (epilogue.bias != nullptr) {
    const NDArray bias =
        DenseInput(launch, *epilogue.bias)->reshape(Shape{sums.sizeAt(1)} + Shape::filled(window.rank, 1));
    helpers::elementwise(launch, Rule::add, {sums, bias}, sums);
  }
  if (epilogue.addend != nullptr)
    helpers::elementwise(launch, Rule::add, {sums, channelsFirst(*epilogue.addend, window)}, sums);
  if (clamps) return helpers::elementwise(launch, Rule::clip, {sums, epilogue.low, epilogue.high}, result);
  copy(launch, sums, result);
}

/// Where the sums for `result` go: in it, unless its type or strides are others, or it still holds the addend.
NDArray sumsFor(const LaunchContext& launch, const NDArray& result, DataType type, const NDArray* addend) {
  const bool fits = result.isDense() && result.dataType() == type && (addend == nullptr || !addend->overlaps(result));
  return fits ? result : allocateOn(launch, {type, result.shape()});
}

}  // namespace

void convolve(const LaunchContext& launch, const Convolution& convolution, const NDArray& x, const NDArray& weights,
              const Epilogue& epilogue, NDArray& y) {
  if (y.isEmpty()) return;
  const DataType type = helpers::computeType(x.dataType());
  const Products products(convolution);
  const NDArray images = channelsFirst(x, convolution.window);
  NDArray result = channelsFirst(y, convolution.window);
  NDArray sums = sumsFor(launch, result, type, epilogue.addend);
  const DenseInput factors(launch, weights, type);
  const DenseInput input(launch, images, type);
  if (convolution.groups > 1 && convolution.groupInputs() == 1) {
    convolveDepthwise(launch, products, *input, *factors, sums);
  } else {
    products.forEachRun(launch, *input, true, [&](int64_t first, const NDArray& columns) {
      NDArray part = sums.slice(0, first, columns.sizeAt(0));
      helpers::matmul(launch, products.weightsOf(*factors), columns, {}, part);
    });
  }
  finish(launch, convolution.window, epilogue, sums, result);
}

void convolveTransposed(const LaunchContext& launch, const Convolution& convolution, const NDArray& y,
                        const NDArray& weights, const NDArray* bias, NDArray& x) {
  if (x.isEmpty()) return;
  const DataType type = helpers::computeType(y.dataType());
  const Products products(convolution);
  const NDArray images = channelsFirst(y, convolution.window);
  NDArray result = channelsFirst(x, convolution.window);
  NDArray sums = sumsFor(launch, result, type, nullptr);
  const DenseInput input(launch, images, type);
  const DenseInput factors(launch, weights, type);
  products.forEachRun(launch, sums, false, [&](int64_t first, NDArray& columns) {
    helpers::matmul(launch, products.weightsOf(*factors).permute({0, 2, 1}),
                    products.resultsOf(input->slice(0, first, columns.sizeAt(0))), {}, columns);
  });
  finish(launch, convolution.window, {.bias = bias}, sums, result);
}

void weightGradient(const LaunchContext& launch, const Convolution& convolution, const NDArray& x, const NDArray& dy,
                    NDArray& dw) {
  if (dw.isEmpty() || dy.isEmpty()) return helpers::fillZero(launch, dw);
  const DataType type = helpers::computeType(x.dataType());
  const Products products(convolution);
  const NDArray images = channelsFirst(x, convolution.window);
  const NDArray gradientImages = channelsFirst(dy, convolution.window);
  const DenseInput gradient(launch, gradientImages, type);
  DenseOutput result(launch, dw, type);
  NDArray sums = products.weightsOf(*result);
  products.forEachRun(launch, *DenseInput(launch, images, type), true, [&](int64_t first, const NDArray& columns) {
    for (int64_t image = 0; image < columns.sizeAt(0); ++image) {
      const NDArray factor =
          gradient->slice(0, first + image, 1).reshape({products.groups, products.outputs, products.windows});
      const NDArray taps = columns.slice(0, image, 1).reshape({products.groups, products.depth, products.windows});
      multiply(launch, factor, taps.permute({0, 2, 1}), 1, first + image > 0, sums);
    }
  });
  result.commit();
}

}  // namespace nd4j::cuda
