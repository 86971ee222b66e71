#include "array/require.h"
#include "nd4j/helpers/columns.h"
#include "ops/integer_input.h"
#include "ops/window_args.h"

namespace nd4j::ops {

static Shape columnsShape(const Window& window) {
  return {window.batch, checkedMultiply(window.channels, window.taps()), window.outputCells()};
}

DECLARE_ARGS(unfold, WINDOW_ARGS);

DECLARE_TYPES(unfold) {
  getOpDescriptor()
      ->setSummary("Copies each window of a channels-first image into a column of [N, C * taps, windows].")
      ->supportCuda()
      ->addInput("x", kAnyType)
      ->addOutput("columns");
}

static Window unfoldWindow(const Context& block) {
  return Window::over(block.input(0).shape(), windowOptions(ARGS(unfold)));
}

DECLARE_SHAPE_FN(unfold) { return {block.input(0).dataType(), columnsShape(unfoldWindow(block))}; }

CUSTOM_OP_IMPL(unfold, 1, 1, false, 0, 0) {
  helpers::unfold(block.launch(), unfoldWindow(block), block.input(0), block.output(0));
  return Status::OK();
}

DECLARE_GRADIENT(unfold, 1);

CUSTOM_OP_IMPL(unfold_bp, 2, 1, false, 0, 0) {
  helpers::fold(block.launch(), unfoldWindow(block), block.input(1), block.output(0));
  return Status::OK();
}

DECLARE_SAMPLES(unfold) {
  return {{{noise({2, 2, 7, 19})}, "kernel=3,3 pads=1,1,1,1"},
          {{noise({1, 2, 4, 5, 9})}, "kernel=2,2,3 strides=1,2,2 dilations=2,1,1"}};
}

DECLARE_ARGS(fold,
             (IntList, kernel, optional().atLeast(1), "The window's size along each spatial axis; the input wins"),
             WINDOW_STEP_ARGS,
             (IntList, image_shape, optional().atLeast(1), "The output's spatial size; the input wins"));

DECLARE_TYPES(fold) {
  getOpDescriptor()
      ->setSummary("Adds the columns of [N, C * taps, windows] into their windows of a channels-first image.")
      ->supportCuda(allButFirstInput)
      ->addInput("columns", kFloats)
      ->addInput("image_shape", kIndexTypes, Presence::optional)
      ->addInput("kernel", kIndexTypes, Presence::optional)
      ->addOutput("y");
}

static Window foldWindow(const Context& block) {
  const auto args = ARGS(fold);
  const Shape& columns = block.input(0).shape();
  requireShape(columns.size() == 3, "needs columns [N, C * taps, windows], but got the shape {}", columns);
  const Dims image = integersOf(block, 1, args.image_shape);
  const Dims kernel = integersOf(block, 2, args.kernel);
  requireArgument(!image.empty() && !kernel.empty(), "needs 'image_shape' and 'kernel', as arguments or as inputs");
  WindowOptions options = windowOptions(args);
  options.kernel = kernel;
  Window window = Window::over(Shape{columns[0], 1} + image, options);
  requireShape(columns[1] % window.taps() == 0 && columns[2] == window.outputCells(),
               "an image of {} has {} windows of {} taps, which the columns {} do not fit", window.inputSize(),
               window.outputCells(), window.taps(), columns);
  window.channels = columns[1] / window.taps();
  return window;
}

DECLARE_SHAPE_FN(fold) { return {block.input(0).dataType(), foldWindow(block).inputShape()}; }

CUSTOM_OP_IMPL(fold, 1, 1, false, 0, 0) {
  helpers::fold(block.launch(), foldWindow(block), block.input(0), block.output(0));
  return Status::OK();
}

DECLARE_GRADIENT(fold, 1);

CUSTOM_OP_IMPL(fold_bp, 2, 1, false, 0, 0) {
  helpers::unfold(block.launch(), foldWindow(forwardCall(block)), block.inputs().back(), block.output(0));
  return Status::OK();
}

DECLARE_SAMPLES(fold) { return {{{noise({2, 24, 30})}, "kernel=3,4 strides=2,2 pads=1,1,1,1 image_shape=6,20"}}; }

}  // namespace nd4j::ops
