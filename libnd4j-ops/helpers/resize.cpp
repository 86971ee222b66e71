#include "helpers/resize.h"

#include <algorithm>
#include <cmath>

#include "helpers/axis_split.h"
#include "helpers/gather.h"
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
void interpolate(const LaunchContext& launch, const Sampler& sampler, const NDArray& x, NDArray& y) {
  struct Blend {
    int64_t cell;
    T share;  ///< Of the next cell.
  };
  const int64_t count = sampler.output;
  const Scratch<Blend> blends = launch.scratch<Blend>(count);
  for (int64_t cell = 0; cell < count; ++cell) {
    const double position = sampler.positionOf(cell);
    blends[cell] = {static_cast<int64_t>(position), static_cast<T>(position - std::floor(position))};
  }
  const DenseInput source(launch, x, kDataTypeOf<T>);
  DenseOutput target(launch, y, kDataTypeOf<T>);
  const AxisSplit split(x.shape(), sampler.axis);
  const int64_t inner = split.inner;
  const T* const from = source->data<T>();
  T* const to = target->data<T>();
  launch.parallelFor(split.outer * count, 3 * inner * sizeof(T), [&](int64_t begin, int64_t end) {
    for (int64_t outer = begin / count; outer * count < end; ++outer) {
      for (int64_t row = std::max(begin, outer * count); row < std::min(end, (outer + 1) * count); ++row) {
        const auto [cell, share] = blends[row - outer * count];
        const T* const first = from + (outer * split.length + cell) * inner;
        T* const result = to + row * inner;
        if (share == 0) {  // there may be no next cell, and an infinity in it must not count
          std::copy_n(first, inner, result);
          continue;
        }
        for (int64_t at = 0; at < inner; ++at) result[at] = (1 - share) * first[at] + share * first[at + inner];
      }
    }
  });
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
  Temporary partial(spec);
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
