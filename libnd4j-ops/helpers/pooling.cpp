#include "nd4j/helpers/pooling.h"

#include <atomic>
#include <bit>
#include <cfloat>

#include "helpers/cpu/pool_kernels.h"
#include "helpers/cpu/scatter.h"
#include "helpers/cuda/helpers.h"
#include "helpers/element_bits.h"
#include "helpers/operands.h"
#include "helpers/reference/pooling.h"
#include "helpers/reference/window_rules.h"
#include "nd4j/helpers/copy.h"

namespace nd4j::helpers {
namespace {

void requireShapes(const Window& window, const NDArray& input, const NDArray& output) {
  requireShapeOf("x", input, window.inputShape());
  requireShapeOf("y", output, window.outputShape());
}

bool usesVectors(const LaunchContext& launch, const Window& window, DataType type) {
  // Vector lanes hold a cell's position in 32 bits.
  const bool fits = std::max(window.inputCells(), window.outputCells()) <= INT32_MAX;
  const int64_t planes = window.batch * window.channels;
  return kFloats.contains(type) && fits && std::min(window.inputCells(), window.outputCells()) * planes > 0 &&
         prefersVectors(launch, static_cast<double>(planes * (window.inputCells() + window.outputCells())));
}

/// How many binary digits the largest magnitude of a dense integer array has.
template <class Bits>
int digitsOf(const LaunchContext& launch, const NDArray& x, bool isSigned) {
  const Bits* const values = bitsOf<Bits>(x);
  const Bits signs = isSigned ? 1 : 0;
  std::atomic<Bits> magnitudes = 0;
  launch.parallelFor(x.lengthOf(), sizeof(Bits), [&](int64_t begin, int64_t end) {
    Bits bits = 0;
    for (int64_t i = begin; i < end; ++i) bits |= values[i] ^ -(values[i] >> (8 * sizeof(Bits) - 1) & signs);
    magnitudes |= bits;
  });
  return std::bit_width(magnitudes.load());
}

/// computeType(), except that wide integers are pooled in the narrowest float that holds their values exactly.
DataType typeToPool(const LaunchContext& launch, const NDArray& x) {
  const DataType given = x.dataType();
  const DataType type = computeType(given);
  if (kFloats.contains(given) || sizeOf(given) < 4 || launch.kernels == Kernels::reference || !x.isDense()) return type;
  const int digits = sizeOf(given) == 4 ? digitsOf<std::uint32_t>(launch, x, given == DataType::INT32)
                                        : digitsOf<std::uint64_t>(launch, x, given == DataType::INT64);
  return digits <= FLT_MANT_DIG ? DataType::FLOAT32 : digits <= DBL_MANT_DIG ? DataType::DOUBLE : type;
}

/// Some of a window's planes.
struct Part {
  Window window;
  int64_t firstImage;
  int64_t firstChannel;

  NDArray of(const NDArray& array) const {
    const int channelAxis = window.layout == Layout::channels_first ? 1 : window.rank + 1;
    return array.slice(0, firstImage, window.batch).slice(channelAxis, firstChannel, window.channels);
  }
};

/// The kernels work on a float copy of other types, so a large array of those is done in parts that keep the copy
/// small. Returns false, without a visit, if the call is to be done whole.
template <class Visit>
bool visitParts(const Window& window, DataType type, const Visit& visit) {
  if (type == DataType::FLOAT32 || type == DataType::DOUBLE) return false;
  constexpr int64_t kMostCells = 1 << 20;
  const int64_t planes = kMostCells / std::max({window.inputCells(), window.outputCells(), int64_t{1}});
  const int64_t channels = std::min(std::max(planes, window.inner()), window.channels);
  const int64_t images = std::max<int64_t>(planes / std::max<int64_t>(window.channels, 1), 1);
  if (images >= window.batch && channels == window.channels) return false;
  for (int64_t image = 0; image < window.batch; image += images) {
    for (int64_t channel = 0; channel < window.channels; channel += channels) {
      Part part{window, image, channel};
      part.window.batch = std::min(images, window.batch - image);
      part.window.channels = std::min(channels, window.channels - channel);
      visit(part);
    }
  }
  return true;
}

void poolDense(const LaunchContext& launch, const Window& window, const Pooling& pooling, const NDArray& x, NDArray& y,
               int64_t* cells) {
  if (!usesVectors(launch, window, x.dataType())) return reference::pool(launch, window, pooling, x, y, cells);
  if (pooling.kind == Pooling::Kind::max) return cpu::maxPool(launch, window, x, y, cells);
  cpu::sumPool(launch, window, pooling, x, y);
}

void maxPoolBackwardDense(const LaunchContext& launch, const Window& window, IndexMode mode, const NDArray& dy,
                          const int64_t* indices, NDArray& dx) {
  // The kernels decline indices that max pooling would not have given; the reference then follows or rejects them.
  if (usesVectors(launch, window, dy.dataType())) {
    const bool inPlane = mode == IndexMode::none || mode == IndexMode::plane;
    if (inPlane && cpu::spreadMaxGradient(launch, window, dy, indices, dx)) return;
    if (cpu::scatterAdding(launch, window, mode, dy, indices, dx)) return;
  }
  reference::maxPoolBackward(window, mode, dy, indices, dx);
}

void encodeIndices(const LaunchContext& launch, const Window& window, IndexMode mode, int64_t* indices) {
  if (mode == IndexMode::none || mode == IndexMode::plane) return;
  const int64_t cells = window.outputCells();
  const int64_t inner = window.inner();
  launch.parallelFor(window.outer(), cells * inner * 32, [&](int64_t begin, int64_t end) {
    int64_t* index = indices + begin * cells * inner;
    for (int64_t outer = begin; outer < end; ++outer) {
      for (int64_t cell = 0; cell < cells; ++cell) {
        for (int64_t i = 0; i < inner; ++i, ++index)
          *index = reference::encodeIndex(window, mode, outer * inner + i, *index);
      }
    }
  });
}

}  // namespace

void pool(const LaunchContext& launch, const Window& window, const Pooling& pooling, const NDArray& x, NDArray& y) {
  requireShapes(window, x, y);
  if (launch.onCuda()) return cuda::pool(launch, window, pooling, x, y);
  const auto poolPart = [&](const Part& part) {
    NDArray target = part.of(y);
    pool(launch, part.window, pooling, part.of(x), target);
  };
  if (visitParts(window, x.dataType(), poolPart)) return;
  const DenseInput input(launch, x, typeToPool(launch, x));
  DenseOutput output(launch, y, input->dataType());
  poolDense(launch, window, pooling, *input, *output, nullptr);
  output.commit();
}

void maxPoolWithIndices(const LaunchContext& launch, const Window& window, IndexMode mode, const NDArray& x, NDArray& y,
                        NDArray& indices) {
  requireShapes(window, x, y);
  requireShapeOf("indices", indices, y.shape());
  if (launch.onCuda()) return cuda::maxPool(launch, window, mode, x, &y, &indices);
  const auto poolPart = [&](const Part& part) {
    std::array targets{part.of(y), part.of(indices)};
    maxPoolWithIndices(launch, part.window, mode, part.of(x), targets[0], targets[1]);
  };
  if (mode == IndexMode::plane && visitParts(window, x.dataType(), poolPart)) return;
  const DenseInput input(launch, x, typeToPool(launch, x));
  DenseOutput output(launch, y, input->dataType());
  DenseOutput cells(launch, indices, DataType::INT64);
  poolDense(launch, window, Pooling::max(), *input, *output, cells->data<int64_t>());
  encodeIndices(launch, window, mode, cells->data<int64_t>());
  output.commit();
  cells.commit();
}

void poolBackward(const LaunchContext& launch, const Window& window, const Pooling& pooling, const NDArray& x,
                  const NDArray& dy, NDArray& dx) {
  requireShapes(window, dx, dy);
  requireShapeOf("x", x, dx.shape());
  if (launch.onCuda()) return cuda::poolBackward(launch, window, pooling, x, dy, dx);
  const auto spreadPart = [&](const Part& part) {
    NDArray target = part.of(dx);
    poolBackward(launch, part.window, pooling, part.of(x), part.of(dy), target);
  };
  if (visitParts(window, dy.dataType(), spreadPart)) return;
  const DataType type = computeType(dy.dataType());
  const DenseInput gradient(launch, dy, type);
  DenseOutput result(launch, dx, type);
  const bool vectors = usesVectors(launch, window, type);
  if (pooling.kind == Pooling::Kind::average) {
    (vectors ? cpu::averageBackward : reference::averageBackward)(launch, window, pooling.divisor, *gradient, *result);
    return result.commit();
  }
  const DenseInput input(launch, x, type);
  Temporary y(launch, gradient->spec());
  if (pooling.kind == Pooling::Kind::max) {
    const auto cells = launch.scratch<int64_t>(dy.lengthOf());
    poolDense(launch, window, pooling, *input, *y, cells.data());
    maxPoolBackwardDense(launch, window, IndexMode::plane, *gradient, cells.data(), *result);
  } else {
    poolDense(launch, window, pooling, *input, *y, nullptr);
    (vectors ? cpu::lpBackward : reference::lpBackward)(launch, window, pooling.p, *input, *y, *gradient, *result);
  }
  result.commit();
}

void maxPoolBackward(const LaunchContext& launch, const Window& window, IndexMode mode, const NDArray& dy,
                     const NDArray& indices, NDArray& dx) {
  requireShapes(window, dx, dy);
  requireShapeOf("indices", indices, dy.shape());
  if (launch.onCuda()) return cuda::maxPoolBackward(launch, window, mode, dy, indices, dx);
  const DenseInput gradient(launch, dy, computeType(dy.dataType()));
  const DenseInput cells(launch, indices, DataType::INT64);
  DenseOutput result(launch, dx, gradient->dataType());
  maxPoolBackwardDense(launch, window, mode, *gradient, cells->data<int64_t>(), *result);
  result.commit();
}

void unpool(const LaunchContext& launch, const Window& window, IndexMode mode, const NDArray& x, const NDArray& indices,
            NDArray& y) {
  requireShapes(window, y, x);
  requireShapeOf("indices", indices, x.shape());
  if (launch.onCuda()) return cuda::unpool(launch, window, mode, x, indices, y);
  const DenseInput input(launch, x);
  const DenseInput cells(launch, indices, DataType::INT64);
  DenseOutput output(launch, y, x.dataType());
  if (launch.kernels == Kernels::reference ||
      !cpu::scatterReplacing(launch, window, mode, *input, cells->data<int64_t>(), *output)) {
    reference::unpool(window, mode, *input, cells->data<int64_t>(), *output);
  }
  output.commit();
}

void unpoolBackward(const LaunchContext& launch, const Window& window, IndexMode mode, const NDArray& dy,
                    const NDArray& indices, NDArray& dx) {
  requireShapes(window, dy, dx);
  requireShapeOf("indices", indices, dx.shape());
  if (launch.onCuda()) return cuda::unpoolBackward(launch, window, mode, dy, indices, dx);
  const DenseInput gradient(launch, dy);
  const DenseInput cells(launch, indices, DataType::INT64);
  DenseOutput result(launch, dx, dy.dataType());
  if (launch.kernels == Kernels::reference ||
      !cpu::gatherOnce(launch, window, mode, *gradient, cells->data<int64_t>(), *result)) {
    Temporary consumed(launch, dy.spec());
    copy(launch, *gradient, *consumed);
    reference::unpoolBackward(window, mode, *consumed, cells->data<int64_t>(), *result);
  }
  result.commit();
}

}  // namespace nd4j::helpers
