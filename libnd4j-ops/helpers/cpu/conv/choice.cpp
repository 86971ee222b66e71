#include "helpers/cpu/conv/choice.h"

namespace nd4j::cpu {
namespace {

bool fitsWinograd(const Convolution& convolution) {
  const auto isPlain = [](const WindowAxis& axis) {
    return (axis.kernel == 3 || axis.kernel == 5) && axis.stride == 1 && axis.dilation == 1;
  };
  const auto& [depth, height, width] = convolution.window.axes;
  // Depth taps must be neighbours in a stack of transformed channels, which other groups would come between.
  return (convolution.groups == 1 || depth.kernel == 1) && isPlain(height) && isPlain(width) &&
         height.kernel == width.kernel && depth.dilation == 1;
}

/// Compares estimated times, in units of one vector multiply-add.
bool winogradPays(const Convolution& convolution, const VectorUnit& unit, bool packsOnce) {
  // Of a vector of weights from memory, which arithmetic hides only in part.
  const double fetch = 8 + static_cast<double>(unit.lanes) / 2;
  constexpr double kPackingCostPerFloat = 2.0;
  constexpr double kTransformCost = 330;  // of one vector of a tile, either way
  const Window& window = convolution.window;
  const auto& [depth, height, width] = window.axes;
  const auto outputVectors =
      static_cast<double>(convolution.groups * ceilDivide(convolution.groupOutputs(), unit.lanes));
  const auto inputVectors = static_cast<double>(ceilDivide(window.channels, unit.lanes));
  const auto levels = static_cast<double>(window.batch * depth.output);
  const auto productCost = [&](double rows, double points) {
    const double weightVectors = points * static_cast<double>(depth.kernel * convolution.groupInputs()) * outputVectors;
    return weightVectors * (std::max(rows, fetch) + std::min(rows, fetch) / 4 +
                            (packsOnce ? 0 : kPackingCostPerFloat * static_cast<double>(unit.lanes)));
  };
  const int64_t tile = winogradTileFor(width.kernel);
  const double tiles = levels * static_cast<double>(ceilDivide(height.output, tile) * ceilDivide(width.output, tile));
  const double transforms = tiles * (inputVectors + outputVectors) * kTransformCost;
  return productCost(tiles, kWinogradPoints) + transforms <
         productCost(levels * static_cast<double>(height.output * width.output),
                     static_cast<double>(height.kernel * width.kernel));
}

Algorithm chooseAlgorithm(const Convolution& convolution, DataType type, const VectorUnit& unit, bool packsOnce) {
  if (type != DataType::FLOAT32) return Algorithm::columns;
  if (convolution.groups > 1 && convolution.groupInputs() == 1) return Algorithm::depthwise;
  if (!PaddedInput::suits(convolution.window)) return Algorithm::columns;
  return fitsWinograd(convolution) && winogradPays(convolution, unit, packsOnce) ? Algorithm::winograd
                                                                                 : Algorithm::direct;
}

int64_t packedLength(Algorithm algorithm, const Convolution& convolution, const VectorUnit& unit) {
  const Window& window = convolution.window;
  if (algorithm == Algorithm::columns) return 0;
  if (algorithm == Algorithm::depthwise) return window.taps() * convolution.outputChannels;
  const int64_t taps = algorithm == Algorithm::winograd ? kWinogradPoints * window.axes[0].kernel : window.taps();
  return taps * window.channels * unit.padded(convolution.groupOutputs());
}

void pack(const LaunchContext& launch, Algorithm algorithm, const NDArray& weights, const VectorUnit& unit,
          float* packed) {
  if (algorithm == Algorithm::direct) packPanels(launch, weights, unit, packed);
  if (algorithm == Algorithm::winograd) packWinograd(launch, weights, packed);
  if (algorithm == Algorithm::depthwise) {
    const NDArray byTap = weights.permute({3, 4, 5, 0, 1, 2});
    NDArray target = NDArray::borrow(packed, {DataType::FLOAT32, byTap.shape()});
    helpers::copy(launch, byTap, target);
  }
}

void runDepthwise(const LaunchContext& launch, const Convolution& convolution, const NDArray& x, const float* packed,
                  const Destination<float>& to) {
  if (convolution.groupOutputs() == 1)
    return convolveDepthwise(launch, convolution, *ImagesInput(launch, x, DataType::FLOAT32), packed, to);
  // Each output channel gets its own copy of its input channel.
  const NDArray repeated = x.reshape(x.shape() + Dims{1}).broadcastTo(x.shape() + Dims{convolution.groupOutputs()});
  const helpers::DenseInput copies(launch, repeated, DataType::FLOAT32);
  convolveDepthwise(launch, convolution, copies->reshape(x.shape().slice(0, 4) + Dims{convolution.outputChannels}),
                    packed, to);
}

/// Returns false if the algorithm gave up.
bool runPacked(const LaunchContext& launch, Algorithm algorithm, const Convolution& convolution, const NDArray& x,
               const float* packed, const Destination<float>& to) {
  if (algorithm == Algorithm::winograd)
    return convolveWinograd(launch, convolution, *ImagesInput(launch, x, DataType::FLOAT32), packed, to);
  (algorithm == Algorithm::depthwise ? runDepthwise : convolveDirectly)(launch, convolution, x, packed, to);
  return true;
}

bool packAndRun(const LaunchContext& launch, Algorithm algorithm, const Convolution& convolution, const NDArray& x,
                const NDArray& weights, const Destination<float>& to) {
  const VectorUnit unit = vectorUnit();
  const Scratch<float> packed(packedLength(algorithm, convolution, unit));
  pack(launch, algorithm, weights, unit, packed.data());
  return runPacked(launch, algorithm, convolution, x, packed.data(), to);
}

template <class T>
void run(const LaunchContext& launch, const Convolution& convolution, const NDArray& x, const NDArray& weights,
         const Destination<T>& to, const PackedConvolution* packed) {
  if constexpr (std::is_same_v<T, float>) {
    if (packed != nullptr && packed->unit != vectorUnit()) packed = nullptr;
    const Algorithm algorithm =
        packed != nullptr ? packed->algorithm : chooseAlgorithm(convolution, DataType::FLOAT32, vectorUnit(), false);
    if (algorithm != Algorithm::columns) {
      const bool done = packed != nullptr
                            ? runPacked(launch, algorithm, convolution, x, packed->values.data<float>(), to)
                            : packAndRun(launch, algorithm, convolution, x, weights, to);
      if (!done) packAndRun(launch, Algorithm::direct, convolution, x, weights, to);
      return;
    }
  }
  convolveColumns(launch, convolution, *ImagesInput(launch, x, kDataTypeOf<T>), weights, to);
}

}  // namespace

PackedConvolution::PackedConvolution(const Convolution& convolution, const NDArray& weights)
    : algorithm(chooseAlgorithm(convolution, helpers::computeType(weights.dataType()), unit, true)),
      values(NDArray::uninitialized({DataType::FLOAT32, {packedLength(algorithm, convolution, unit)}})) {
  pack({}, algorithm, weights, unit, values.data<float>());
}

void convolve(const LaunchContext& launch, const Convolution& convolution, const NDArray& x, const NDArray& weights,
              const Epilogue& epilogue, NDArray& y, const PackedConvolution* packed) {
  const DataType type = epilogue.bias->dataType();
  ImagesOutput result(launch, y, type);
  const ImagesInput addend(launch, epilogue.addend != nullptr ? *epilogue.addend : *result, type);
  dispatchReal(type, [&]<class T>() {
    const Destination<T> to{Images<T>(*result), epilogue.bias->data<T>(),
                            epilogue.addend != nullptr ? Images<const T>(*addend) : Images<const T>(),
                            static_cast<T>(epilogue.low), static_cast<T>(epilogue.high)};
    run(launch, convolution, x, weights, to, packed);
  });
  result.commit();
}

}  // namespace nd4j::cpu
