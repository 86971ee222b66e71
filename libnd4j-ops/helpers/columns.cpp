#include "nd4j/helpers/columns.h"

#include "helpers/cpu/column_kernels.h"
#include "helpers/cuda/helpers.h"
#include "helpers/element_bits.h"
#include "helpers/operands.h"
#include "helpers/reference/window_rules.h"
#include "nd4j/helpers/copy.h"

namespace nd4j::helpers {
namespace {

void requireShapes(const Window& window, const NDArray& image, const NDArray& columns) {
  requireArgument(window.layout == Layout::channels_first, "columns are made of channels-first images");
  requireShapeOf("image", image, window.inputShape());
  const int64_t length = checkedMultiply(window.outer() * window.outputCells(), window.taps());
  requireShape(columns.lengthOf() == length, "the columns must have {} elements, but have the shape {}", length,
               columns.shape());
}

bool usesVectors(const LaunchContext& launch, const NDArray& image, const NDArray& columns) {
  return !image.isEmpty() && !columns.isEmpty() && prefersVectors(launch, static_cast<double>(columns.lengthOf()));
}

template <class T>
void unfoldPlainly(const Window& window, const T* image, T fill, T* columns) {
  const int64_t planeLength = window.taps() * window.outputCells();
  std::fill_n(columns, window.outer() * planeLength, fill);
  for (int64_t plane = 0; plane < window.outer(); ++plane, image += window.inputCells(), columns += planeLength) {
    reference::allOutputs(window).forEach([&](int64_t column, const reference::Position& output) {
      reference::cellsOf(window, output).forEach([&](int64_t cell, const reference::Position& input) {
        columns[reference::tapAt(window, output, input) * window.outputCells() + column] = image[cell];
      });
    });
  }
}

template <class T>
void foldPlainly(const Window& window, const T* columns, T* image) {
  for (int64_t plane = 0; plane < window.outer(); ++plane, image += window.inputCells()) {
    const T* const planeColumns = columns + plane * window.outputCells() * window.taps();
    reference::allInputs(window).forEach([&](int64_t cell, const reference::Position& input) {
      image[cell] = reference::foldedSum<double>(window, planeColumns, input);
    });
  }
}

}  // namespace

void unfold(const LaunchContext& launch, const Window& window, const NDArray& image, NDArray& columns, double fill) {
  requireShapes(window, image, columns);
  if (columns.isEmpty()) return;
  if (launch.onCuda()) return cuda::unfold(launch, window, image, columns, fill);
  const DataType type = sizeOf(image.dataType()) < 4 ? DataType::FLOAT32 : image.dataType();
  const DenseInput input(launch, image, type);
  DenseOutput output(launch, columns, type);
  int64_t fillBits = 0;
  NDArray filler = NDArray::borrow(&fillBits, {type, {}});
  filler.p(0, fill);
  if (!usesVectors(launch, image, columns) || !cpu::unfold(launch, window, *input, filler, *output)) {
    dispatchBits(type,
                 [&]<class T>() { unfoldPlainly(window, bitsOf<T>(*input), *bitsOf<T>(filler), bitsOf<T>(*output)); });
  }
  output.commit();
}

void fold(const LaunchContext& launch, const Window& window, const NDArray& columns, NDArray& image) {
  requireShapes(window, image, columns);
  if (launch.onCuda()) return cuda::fold(launch, window, columns, image);
  const DataType type = kFloats.contains(columns.dataType()) ? computeType(columns.dataType()) : DataType::DOUBLE;
  const DenseInput input(launch, columns, type);
  DenseOutput output(launch, image, type);
  if (!usesVectors(launch, image, columns) || !cpu::fold(launch, window, *input, *output)) {
    dispatchReal(type, [&]<class T>() { foldPlainly(window, input->data<T>(), output->data<T>()); });
  }
  output.commit();
}

}  // namespace nd4j::helpers
