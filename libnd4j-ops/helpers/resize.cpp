#include "helpers/resize.h"

#include <algorithm>
#include <cmath>

#include "helpers/axis_split.h"
#include "helpers/cuda/helpers.h"
#include "helpers/gather.h"
#include "helpers/resize_rules.h"
#include "helpers/row_pieces.h"
#include "nd4j/helpers/copy.h"

namespace nd4j::helpers {
namespace {

/// The resampling of one axis.
struct Sampler {
  const Resizing& resizing;
  int axis;
  int64_t input;
  int64_t output;

  double scale() const { return resizing.scales[axis]; }

  double positionOf(int64_t cell) const { return std::clamp<double>(unboundedPositionOf(cell), 0, input - 1); }

  double unboundedPositionOf(double cell) const {
    using enum ResizeCoordinates;
    const double centred = (cell + 0.5) / scale() - 0.5;
    switch (resizing.coordinates) {
      case half_pixel_symmetric:
        return centred + (input - output / scale()) / 2;
      case pytorch_half_pixel:
        return output > 1 ? centred : 0;
      case align_corners:
        return output > 1 ? cell * (input - 1) / (output - 1) : 0;
      case asymmetric:
        return cell / scale();
      case tf_half_pixel_for_nn:
        return centred + 0.5;
      default:
        return centred;
    }
  }

  int64_t nearestTo(int64_t cell) const {
    // A position that is a whole or a half in exact arithmetic must round as one.
    constexpr double kSlack = 1e-6;
    const double position = positionOf(cell);
    const auto down = [&](double shift) { return static_cast<int64_t>(std::floor(position + shift + kSlack)); };
    const auto up = [&](double shift) { return static_cast<int64_t>(std::ceil(position + shift - kSlack)); };
    switch (resizing.rounding) {
      case ResizeRounding::round_prefer_floor:
        return up(-0.5);
      case ResizeRounding::round_prefer_ceil:
        return down(0.5);
      case ResizeRounding::legacy:
        return scale() < 1 ? up(0) : down(0);
      default:
        return resizing.rounding == ResizeRounding::floor ? down(0) : up(0);
    }
  }

  bool changesNothing() const {
    for (int64_t cell = 0; cell < output && input == output; ++cell) {
      if (resizing.mode == ResizeMode::nearest ? nearestTo(cell) != cell : positionOf(cell) != cell) return false;
    }
    return input == output;
  }
};

void pickNearest(const LaunchContext& launch, const Sampler& sampler, const NDArray& x, NDArray& y) {
  Temporary cells({DataType::INT64, {sampler.output}});
  for (int64_t cell = 0; cell < sampler.output; ++cell) cells->data<int64_t>()[cell] = sampler.nearestTo(cell);
  gather(launch, x, sampler.axis, *cells, y);
}

template <class T>
void blendSlices(std::span<const Blend<T>> blends, const T* x, int64_t inner, T* __restrict y) {
  if (inner == 1) {
    for (const Blend<T> blend : blends) *y++ = blend.of(x, 1);
    return;
  }
  for (const Blend<T> blend : blends) {
    for (int64_t at = 0; at < inner; ++at) *y++ = blend.of(x + at, inner);
  }
}

template <class T>
void interpolate(const LaunchContext& launch, const Sampler& sampler, const NDArray& x, NDArray& y) {
  const Scratch<Blend<T>> room(sampler.output);
  const std::span<const Blend<T>> blends(room.data(), sampler.output);
  for (int64_t cell = 0; cell < sampler.output; ++cell) {
    const double position = sampler.positionOf(cell);
    room[cell] = {static_cast<int64_t>(position), static_cast<T>(position - std::floor(position))};
  }
  const DenseInput source(launch, x, kDataTypeOf<T>);
  DenseOutput target(launch, y, kDataTypeOf<T>);
  const AxisSplit split(x.shape(), sampler.axis);
  if (launch.onCuda()) {
    cuda::interpolate(launch, *source, split, blends, *target);
  } else {
    forEachPieceOfRow(
        launch, split.outer, sampler.output, 3 * split.inner * sizeof(T),
        [&, from = source->data<T>(), to = target->data<T>()](int64_t outer, int64_t first, int64_t count) {
          blendSlices(blends.subspan(first, count), from + outer * split.length * split.inner, split.inner,
                      to + (outer * sampler.output + first) * split.inner);
        });
  }
  target.commit();
}

void resample(const LaunchContext& launch, const Sampler& sampler, const NDArray& x, NDArray& y) {
  if (sampler.resizing.mode == ResizeMode::nearest) return pickNearest(launch, sampler, x, y);
  if (computeType(x.dataType()) == DataType::DOUBLE) return interpolate<double>(launch, sampler, x, y);
  interpolate<float>(launch, sampler, x, y);
}

void resampleAxes(const LaunchContext& launch, const Resizing& resizing, const Dims& axes, const NDArray& x,
                  NDArray& y) {
  const int axis = axes[0];
  const Sampler sampler{resizing, axis, x.shape()[axis], y.shape()[axis]};
  if (axes.size() == 1) return resample(launch, sampler, x, y);
  ArraySpec spec{resizing.mode == ResizeMode::nearest ? x.dataType() : computeType(x.dataType()), x.shape()};
  spec.shape[axis] = sampler.output;
  Temporary partial(launch, spec);
  resample(launch, sampler, x, *partial);
  resampleAxes(launch, resizing, axes.slice(1, axes.size()), *partial, y);
}

}  // namespace

void resize(const LaunchContext& launch, const Resizing& resizing, const NDArray& x, NDArray& y) {
  // Shrinking goes first, so that nothing in between is larger than both x and y. The inner axes have the shortest
  // runs, so they take their turn while the array is smallest.
  Dims shrinking;
  Dims growing;
  for (int axis = 0; axis < x.rankOf(); ++axis) {
    const Sampler sampler{resizing, axis, x.shape()[axis], y.shape()[axis]};
    if (sampler.output < sampler.input) {
      shrinking.push_back(axis);
    } else if (!sampler.changesNothing()) {
      growing = Dims{axis} + growing;
    }
  }
  if (shrinking.empty() && growing.empty()) return copy(launch, x, y);
  resampleAxes(launch, resizing, shrinking + growing, x, y);
}

}  // namespace nd4j::helpers
