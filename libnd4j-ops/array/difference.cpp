#include "array/difference.h"

#include <cmath>

#include "array/require.h"

namespace nd4j {

std::string difference(const NDArray& got, const NDArray& want, double tolerance) {
  if (got.spec() != want.spec()) return fmt::format("got {}, wanted {}", got.spec(), want.spec());
  if (got.isDense() && want.isDense() && std::equal(got.bytes(), got.bytes() + got.byteSize(), want.bytes())) return {};
  const NDArray gotValues = got.cast(DataType::DOUBLE);
  const NDArray wantValues = want.cast(DataType::DOUBLE);
  const double* const g = gotValues.data<double>();
  const double* const w = wantValues.data<double>();
  const int64_t length = want.lengthOf();
  double largest = 0;
  for (int64_t i = 0; i < length; ++i) largest = std::isfinite(w[i]) ? std::max(largest, std::abs(w[i])) : largest;
  const bool exact = kIntegers.contains(want.dataType());
  for (int64_t i = 0; i < length; ++i) {
    const bool same =
        exact ? g[i] == w[i] && (largest < 0x1p53 || got.e<int64_t>(i) == want.e<int64_t>(i))
              : g[i] == w[i] || std::abs(g[i] - w[i]) <= tolerance * largest || (std::isnan(g[i]) && std::isnan(w[i]));
    if (!same) {
      return fmt::format("element {} of {} is {}, wanted {}", coordinatesOf(i, want.shape()), want.spec(), g[i], w[i]);
    }
  }
  return {};
}

double roundingTolerance(DataType type) {
  switch (type) {
    case DataType::DOUBLE:
      return 1e-11;
    case DataType::FLOAT32:
      return 5e-5;
    case DataType::HALF:
      return 2e-3;
    case DataType::BFLOAT16:
      return 1.6e-2;
    default:
      return 0;
  }
}

Dims coordinatesOf(int64_t index, const Shape& shape) {
  Dims coordinates = shape;
  for (int axis = shape.size() - 1; axis >= 0; --axis) {
    coordinates[axis] = index % shape[axis];
    index /= shape[axis];
  }
  return coordinates;
}

}  // namespace nd4j
