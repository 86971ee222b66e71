#include "nd4j/helpers/convolution.h"

#include <vector>

#include "helpers/cpu/conv/choice.h"
#include "helpers/cuda/helpers.h"
#include "helpers/operands.h"
#include "helpers/reference/convolution.h"

namespace nd4j::helpers {

/// One part for a convolution; for a transposed one, a part for each phase that has taps.
struct PackedWeights {
  std::vector<cpu::PackedConvolution> parts;
};

namespace {

void requireShapes(const Convolution& convolution, const NDArray& x, const NDArray& weights, const NDArray& y) {
  requireArgument(convolution.groups > 0 && convolution.window.channels % convolution.groups == 0 &&
                      convolution.outputChannels % convolution.groups == 0,
                  "{} groups do not divide {} and {} channels", convolution.groups, convolution.window.channels,
                  convolution.outputChannels);
  requireShapeOf("x", x, convolution.inputShape());
  requireShapeOf("w", weights, convolution.weightsShape());
  requireShapeOf("y", y, convolution.outputShape());
}

bool usesReference(const LaunchContext& launch, const NDArray& x, const NDArray& y) {
  return launch.kernels == Kernels::reference || x.isEmpty() || y.isEmpty();
}

/// A bias as kernels want it: dense, of their type, and zeros if there is none.
class DenseBias {
 public:
  DenseBias(const LaunchContext& launch, const NDArray* bias, DataType type, int64_t channels) : array_(bias) {
    if (bias != nullptr) {
      requireShape(bias->lengthOf() == channels, "the bias needs {} values, but has the shape {}", channels,
                   bias->shape());
    }
    if (bias != nullptr && bias->isDense() && bias->dataType() == type) return;
    array_ = &*staged_.emplace(ArraySpec{type, bias != nullptr ? bias->shape() : Shape{channels}});
    bias != nullptr ? copy(launch, *bias, **staged_) : fillZero(launch, **staged_);
  }

  const NDArray* get() const { return array_; }

 private:
  const NDArray* array_;
  std::optional<Temporary> staged_;
};

/// Calls `visit(convolution, weights, cells)` for each combination of the axes' TransposedPhases. The weights are
/// empty if no tap reaches those cells.
template <class Visit>
void forEachPhase(const Convolution& whole, const NDArray& weights, const Visit& visit) {
  const NDArray swapped = cpu::withThreeKernelAxes(weights).permute({0, 2, 1, 3, 4, 5});
  const auto phasesOf = [&](int axis) {
    return std::min(whole.window.axes[axis].stride, whole.window.axes[axis].input);
  };
  for (int64_t index = 0; index < phasesOf(0) * phasesOf(1) * phasesOf(2); ++index) {
    Convolution part{whole.window, whole.groups, whole.window.channels};
    part.window.channels = whole.outputChannels;
    NDArray partWeights = swapped;
    std::array<Span, Window::kAxes> cells;
    int64_t rest = index;
    for (int axis = Window::kAxes - 1; axis >= 0; rest /= phasesOf(axis--)) {
      const TransposedPhase phase(whole.window.axes[axis], rest % phasesOf(axis));
      part.window.axes[axis] = phase.axis;
      partWeights = partWeights.slice(3 + axis, phase.taps.first, phase.taps.count, phase.taps.step);
      cells[axis] = phase.cells;
    }
    visit(part, partWeights, cells);
  }
}

}  // namespace

std::shared_ptr<const PackedWeights> packWeights(const Convolution& convolution, const NDArray& weights) {
  requireShapeOf("w", weights, convolution.weightsShape());
  if (!weights.isOnHost() || weights.isEmpty() || lengthOf(convolution.outputShape()) == 0) return nullptr;
  auto packed = std::make_shared<PackedWeights>();
  packed->parts.emplace_back(convolution, cpu::withThreeKernelAxes(weights));
  return packed;
}

std::shared_ptr<const PackedWeights> packTransposedWeights(const Convolution& convolution, const NDArray& weights) {
  requireShapeOf("w", weights, convolution.weightsShape());
  if (!weights.isOnHost() || weights.isEmpty() || lengthOf(convolution.outputShape()) == 0) return nullptr;
  auto packed = std::make_shared<PackedWeights>();
  forEachPhase(convolution, weights, [&](const Convolution& part, const NDArray& partWeights, const auto& /*cells*/) {
    if (!partWeights.isEmpty()) packed->parts.emplace_back(part, partWeights);
  });
  return packed;
}

void convolve(const LaunchContext& launch, const Convolution& convolution, const NDArray& x, const NDArray& weights,
              const Epilogue& epilogue, NDArray& y, const PackedWeights* packed) {
  requireShapes(convolution, x, weights, y);
  if (epilogue.addend != nullptr) requireShapeOf("addend", *epilogue.addend, y.shape());
  if (launch.onCuda()) return cuda::convolve(launch, convolution, x, weights, epilogue, y);
  if (usesReference(launch, x, y)) return reference::convolve(launch, convolution, x, weights, epilogue, y);
  const Window& window = convolution.window;
  const DenseBias bias(launch, epilogue.bias, computeType(x.dataType()), convolution.outputChannels);
  const std::optional<NDArray> addend =
      epilogue.addend != nullptr ? std::optional(cpu::asImages(*epilogue.addend, window)) : std::nullopt;
  NDArray result = cpu::asImages(y, window);
  cpu::convolve(launch, convolution, cpu::asImages(x, window), cpu::withThreeKernelAxes(weights),
                {bias.get(), addend ? &*addend : nullptr, epilogue.low, epilogue.high}, result,
                packed != nullptr ? packed->parts.data() : nullptr);
}

void convolveTransposed(const LaunchContext& launch, const Convolution& convolution, const NDArray& y,
                        const NDArray& weights, const NDArray* bias, NDArray& x, const PackedWeights* packed) {
  requireShapes(convolution, x, weights, y);
  if (launch.onCuda()) return cuda::convolveTransposed(launch, convolution, y, weights, bias, x);
  if (usesReference(launch, x, y)) return reference::convolveTransposed(launch, convolution, y, weights, bias, x);
  const DataType type = computeType(y.dataType());
  const DenseBias denseBias(launch, bias, type, convolution.window.channels);
  const cpu::ImagesInput input(launch, cpu::asImages(y, convolution.window), type);
  cpu::ImagesOutput result(launch, cpu::asImages(x, convolution.window), type);
  std::size_t next = 0;
  forEachPhase(convolution, weights, [&](const Convolution& part, const NDArray& partWeights, const auto& cells) {
    NDArray target = *result;
    for (int axis = 0; axis < Window::kAxes; ++axis)
      target = target.slice(axis + 1, cells[axis].first, cells[axis].count, cells[axis].step);
    if (partWeights.isEmpty()) return copy(launch, denseBias.get()->reshape({part.outputChannels}), target);
    cpu::convolve(launch, part, *input, partWeights, {denseBias.get()}, target,
                  packed != nullptr ? &packed->parts[next++] : nullptr);
  });
  result.commit();
}

void weightGradient(const LaunchContext& launch, const Convolution& convolution, const NDArray& x, const NDArray& dy,
                    NDArray& dw) {
  requireShapes(convolution, x, dw, dy);
  if (launch.onCuda()) return cuda::weightGradient(launch, convolution, x, dy, dw);
  if (usesReference(launch, x, dy)) return reference::weightGradient(launch, convolution, x, dy, dw);
  const DataType type = computeType(x.dataType());
  const NDArray images = cpu::asImages(x, convolution.window);
  const NDArray gradientImages = cpu::asImages(dy, convolution.window);
  const DenseInput gradient(launch, gradientImages, type);
  NDArray result = cpu::withThreeKernelAxes(dw);
  const bool isDepthwise = convolution.groupInputs() == 1 && convolution.groupOutputs() == 1;
  if (type == DataType::FLOAT32 && !isDepthwise && cpu::PaddedInput::suits(convolution.window))
    return cpu::weightGradientDirectly(launch, convolution, images, *gradient, result);
  const cpu::ImagesInput input(launch, images, type);
  dispatchReal(type,
               [&]<class T>() { cpu::weightGradientByColumns<T>(launch, convolution, *input, *gradient, result); });
}

}  // namespace nd4j::helpers
