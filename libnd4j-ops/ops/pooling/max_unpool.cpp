#include "array/require.h"
#include "nd4j/helpers/pooling.h"
#include "ops/integer_input.h"
#include "ops/window_args.h"

namespace nd4j::ops {

DECLARE_ARGS(max_unpool, WINDOW_ARGS, LAYOUT_ARG,
             (IndexMode, indices, byDefault(IndexMode::plane), "What the indices count within"),
             (IntList, output_size, optional().atLeast(1),
              "The output's spatial size; by default the least that pools to x's. The input wins"));

DECLARE_TYPES(max_unpool) {
  getOpDescriptor()
      ->setSummary("Puts each value at its index, and zeros elsewhere. Of duplicate indices the last wins.")
      ->supportCuda([](const Context&, int index) { return index == 2; })
      ->addInput("x", kNumbers)
      ->addInput("indices", kIndexTypes)
      ->addInput("output_size", kIndexTypes, Presence::optional)
      ->addOutput("y");
}

/// The window that pooled the output to x.
static Window unpoolWindow(const Context& block) {
  const auto args = ARGS(max_unpool);
  const Shape& x = block.input(0).shape();
  const Dims size = integersOf(block, 2, args.output_size);
  if (size.empty()) return Window::producing(x, windowOptions(args));
  return Window::producingSize(x, windowOptions(args), size);
}

DECLARE_SHAPE_FN(max_unpool) {
  const NDArray& x = block.input(0);
  requireShape(block.input(1).shape() == x.shape(), "'indices' must have x's shape {}, but has {}", x.shape(),
               block.input(1).shape());
  requireArgument(ARGS(max_unpool).indices != IndexMode::none, "the argument 'indices' cannot be none");
  return {x.dataType(), unpoolWindow(block).inputShape()};
}

CUSTOM_OP_IMPL(max_unpool, 2, 1, false, 0, 0) {
  helpers::unpool(block.launch(), unpoolWindow(block), ARGS(max_unpool).indices, block.input(0), block.input(1),
                  block.output(0));
  return Status::OK();
}

DECLARE_GRADIENT(max_unpool, 1);

CUSTOM_OP_IMPL(max_unpool_bp, 3, 1, false, 0, 0) {
  helpers::unpoolBackward(block.launch(), unpoolWindow(forwardCall(block)), ARGS(max_unpool).indices,
                          block.inputs().back(), block.input(1), block.output(0));
  return Status::OK();
}

DECLARE_SAMPLES(max_unpool) {
  return {{{noise({1, 2, 2, 2}), NDArray::of<int64_t>({1, 2, 2, 2}, {0, 3, 9, 15, 5, 5, 12, 10})},
           "kernel=2,2 strides=2,2"},
          {{noise({1, 3, 2}), NDArray::of<int>({1, 3, 2}, {1, 7, 2, 10, 6, 13})},
           "kernel=2 strides=2 layout=channels_last indices=flat output_size=7"}};
}

}  // namespace nd4j::ops
