#pragma once

// What stands behind Nd4jAccessors, and nd4j's ways to make arrays and compute with them.

#include <concepts>
#include <vector>

#include "nd4j/compat/workspace.h"
#include "nd4j/helpers/copy.h"

namespace nd4j {

inline int64_t* shapeInfoOf(const NDArray& array) { return compat::constantShapeInfo(array.spec(), array.strides()); }
ND4J_API int64_t flatIndexOf(const NDArray& array, const Dims& coordinates);
/// One size may be -1.
ND4J_API NDArray reshapeInOrder(const NDArray& array, char order, const std::vector<int64_t>& sizes);
ND4J_API NDArray reduceWithOp(const char* op, const NDArray& x, const std::vector<int>& axes, bool keepDims);
ND4J_API NDArray applyOp(const char* op, const NDArray& x);
ND4J_API NDArray applyOp(const char* op, const NDArray& x, const NDArray& y);

/// `value` as a scalar to combine with `partner`.
template <class T>
NDArray arrayOf(T value, const NDArray& partner) {
  NDArray scalar = NDArray::uninitialized({partner.dataType(), {}});
  scalar.p(0, value);
  return scalar;
}

struct NDArrayFactory {
  static NDArray create(char order, const std::vector<int64_t>& shape, DataType type, LaunchContext* = nullptr) {
    return {order, shape, type};
  }
  template <class T>
  static NDArray create(char order, const std::vector<int64_t>& shape, LaunchContext* = nullptr) {
    return {order, shape, kDataTypeOf<T>};
  }
  /// The values are in the order of memory.
  template <class T>
  static NDArray create(char order, const std::vector<int64_t>& shape, const std::vector<T>& values,
                        LaunchContext* = nullptr) {
    return NDArray::of<T>({std::ssize(values)}, values).reshape(order, shape);
  }
  template <class T>
  static NDArray create(T value, LaunchContext* = nullptr) {
    return NDArray::scalar(value);
  }
  template <class T>
  static NDArray create(DataType type, T value, LaunchContext* = nullptr) {
    return arrayOf(value, NDArray::withoutData({type, {}}));
  }
};

template <class T>
concept Number = std::integral<T> || std::floating_point<T>;

#define ND4J_ARRAY_OPERATOR(SIGN, OP)                                                            \
  inline NDArray operator SIGN(const NDArray& x, const NDArray& y) { return applyOp(OP, x, y); } \
  NDArray operator SIGN(const NDArray& x, Number auto y) { return x SIGN arrayOf(y, x); }        \
  NDArray operator SIGN(Number auto x, const NDArray& y) { return arrayOf(x, y) SIGN y; }        \
  inline void operator SIGN##=(NDArray& x, const NDArray& y) { x.assign(x SIGN y); }             \
  void operator SIGN##=(NDArray& x, Number auto y) { x.assign(x SIGN y); }
ND4J_ARRAY_OPERATOR(+, "add")
ND4J_ARRAY_OPERATOR(-, "subtract")
ND4J_ARRAY_OPERATOR(*, "multiply")
ND4J_ARRAY_OPERATOR(/, "divide")
#undef ND4J_ARRAY_OPERATOR
inline NDArray operator-(const NDArray& x) { return applyOp("neg", x); }

// nd4j's enumerators, as the names of the ops that do the work.
// NOLINTBEGIN(readability-identifier-naming)
namespace reduce {
inline constexpr const char *Sum = "reduce_sum", *Mean = "reduce_mean", *Max = "reduce_max", *Min = "reduce_min",
                            *Prod = "reduce_prod", *Norm1 = "reduce_norm1", *Norm2 = "reduce_norm2",
                            *NormMax = "reduce_norm_max", *SquaredNorm = "reduce_sqnorm";
}
namespace transform {
inline constexpr const char *Abs = "abs", *Sign = "sign", *Neg = "neg", *Square = "square", *Cube = "cube",
                            *Sqrt = "sqrt", *RSqrt = "rsqrt", *Reciprocal = "reciprocal", *Exp = "exp", *Log = "log",
                            *Tanh = "tanh", *Sigmoid = "sigmoid", *SoftPlus = "softplus", *Floor = "Floor",
                            *Ceiling = "ceil", *Round = "round", *Identity = "identity";
}
namespace pairwise {
inline constexpr const char *Add = "add", *Subtract = "subtract", *Multiply = "multiply", *Divide = "divide",
                            *ReverseSubtract = "reversesubtract", *ReverseDivide = "reversedivide", *Pow = "Pow",
                            *MaxPairwise = "maximum", *MinPairwise = "minimum";
}
// NOLINTEND(readability-identifier-naming)
namespace scalar = pairwise;

namespace ops::helpers {

using namespace nd4j::helpers;

/// `image` is [N, C, H, W], and `columns` is [N, C, kH, kW, oH, oW].
ND4J_API void im2col(const LaunchContext& launch, const NDArray& image, NDArray& columns, int kH, int kW, int sH,
                     int sW, int pH, int pW, int dH, int dW, const NDArray& fill);
ND4J_API void col2im(const LaunchContext& launch, const NDArray& columns, NDArray& image, int sH, int sW, int pH,
                     int pW, int height, int width, int dH, int dW);

}  // namespace ops::helpers
}  // namespace nd4j
