#include "helpers/reference/convolution.h"

#include <optional>

#include "helpers/reference/convolution_rules.h"
#include "nd4j/helpers/copy.h"

namespace nd4j::reference {
namespace {

using helpers::DenseInput;
using helpers::DenseOutput;

/// Sets each element of `result`, whose planes are `cells`, to `sumAt(image, channel, position)` after the epilogue.
template <class SumAt>
void fill(const LaunchContext& launch, Window window, int64_t channels, const Box& cells, const Epilogue& epilogue,
          NDArray& result, const SumAt& sumAt) {
  if (result.isEmpty()) return;
  window.channels = channels;
  const int64_t planes = window.batch * channels;
  DenseOutput output(launch, result, DataType::DOUBLE);
  if (epilogue.addend != nullptr) helpers::copy(launch, *epilogue.addend, *output);
  for (int64_t plane = 0; plane < planes; ++plane) {
    const Plane<double> to = planeOf(output->data<double>(), window, result.lengthOf() / planes, plane);
    const double bias = epilogue.bias != nullptr ? epilogue.bias->e<double>(plane % channels) : 0;
    cells.forEach([&](int64_t cell, const Position& position) {
      const double sum =
          sumAt(plane / channels, plane % channels, position) + bias + (epilogue.addend != nullptr ? to[cell] : 0);
      to[cell] = clampKeepingNan(sum, epilogue.low, epilogue.high);
    });
  }
  output.commit();
}

}  // namespace

void convolve(const LaunchContext& launch, const Convolution& convolution, const NDArray& x, const NDArray& weights,
              const Epilogue& epilogue, NDArray& y) {
  const DenseInput input(launch, x, DataType::DOUBLE);
  const DenseInput kernel(launch, weights, DataType::DOUBLE);
  fill(launch, convolution.window, convolution.outputChannels, allOutputs(convolution.window), epilogue, y,
       [&](int64_t image, int64_t channel, const Position& output) {
         return convolvedSum<double>(convolution, input->data<double>(), kernel->data<double>(), image, channel,
                                     output);
       });
}

void convolveTransposed(const LaunchContext& launch, const Convolution& convolution, const NDArray& y,
                        const NDArray& weights, const NDArray* bias, NDArray& x) {
  const DenseInput input(launch, y, DataType::DOUBLE);
  const DenseInput kernel(launch, weights, DataType::DOUBLE);
  fill(launch, convolution.window, convolution.window.channels, allInputs(convolution.window), {bias}, x,
       [&](int64_t image, int64_t channel, const Position& position) {
         return transposedSum<double>(convolution, input->data<double>(), kernel->data<double>(), image, channel,
                                      position);
       });
}

void weightGradient(const LaunchContext& launch, const Convolution& convolution, const NDArray& x, const NDArray& dy,
                    NDArray& dw) {
  const DenseInput input(launch, x, DataType::DOUBLE);
  const DenseInput gradient(launch, dy, DataType::DOUBLE);
  DenseOutput output(launch, dw, DataType::DOUBLE);
  for (int64_t weight = 0; weight < dw.lengthOf(); ++weight) {
    output->data<double>()[weight] =
        weightGradientSum<double>(convolution, input->data<double>(), gradient->data<double>(), weight);
  }
  output.commit();
}

}  // namespace nd4j::reference
