#include "helpers/matmul.h"

#include <numeric>

#include "array/require.h"
#include "nd4j/op.h"

namespace nd4j::ops {

DECLARE_ARGS(matmul, (Flag, transpose_a, byDefault(false), "Swaps a's last two axes first"),
             (Flag, transpose_b, byDefault(false), "Swaps b's last two axes first"),
             (Flag, transpose_result, byDefault(false), "Swaps the product's last two axes"),
             (double, alpha, byDefault(1), "Scales the product"),
             (double, beta, byDefault(0), "Scales c; it must be set if c is given"));

namespace {

/// A vector is a row on the left of a product, and a column on the right.
NDArray asMatrices(const NDArray& x, bool onTheLeft, bool transposed) {
  if (x.rankOf() == 1) return x.reshape(onTheLeft ? Shape{1, x.lengthOf()} : Shape{x.lengthOf(), 1});
  if (!transposed) return x;
  Dims axes = Dims::filled(x.rankOf(), 0);
  std::iota(axes.begin(), axes.end(), 0);
  std::swap(axes.back(), axes[axes.size() - 2]);
  return x.permute(axes);
}

/// The two factors, ready to multiply. The transpose of a product is that of b times that of a.
struct Factors {
  Factors(const Context& block, const matmul_args& args)
      : a(block.input(args.transpose_result ? 1 : 0)),
        b(block.input(args.transpose_result ? 0 : 1)),
        left(asMatrices(a, true, args.transpose_result ? !args.transpose_b : args.transpose_a.value)),
        right(asMatrices(b, false, args.transpose_result ? !args.transpose_a : args.transpose_b.value)) {}

  const NDArray& a;
  const NDArray& b;
  NDArray left;
  NDArray right;
};

}  // namespace

DECLARE_TYPES(matmul) {
  getOpDescriptor()
      ->setSummary("alpha * a b + beta * c: NumPy's matrix product, whose leading axes broadcast.")
      ->supportCuda()
      ->addInput("a", kNumbers)
      ->addInput("b", kLikeFirstInput)
      ->addInput("c", kLikeFirstInput, Presence::optional)
      ->addOutput("y")
      ->allowSurplusArgs();
}

DECLARE_SHAPE_FN(matmul) {
  requireShape(block.input(0).rankOf() > 0 && block.input(1).rankOf() > 0,
               "each factor needs an axis, but they are {} and {}", block.input(0).shape(), block.input(1).shape());
  const auto args = ARGS(matmul);
  const Factors factors(block, args);
  const Shape product = helpers::productShape(factors.left.shape(), factors.right.shape());
  Shape shape = product.slice(0, product.size() - 2);
  if (factors.a.rankOf() > 1) shape.push_back(product[product.size() - 2]);
  if (factors.b.rankOf() > 1) shape.push_back(product.back());
  if (const NDArray* c = block.optionalInput(2)) {
    requireArgument(args.beta != 0, "c would have no effect, because beta is 0; set beta, or leave c out");
    c->broadcastTo(shape);
  }
  const DataType type = block.input(0).dataType();
  const auto isWhole = [](double value) { return static_cast<double>(convert<int64_t>(value)) == value; };
  requireArgument(kFloats.contains(type) || (isWhole(args.alpha) && isWhole(args.beta)),
                  "alpha and beta must be whole numbers for {}, but are {} and {}", type, args.alpha, args.beta);
  return {type, shape};
}

CUSTOM_OP_IMPL(matmul, 2, 1, false, 0, 0) {
  const auto args = ARGS(matmul);
  const Factors factors(block, args);
  helpers::matmul(block.launch(), factors.left, factors.right, {args.alpha, block.optionalInput(2), args.beta},
                  block.output(0));
  return Status::OK();
}
DECLARE_SYN(mmul, matmul);
DECLARE_SYN(mMul, matmul);
DECLARE_SYN(gemm, matmul);
DECLARE_SYN(gemv, matmul);
DECLARE_SYN(dot, matmul);

DECLARE_SAMPLES(matmul) {
  return {{{noise({5, 7}), noise({7, 19})}},
          {{noise({7}), noise({2, 7, 3})}},
          {{noise({2, 1, 4, 3}), noise({3, 5, 4})}, "transpose_a=true transpose_b=true transpose_result=true"},
          {{noise({2, 3, 4}), noise({4, 5}), noise({5})}, "alpha=2 beta=3"}};
}

}  // namespace nd4j::ops
