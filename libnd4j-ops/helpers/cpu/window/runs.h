#pragma once

// The work order that every walker takes: a list of taps, and the evenly spaced runs of targets to apply it to.

#include <span>

#include "helpers/cpu/window/axis_walk.h"

namespace nd4j::cpu {

/// One source of a target, relative to the run's own source.
template <class T>
struct Tap {
  int64_t offset = 0;  ///< In elements.
  int64_t cell = 0;    ///< The same in cells, for the indices of maxima.
  T weight = 1;
};

template <class T>
using Taps = std::span<const Tap<T>>;

/// The single tap of a pass that has no outer axis to reduce.
template <class T>
inline constexpr std::array<Tap<T>, 1> kOwnRow{};

/// A place in the source and target arrays, or the distance between two places.
struct Place {
  int64_t source = 0;
  int64_t target = 0;
  int64_t cell = 0;  ///< The source's position in its plane.

  constexpr Place operator+(const Place& other) const {
    return {source + other.source, target + other.target, cell + other.cell};
  }
  constexpr Place operator*(int64_t times) const { return {source * times, target * times, cell * times}; }
};

struct Repeat {
  int64_t count = 1;
  Place step{};
};

/// `outer.count` times `inner.count` runs of `length` contiguous targets.
struct Runs {
  Place first;
  int64_t length;
  Repeat inner{};
  Repeat outer{};
  double scale = 1;
};

/// What one step along an axis is worth.
struct Pitch {
  int64_t source;
  int64_t target;
  int64_t cell = 0;
  /// For folding columns, where each tap of the kernel has a plane of its own.
  int64_t tap = 0;
};

/// Writes the combination of each of `outer` with each source of `target` to `into`, in row-major order.
template <class T>
Taps<T> extendTaps(Taps<T> outer, const AxisWalk& walk, int64_t target, const Span& sources, const Pitch& pitch,
                   Tap<T>* into) {
  Tap<T>* next = into;
  for (const Tap<T>& base : outer) {
    for (int64_t j = 0; j < sources.count; ++j) {
      const int64_t source = sources[j];
      const int64_t tapOffset = pitch.tap == 0 ? 0 : walk.axis().tapAt(source, target) * pitch.tap;
      *next++ = {base.offset + source * pitch.source + tapOffset, base.cell + source * pitch.cell,
                 base.weight * static_cast<T>(walk.weightOf(source))};
    }
  }
  return {into, next};
}

/// Walks the targets [begin, end) of an axis: calls `walker(taps, runs)` for each segment, with `base` as position 0
/// of the axis and the segment's targets as the inner repeat. `room` holds the taps.
template <class T, class Walker>
void sweep(const AxisWalk& walk, int64_t begin, int64_t end, const Pitch& pitch, Taps<T> outer, const Runs& base,
           Tap<T>* room, const Walker& walker) {
  for (const Segment& whole : walk.segments()) {
    const Segment segment = whole.clipped(begin, end);
    const Span& targets = segment.targets;
    if (targets.count <= 0) continue;
    Runs runs = base;
    runs.first.target += targets.first * pitch.target;

    runs.inner = {targets.count,
                  {segment.advance * pitch.source, targets.step * pitch.target, segment.advance * pitch.cell}};
    runs.scale *= segment.scale;
    walker(extendTaps(outer, walk, targets.first, segment.sources, pitch, room), runs);
  }
}

}  // namespace nd4j::cpu
