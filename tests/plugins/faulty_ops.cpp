// Ops that double their input, each with one fault for the checker to find.

#include <atomic>
#include <csignal>

#include "nd4j/op.h"

namespace nd4j::ops {
namespace {

void scale(const NDArray& x, NDArray& y, double factor) {
  for (int64_t i = 0; i < x.lengthOf(); ++i) y.p(i, factor * x.e<double>(i));
}

std::atomic<int> runs = 0;

}  // namespace

/// A right op, after which the statements run.
#define DOUBLING_OP(NAME, INPLACEABLE, ...)                                                   \
  DECLARE_TYPES(NAME) { getOpDescriptor()->addInput("x", DataType::DOUBLE)->addOutput("y"); } \
  DECLARE_SAMPLES(NAME) { return {{{noise({3, 4})}}}; }                                       \
  DECLARE_SHAPE_FN(NAME) { return block.input(0).spec(); }                                    \
  CUSTOM_OP_IMPL(NAME, 1, 1, INPLACEABLE, 0, 0) {                                             \
    NDArray& x = *INPUT_VARIABLE(0);                                                          \
    NDArray& y = *OUTPUT_VARIABLE(0);                                                         \
    __VA_ARGS__;                                                                              \
    return Status::OK();                                                                      \
  }

#define GRADIENT_OP(NAME, ...)                   \
  DOUBLING_OP(NAME, false, scale(x, y, 2))       \
  DECLARE_GRADIENT(NAME, 1);                     \
  CUSTOM_OP_IMPL(NAME##_bp, 2, 1, false, 0, 0) { \
    NDArray& dx = block.output(0);               \
    scale(block.input(1), dx, 2);                \
    __VA_ARGS__;                                 \
    return Status::OK();                         \
  }

/// A pair in nd4j's manner: no operands are declared, the bodies take only float32, and the arguments differ.
DECLARE_ARGS(by_hand, (double, offset, byDefault(0), "Added"), (double, factor, required(), "Multiplies"));
DECLARE_SHAPE_FN(by_hand) { return block.input(0).spec(); }
CUSTOM_OP_IMPL(by_hand, 1, 1, false, 0, 0) {
  const auto args = ARGS(by_hand);
  const helpers::DenseInput x(block.launch(), block.input(0));
  for (int64_t i = 0; i < x->lengthOf(); ++i) block.output(0).p(i, args.offset + args.factor * x->data<float>()[i]);
  return Status::OK();
}
DECLARE_SAMPLES(by_hand) { return {{{noise({3, 4})}, "offset=5 factor=3"}}; }

DECLARE_ARGS(by_hand_bp, (double, factor, required(), "Multiplies"));
DECLARE_SHAPE_FN(by_hand_bp) { return block.input(0).spec(); }
CUSTOM_OP_IMPL(by_hand_bp, 2, 1, false, 0, 0) {
  scale(block.input(1), block.output(0), ARGS(by_hand_bp).factor);
  return Status::OK();
}

// clang-format off
GRADIENT_OP(faultless, static_cast<void>(dx))
GRADIENT_OP(wrong_slope, dx.p(6, 1.01 * dx.e<double>(6)))
GRADIENT_OP(nan_slope, dx.p(6, std::numeric_limits<double>::quiet_NaN()))
DOUBLING_OP(wants_larger_output, false, scale(x, y, 2); y.p(12, 0))
DOUBLING_OP(reshapes_output, false, scale(x, y, 2); y = y.reshape({12}))
DOUBLING_OP(replaces_output, false, y = x.dup(); scale(x, y, 2))
DOUBLING_OP(skips_last_row, false, scale(x.slice(0, 0, 2), y, 2))
DOUBLING_OP(reads_output, false, const bool was = y.e<double>(0) > 0; scale(x, y, was ? 2 : 3))
DOUBLING_OP(writes_past_end, false, scale(x, y, 2); y.data<double>()[12] = 0)
DOUBLING_OP(writes_before_start, false, scale(x, y, 2); y.data<double>()[-1] = 0)
DOUBLING_OP(reads_past_end, false, scale(x, y, x.data<double>()[12] > 0 ? 2 : 3))
DOUBLING_OP(writes_input, false, scale(x, y, 2); x.p(5, 0))
DOUBLING_OP(reads_densely, false, scale(NDArray::borrow(x.bytes(), x.spec()), y, 2))
DOUBLING_OP(writes_densely, false, NDArray dense = NDArray::borrow(y.bytes(), y.spec()); scale(x, dense, 2))
DOUBLING_OP(clears_first, true, y.assign(NDArray::scalar(0)); scale(x, y, 2))
DOUBLING_OP(counts_runs, false, scale(x, y, ++runs))
DOUBLING_OP(counts_threads, false, scale(x, y, block.launch().threadLimit()))
DOUBLING_OP(gives_up, false, scale(x, y, 2); REQUIRE_TRUE(x.rankOf() == 1, 0, "rank %i", x.rankOf()))
DOUBLING_OP(crashes, false, scale(x, y, 2); std::raise(SIGSEGV))
// clang-format on

}  // namespace nd4j::ops
