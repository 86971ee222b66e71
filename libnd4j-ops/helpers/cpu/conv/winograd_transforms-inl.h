// Winograd's F(4, 3) and F(2, 5) at the points 0, a, -a, b, -b and infinity, with a = 1 / sqrt(2) and b = sqrt(2),
// which have half the rounding error of the textbook's 1 and 2. Each vector holds one value of many channels.
#if defined(ND4J_WINOGRAD_TRANSFORMS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ND4J_WINOGRAD_TRANSFORMS_INL_H
#undef ND4J_WINOGRAD_TRANSFORMS_INL_H
#else
#define ND4J_WINOGRAD_TRANSFORMS_INL_H
#endif

#include <numbers>

#include "helpers/cpu/simd/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nd4j::cpu::HWY_NAMESPACE {

template <int kCount>
using Line = std::array<Vec<float>, kCount>;

inline constexpr float kPointB = std::numbers::sqrt2_v<float>;
inline constexpr float kPointA = kPointB / 2;

/// factor * x + y.
HWY_INLINE Vec<float> scaledPlus(float factor, Vec<float> x, Vec<float> y) { return hn::MulAdd(splat(factor), x, y); }

struct InputTransform {
  HWY_INLINE Line<6> operator()(const Line<6>& d) const {
    const Vec<float> evenA = scaledPlus(-2, d[2], d[4]);
    const Vec<float> oddA = scaledPlus(-2, d[1], d[3]);
    const Vec<float> evenB = scaledPlus(-0.5F, d[2], d[4]);
    const Vec<float> oddB = scaledPlus(-0.5F, d[1], d[3]);
    return {scaledPlus(-2.5F, d[2], hn::Add(d[0], d[4])),
            scaledPlus(kPointA, oddA, evenA),
            scaledPlus(-kPointA, oddA, evenA),
            scaledPlus(kPointB, oddB, evenB),
            scaledPlus(-kPointB, oddB, evenB),
            scaledPlus(-2.5F, d[3], hn::Add(d[1], d[5]))};
  }
};

/// The kernel as a polynomial at each point, over the product of that point's distances from the others.
template <int kTaps>
struct KernelTransform {
  HWY_INLINE Line<6> operator()(const Line<kTaps>& g) const {
    return {g[0], at(g, kPointA, -1.5F), at(g, -kPointA, -1.5F), at(g, kPointB, 6), at(g, -kPointB, 6), g.back()};
  }

  static HWY_INLINE Vec<float> at(const Line<kTaps>& g, float point, float distances) {
    Vec<float> value = g.back();
    for (int tap = kTaps - 2; tap >= 0; --tap) value = scaledPlus(point, value, g[tap]);
    return hn::Mul(value, splat(1 / distances));
  }
};

template <int kOutputs>
struct OutputTransform {
  HWY_INLINE Line<kOutputs> operator()(const Line<6>& m) const {
    const Vec<float> sumA = hn::Add(m[1], m[2]);
    const Vec<float> gapA = hn::Sub(m[1], m[2]);
    const Vec<float> sumB = hn::Add(m[3], m[4]);
    const Vec<float> gapB = hn::Sub(m[3], m[4]);
    const Vec<float> first = hn::Add(m[0], hn::Add(sumA, sumB));
    if constexpr (kOutputs == 2) {
      return {first, scaledPlus(kPointA, gapA, scaledPlus(kPointB, gapB, m[5]))};
    } else {
      return {first, scaledPlus(kPointA, gapA, hn::Mul(gapB, splat(kPointB))),
              scaledPlus(0.5F, sumA, hn::Add(sumB, sumB)),
              scaledPlus(kPointA / 2, gapA, scaledPlus(2 * kPointB, gapB, m[5]))};
    }
  }
};

/// Applies a transform to the rows and columns of the square `read(row, column)`, and calls `write(row, column,
/// value)`.
template <int kIn, int kOut, class Transform, class Read, class Write>
HWY_INLINE void transformSquare(const Transform& transform, const Read& read, const Write& write) {
  std::array<Line<kOut>, kIn> rows;
#pragma GCC unroll 6
  for (int row = 0; row < kIn; ++row) {
    Line<kIn> line;
#pragma GCC unroll 6
    for (int column = 0; column < kIn; ++column) line[column] = loadedOnce(read(row, column));
    rows[row] = transform(line);
  }
#pragma GCC unroll 6
  for (int column = 0; column < kOut; ++column) {
    Line<kIn> line;
#pragma GCC unroll 6
    for (int row = 0; row < kIn; ++row) line[row] = rows[row][column];
    const Line<kOut> result = transform(line);
#pragma GCC unroll 6
    for (int row = 0; row < kOut; ++row) write(row, column, result[row]);
  }
}

}  // namespace nd4j::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
