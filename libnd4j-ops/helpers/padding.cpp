#include "nd4j/helpers/padding.h"

#include "helpers/cpu/pad_kernels.h"
#include "helpers/cuda/helpers.h"
#include "helpers/element_bits.h"
#include "helpers/operands.h"
#include "nd4j/helpers/copy.h"

namespace nd4j {

Padding Padding::of(const Shape& shape, const Dims& before, const Dims& after, PadMode mode) {
  constexpr int64_t kLargestAmount = int64_t{1} << 58;  // keeps PadAxis's sums within 64 bits
  requireShape(before.size() == shape.size() && after.size() == shape.size(),
               "needs amounts for the {} axes of {}, but got {} and {}", shape.size(), shape, before, after);
  lengthOf(shape);
  Padding padding{mode, shape.size(), {}};
  for (int index = 0; index < shape.size(); ++index) {
    const PadAxis& axis = padding.axes[index] = {shape[index], before[index], after[index]};
    requireShape(
        std::max(axis.before, axis.after) <= kLargestAmount && std::min(axis.before, axis.after) >= -kLargestAmount,
        "the padding ({}, {}) of axis {} overflows the limit of 2^58", axis.before, axis.after, index);
    requireShape(axis.output() >= 0, "the padding ({}, {}) crops axis {} of {} to {} cells", axis.before, axis.after,
                 index, shape, axis.output());
    const bool hasSource = mode == PadMode::constant || (mode == PadMode::edge ? axis.input : axis.kept()) > 0;
    requireShape(hasSource || axis.output() == 0, "the padding ({}, {}) leaves axis {} of {} no cell to repeat",
                 axis.before, axis.after, index, shape);
  }
  lengthOf(padding.outputShape());
  return padding;
}

Shape Padding::inputShape() const {
  Shape shape;
  for (int axis = 0; axis < rank; ++axis) shape.push_back(axes[axis].input);
  return shape;
}

Shape Padding::outputShape() const {
  Shape shape;
  for (int axis = 0; axis < rank; ++axis) shape.push_back(axes[axis].output());
  return shape;
}

namespace helpers {

void pad(const LaunchContext& launch, const Padding& padding, const NDArray& x, const NDArray& value, NDArray& y) {
  requireShapeOf("x", x, padding.inputShape());
  requireShapeOf("y", y, padding.outputShape());
  if (y.isEmpty()) return;
  const DenseInput input(launch, x);
  DenseOutput output(launch, y, x.dataType());
  int64_t constantBits = 0;
  NDArray constant = NDArray::borrow(&constantBits, {x.dataType(), {}});
  if (padding.mode == PadMode::constant)
    dispatch(x.dataType(), [&]<class T>() { *constant.data<T>() = value.e<T>(0); });
  if (launch.onCuda()) {
    cuda::pad(launch, padding, *input, constant, *output);
  } else if (launch.kernels != Kernels::reference && !x.isEmpty()) {
    cpu::pad(launch, padding, *input, constant, *output);
  } else {
    dispatchBits(x.dataType(), [&]<class T>() {
      for (int64_t element = 0; element < y.lengthOf(); ++element) {
        const int64_t source = padding.sourceOf(element);
        bitsOf<T>(*output)[element] = source < 0 ? *bitsOf<T>(constant) : bitsOf<T>(*input)[source];
      }
    });
  }
  output.commit();
}

void padBackward(const LaunchContext& launch, const Padding& padding, const NDArray& dy, NDArray& dx) {
  requireShapeOf("dy", dy, padding.outputShape());
  requireShapeOf("dx", dx, padding.inputShape());
  if (dx.isEmpty()) return;
  if (launch.onCuda()) return cuda::padBackward(launch, padding, dy, dx);
  const DenseInput gradient(launch, dy, computeType(dy.dataType()));
  DenseOutput result(launch, dx, gradient->dataType());
  if (launch.kernels != Kernels::reference && !dy.isEmpty()) {
    cpu::padBackward(launch, padding, *gradient, *result);
  } else {
    fillZero(launch, *result);
    dispatchReal(gradient->dataType(), [&]<class T>() {
      for (int64_t element = 0; element < dy.lengthOf(); ++element) {
        if (const int64_t source = padding.sourceOf(element); source >= 0)
          result->data<T>()[source] += gradient->data<T>()[element];
      }
    });
  }
  result.commit();
}

}  // namespace helpers
}  // namespace nd4j
