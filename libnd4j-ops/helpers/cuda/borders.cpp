// The helpers that copy cells and fill in around them: padding, and images as columns.

#include "helpers/cuda/helpers.h"
#include "helpers/cuda/launch.h"

namespace nd4j::cuda {
namespace {

using helpers::DenseInput;
using helpers::DenseOutput;

/// The same padding with one axis for each run of unpadded ones, and at least one axis.
Padding merged(const Padding& padding) {
  Padding result{padding.mode, 0, {}};
  for (const PadAxis& axis : std::span(padding.axes).first(padding.rank)) {
    if (result.rank > 0 && axis.isIdentity() && result.axes[result.rank - 1].isIdentity()) {
      result.axes[result.rank - 1].input *= axis.input;
    } else {
      result.axes[result.rank++] = axis;
    }
  }
  result.rank = std::max(result.rank, 1);
  return result;
}

std::array<Divider, kMaxRank> dividersOf(const Shape& shape) {
  std::array<Divider, kMaxRank> dividers;
  std::ranges::copy(shape, dividers.begin());
  return dividers;
}

/// A unit that is filled with the element of a host scalar.
template <class Unit>
Unit repeated(const NDArray& scalar) {
  std::array<std::byte, sizeof(Unit)> bytes{};
  for (std::size_t index = 0; index < bytes.size(); ++index) bytes[index] = scalar.bytes()[index % scalar.byteSize()];
  return std::bit_cast<Unit>(bytes);
}

}  // namespace

void pad(const LaunchContext& launch, const Padding& padding, const NDArray& x, const NDArray& constant, NDArray& y) {
  Padding units = merged(padding);
  PadAxis& row = units.axes[units.rank - 1];
  const int64_t size = sizeOf(x.dataType());
  const int64_t unit = row.isIdentity() ? alignmentOf({&x, &y}, row.input * size) : size;
  row.input /= unit / size;

  constexpr int64_t kUnitsPerThread = 4;
  constexpr int64_t kFewestThreads = 16;  // in a row, so that their accesses still coalesce
  Shape grid = units.outputShape();
  grid.back() = std::max(std::min(row.output(), kFewestThreads), ceilDivide(row.output(), kUnitsPerThread));
  dispatchUnit(unit, [&]<class Unit>() {
    run(launch, lengthOf(grid),
        Pad<Unit>{units, dividersOf(grid), repeated<Unit>(constant), unitsOf<Unit>(x), unitsOf<Unit>(y)});
  });
}

void padBackward(const LaunchContext& launch, const Padding& padding, const NDArray& dy, NDArray& dx) {
  if (dy.isEmpty()) return helpers::fillZero(launch, dx);
  const DenseInput gradient(launch, dy, comparedType(dy.dataType()));
  DenseOutput result(launch, dx, gradient->dataType());
  const Padding axes = merged(padding);
  dispatchFloat(gradient->dataType(), [&]<class T>() {
    run(launch, dx.lengthOf(),
        PadGradient<T>{axes, dividersOf(axes.inputShape()), unitsOf<T>(*gradient), unitsOf<T>(*result)});
  });
  result.commit();
}

void unfold(const LaunchContext& launch, const Window& window, const NDArray& image, NDArray& columns, double fill) {
  const DenseInput input(launch, image);
  DenseOutput output(launch, columns, image.dataType());
  const NDArray filler = NDArray::scalar(fill).cast(image.dataType());
  const auto grid = WindowGrid::overOutput(window);
  dispatchBits(image.dataType(), [&]<class Bits>() {
    run(launch, grid.threads,
        Unfold<Bits>{grid, window.taps(), repeated<Bits>(filler), unitsOf<Bits>(*input), unitsOf<Bits>(*output)});
  });
  output.commit();
}

void fold(const LaunchContext& launch, const Window& window, const NDArray& columns, NDArray& image) {
  const DataType type = kFloats.contains(columns.dataType()) ? columns.dataType() : DataType::DOUBLE;
  const DenseInput input(launch, columns, type);
  DenseOutput output(launch, image, type);
  const auto grid = WindowGrid::overInput(window);
  dispatchFloat(type, [&]<class T>() {
    run(launch, grid.threads, FoldColumns<T>{grid, window.taps(), unitsOf<T>(*input), unitsOf<T>(*output)});
  });
  output.commit();
}

}  // namespace nd4j::cuda
