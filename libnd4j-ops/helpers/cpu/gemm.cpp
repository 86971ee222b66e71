#include "helpers/cpu/gemm.h"

#include <cblas.h>
#include <omp.h>

#include <algorithm>
#include <limits>

#include "array/memory.h"
#include "array/require.h"
#include "helpers/cpu/conv/algorithms.h"
#include "helpers/cpu/conv/panel_product.h"
#include "nd4j/helpers/window.h"

namespace nd4j::cpu {
namespace {

/// Holds OpenBLAS to the calling thread for the length of a scope.
class SerialBlas {
 public:
  SerialBlas() {
    // OpenBLAS maps a buffer of up to this size for each thread, and retries for ever if it cannot.
    requireAddressSpace((std::size_t{130} << 20U) * omp_get_num_threads());
    // The OpenMP build obeys the calling thread's limit. The pthread build has only one for the whole process.
    [[maybe_unused]] static const bool kOwnPoolStopped = [] {
      if (openblas_get_parallel() == OPENBLAS_THREAD) openblas_set_num_threads(1);
      return true;
    }();
    omp_set_num_threads(1);
  }
  ~SerialBlas() { omp_set_num_threads(limit_); }
  SerialBlas(const SerialBlas&) = delete;
  SerialBlas& operator=(const SerialBlas&) = delete;

 private:
  int limit_ = omp_get_max_threads();
};

template <class T>
struct Blas;
template <>
struct Blas<float> {
  static constexpr auto kGemm = cblas_sgemm;
  static constexpr auto kGemv = cblas_sgemv;
};
template <>
struct Blas<double> {
  static constexpr auto kGemm = cblas_dgemm;
  static constexpr auto kGemv = cblas_dgemv;
};

blasint blasSize(int64_t size) {
  require(size <= std::numeric_limits<blasint>::max(), ErrorCode::unsupported,
          "BLAS takes sizes and strides up to {}, but this product has one of {}", std::numeric_limits<blasint>::max(),
          size);
  return static_cast<blasint>(size);
}

/// A single row may have any pitch, but BLAS prints a complaint about one that is less than a row's length.
blasint blasPitch(int64_t pitch, int64_t rows, int64_t columns) {
  requireArgument(rows == 1 || pitch >= columns, "rows of {} elements cannot be {} apart", columns, pitch);
  return blasSize(rows == 1 ? columns : pitch);
}

/// A rows-by-columns factor as BLAS sees it in memory.
struct Stored {
  template <class T>
  Stored(const GemmFactor<T>& factor, int64_t factorRows, int64_t factorColumns)
      : transpose(factor.transposed ? CblasTrans : CblasNoTrans),
        rows(blasSize(factor.transposed ? factorColumns : factorRows)),
        columns(blasSize(factor.transposed ? factorRows : factorColumns)),
        pitch(blasPitch(factor.pitch, rows, columns)) {}

  /// The step between the elements of a factor that is one row or one column.
  blasint vectorStep() const { return rows == 1 ? 1 : pitch; }

  CBLAS_TRANSPOSE transpose;
  blasint rows;
  blasint columns;
  blasint pitch;
};

template <class T>
void scaleResult(const Gemm<T>& product) {
  for (int64_t row = 0; row < product.m; ++row) {
    T* const cells = product.c + row * product.cPitch;
    std::transform(cells, cells + product.n, cells,
                   [&](T cell) { return product.beta == 0 ? 0 : product.beta * cell; });
  }
}

/// How a product is cut up for threads. BLAS rounds differently on different shapes, so only the sizes decide.
struct Tiling {
  Tiling(int64_t m, int64_t n, int64_t depth) : rows(m), columns(n), k(depth) {
    // Each tile packs its factors anew, so only the first few cuts may make short sides.
    constexpr int64_t kFewTiles = 4;
    constexpr int64_t kLongSide = 512;
    constexpr int64_t kSideUnit = 16;
    constexpr int64_t kLeastCostToCut = 256 << 10;
    for (int64_t tiles = 1; cost() >= kLeastCostToCut; tiles *= 2) {
      int64_t& side = rows > columns ? rows : columns;
      if (side <= (tiles < kFewTiles ? 2 * kSideUnit : kLongSide)) break;
      side = ceilDivide(side, 2 * kSideUnit) * kSideUnit;
    }
  }

  /// A tile's time, in the bytes that could be moved meanwhile.
  int64_t cost() const {
    const auto perStep = static_cast<double>(rows) * static_cast<double>(columns) / 4 + 4.0 * (rows + columns);
    return static_cast<int64_t>(std::min(perStep * static_cast<double>(k), 1e18));
  }

  int64_t rows;
  int64_t columns;
  int64_t k;
};

/// The convolutions' kernel reads `a` where it lies, so small products are done before BLAS has packed them.
/// Returns false for the others.
bool multiplyByPanels(const Gemm<float>& product) {
  constexpr int64_t kMostRows = 128;
  const auto& [m, n, k, a, b, c, cPitch, alpha, beta] = product;
  const bool isSmall = m > 1 && m <= kMostRows && k <= 256 && n <= 1024;
  if (!isSmall || a.transposed || b.transposed || alpha != 1 || (beta != 0 && beta != 1)) return false;
  const int64_t width = vectorUnit().panel;
  const Scratch<float> panel(k * width);
  std::array<PanelProduct::Row, kMostRows> rows;
  for (int64_t row = 0; row < m; ++row) rows[row] = {row * a.pitch, row * cPitch, 0};
  const PanelProduct::Piece piece{0, k};
  for (int64_t column = 0; column < n; column += width) {
    const int64_t channels = std::min(width, n - column);
    copyIntoPanel(b.data + column, b.pitch, k, channels, panel.data());
    multiplyPanel({.rows = std::span(rows).first(m),
                   .pieces = {&piece, 1},
                   .depth = k,
                   .channels = channels,
                   .source = a.data,
                   .weights = panel.data(),
                   .target = c + column,
                   .resumes = beta == 1});
  }
  return true;
}

}  // namespace

template <class T>
void gemm(const Gemm<T>& product) {
  const auto& [m, n, k, a, b, c, cPitch, alpha, beta] = product;
  if (m == 0 || n == 0) return;
  if (k == 0) return scaleResult(product);
  const Stored left(a, m, k);
  const Stored right(b, k, n);
  const blasint resultPitch = blasPitch(cPitch, m, n);
  if constexpr (std::is_same_v<T, float>) {
    if (multiplyByPanels(product)) return;
  }
  const SerialBlas serial;
  if (m > 1 && n > 1) {
    return Blas<T>::kGemm(CblasRowMajor, left.transpose, right.transpose, blasSize(m), blasSize(n), blasSize(k), alpha,
                          a.data, left.pitch, b.data, right.pitch, beta, c, resultPitch);
  }
  scaleResult(product);  // some releases' gemv multiplies by a beta of 0, which keeps a stale NaN
  if (m == 1) {
    Blas<T>::kGemv(CblasRowMajor, b.transposed ? CblasNoTrans : CblasTrans, right.rows, right.columns, alpha, b.data,
                   right.pitch, a.data, left.vectorStep(), 1, c, 1);
  } else {
    Blas<T>::kGemv(CblasRowMajor, left.transpose, left.rows, left.columns, alpha, a.data, left.pitch, b.data,
                   right.vectorStep(), 1, c, resultPitch);
  }
}

template <class T>
void gemm(const LaunchContext& launch, const Gemm<T>& product) {
  if (product.m == 0 || product.n == 0) return;
  const Tiling tiling(product.m, product.n, product.k);
  const int64_t across = ceilDivide(product.n, tiling.columns);
  launch.parallelFor(ceilDivide(product.m, tiling.rows) * across, tiling.cost(), [&](int64_t begin, int64_t end) {
    for (int64_t index = begin; index < end; ++index) {
      const int64_t row = index / across * tiling.rows;
      const int64_t column = index % across * tiling.columns;
      Gemm<T> tile = product;
      tile.m = std::min(tiling.rows, product.m - row);
      tile.n = std::min(tiling.columns, product.n - column);
      tile.a.data += product.a.transposed ? row : row * product.a.pitch;
      tile.b.data += product.b.transposed ? column * product.b.pitch : column;
      tile.c += row * product.cPitch + column;
      gemm(tile);
    }
  });
}

template void gemm(const Gemm<float>&);
template void gemm(const Gemm<double>&);
template void gemm(const LaunchContext&, const Gemm<float>&);
template void gemm(const LaunchContext&, const Gemm<double>&);

}  // namespace nd4j::cpu
