#include "helpers/matmul.h"

#include <algorithm>

#include "array/require.h"
#include "array/strided_loop.h"
#include "helpers/arithmetic_type.h"
#include "helpers/cpu/gemm.h"
#include "helpers/cuda/helpers.h"
#include "helpers/elementwise.h"

namespace nd4j::helpers {
namespace {

Shape batchOf(const Shape& shape) { return shape.slice(0, shape.size() - 2); }

/// A stack of matrices in a type and layout that gemm can read.
class Factor {
 public:
  Factor(const LaunchContext& launch, const NDArray& given, DataType type) : array_(&given) {
    if (given.dataType() != type || !(liesByRows() || liesByColumns())) array_ = &*staged_.emplace(launch, given, type);
  }

  const NDArray& array() const { return *array_; }
  int64_t rows() const { return array_->sizeAt(-2); }
  int64_t columns() const { return array_->sizeAt(-1); }

  Dims batchStrides(const Shape& batch) const {
    return batchOf(array_->broadcastTo(batch + Shape{rows(), columns()}).strides());
  }

  template <class T>
  cpu::GemmFactor<T> at(int64_t offset) const {
    return {array_->data<T>() + offset, liesByRows() ? pitch() : step(), !liesByRows()};
  }

 private:
  int64_t pitch() const { return array_->strides()[array_->rankOf() - 2]; }
  int64_t step() const { return array_->strides().back(); }
  bool liesByRows() const { return (columns() == 1 || step() == 1) && (rows() == 1 || pitch() >= columns()); }
  bool liesByColumns() const { return (rows() == 1 || pitch() == 1) && (columns() == 1 || step() >= rows()); }

  const NDArray* array_;
  std::optional<DenseInput> staged_;
};

/// The reference, and the only way for integers.
template <class T>
void multiplyPlainly(const cpu::Gemm<T>& product) {
  using Sum = std::conditional_t<std::is_floating_point_v<T>, double, T>;
  const auto cell = [](const cpu::GemmFactor<T>& factor, int64_t row, int64_t column) -> Sum {
    return factor.data[factor.transposed ? column * factor.pitch + row : row * factor.pitch + column];
  };
  for (int64_t row = 0; row < product.m; ++row) {
    for (int64_t column = 0; column < product.n; ++column) {
      Sum sum = 0;
      for (int64_t i = 0; i < product.k; ++i) {
        sum = applyRule(Rule::multiplyAdd, cell(product.a, row, i), cell(product.b, i, column), sum);
      }
      T& result = product.c[row * product.cPitch + column];
      result = static_cast<T>(applyRule<Sum>(Rule::multiplyAdd, sum, product.alpha, product.beta == 0 ? 0 : result));
    }
  }
}

template <class T>
void multiplyOne(const LaunchContext& launch, const cpu::Gemm<T>& product) {
  if constexpr (std::is_floating_point_v<T>) {
    if (launch.kernels != Kernels::reference) return cpu::gemm(launch, product);
  }
  multiplyPlainly(product);
}

/// Writes into a dense y, or adds to it.
void multiplyStacks(const LaunchContext& launch, const Factor& a, const Factor& b, const Shape& batch, double alpha,
                    bool accumulates, NDArray& y) {
  if (launch.onCuda()) return cuda::multiplyStacks(launch, a.array(), b.array(), batch, alpha, accumulates, y);
  const int64_t m = a.rows();
  const int64_t n = b.columns();
  const int64_t k = a.columns();
  const StridedLoop<2> loop(batch, {a.batchStrides(batch), b.batchStrides(batch)});
  const int64_t count = lengthOf(batch);
  // A few products each get all the threads; many are shared out whole.
  const bool sharesOut = count % launch.threadLimit() == 0 || count >= 4 * launch.threadLimit();
  const auto cost =
      static_cast<int64_t>(std::min(static_cast<double>(m * n) * static_cast<double>(k) / 4 + 1024, 1e18));
  dispatchArithmetic(y.dataType(), [&]<class T>() {
    launch.parallelFor(count, sharesOut ? cost : 0, [&](int64_t begin, int64_t end) {
      T* result = y.data<T>() + begin * m * n;
      loop.forEachRun(begin, end, [&](const auto& offsets, int64_t length) {
        for (int64_t i = 0; i < length; ++i, result += m * n) {
          multiplyOne<T>(launch, {m, n, k, a.at<T>(offsets[0] + i * loop.rowStride(0)),
                                  b.at<T>(offsets[1] + i * loop.rowStride(1)), result, n, convert<T>(alpha),
                                  static_cast<T>(accumulates)});
        }
      });
    });
  });
}

}  // namespace

Shape productShape(const Shape& a, const Shape& b) {
  requireShape(a.back() == b[b.size() - 2],
               "cannot multiply {} by {}: the first has {} columns, but the second has {} rows", a, b, a.back(),
               b[b.size() - 2]);
  return broadcastShape(batchOf(a), batchOf(b)) + Shape{a[a.size() - 2], b.back()};
}

void matmul(const LaunchContext& launch, const NDArray& a, const NDArray& b, const MatmulOptions& options, NDArray& y) {
  const int64_t depth = a.sizeAt(-1);
  if (a.rankOf() > 2 && b.rankOf() == 2 && a.isDense() && depth > 0) {
    return matmul(launch, a.reshape({a.lengthOf() / depth, depth}), b, options, y);  // one tall product packs b once
  }
  const DataType type = arithmeticType(y.dataType());
  DenseOutput result(launch, y, type);
  const bool accumulates = options.addend != nullptr;
  if (accumulates) elementwise(launch, Rule::multiply, {*options.addend, options.beta}, *result);
  if (depth > 0) {
    multiplyStacks(launch, Factor(launch, a, type), Factor(launch, b, type),
                   batchOf(productShape(a.shape(), b.shape())), options.alpha, accumulates, *result);
  } else if (!accumulates) {
    fillZero(launch, *result);
  }
  result.commit();
}

}  // namespace nd4j::helpers
