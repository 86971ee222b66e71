#pragma once

#include <span>

#include "nd4j/helpers/launch_context.h"
#include "nd4j/helpers/pooling.h"

namespace nd4j::cpu {

/// Every window kernel gathers: each target is computed from a few sources and stored once. Forward, a window gathers
/// its cells; backward, a cell gathers the windows over it.
enum class Direction : std::uint8_t { forward, backward };

/// Evenly spaced targets that gather alike: each one's sources lie `advance` past those of the one before.
struct Segment {
  Span targets;
  Span sources;  ///< Of the first target.
  int64_t advance;
  double scale;

  /// Only the targets in [begin, end).
  Segment clipped(int64_t begin, int64_t end) const {
    const int64_t dropped = begin > targets.first ? ceilDivide(begin - targets.first, targets.step) : 0;
    const int64_t kept =
        end > targets[targets.count - 1] ? targets.count : ceilDivide(end - targets.first, targets.step);
    Segment part = *this;
    part.targets = {targets[dropped], kept - dropped, targets.step};
    part.sources.first += dropped * advance;
    return part;
  }
};

/// One axis of a window, as a kernel walks it in one direction.
class AxisWalk {
 public:
  /// Going backward over large strides, neighbours with the same windows make one segment, unless `tellsTapsApart`.
  AxisWalk(const WindowAxis& axis, Direction direction, Divisor divisor, bool tellsTapsApart = false);

  const WindowAxis& axis() const { return axis_; }
  bool isForward() const { return forward_; }
  int64_t sources() const { return forward_ ? axis_.input : axis_.output; }
  int64_t targets() const { return forward_ ? axis_.output : axis_.input; }
  bool isIdentity() const { return axis_.isIdentity(); }

  Span sourcesOf(int64_t target) const { return forward_ ? axis_.cellsOf(target) : axis_.windowsOver(target); }
  /// The sources of all the targets in [begin, end) lie in this range.
  Span sourceRange(int64_t begin, int64_t end) const;
  /// The most sources that a target has.
  int64_t mostSources() const { return mostSources_; }
  /// Bounds `skipped + count` of every target's sources.
  int64_t slots() const {
    return axis_.adaptive ? mostSources_ : forward_ ? axis_.kernel : ceilDivide(axis_.reach(), axis_.stride);
  }

  /// An average scales its targets going forward, and weighs its sources going backward.
  double scaleOf(int64_t target) const { return forward_ ? factorOf(target) : 1; }
  double weightOf(int64_t source) const { return forward_ ? 1 : factorOf(source); }

  /// The targets far enough from the borders that every `period()` of them repeat, `advance()` sources on.
  Span regular() const { return regular_; }
  int64_t period() const { return forward_ ? 1 : axis_.stride; }
  int64_t advance() const { return forward_ ? axis_.stride : 1; }

  /// Whether all the targets of a segment have the same sources.
  bool hasFlatSegments() const { return flat_; }
  /// Covers each target once.
  std::span<const Segment> segments() const { return {segments_.data(), segmentCount_}; }

 private:
  Span findRegular() const;
  int64_t phaseCount() const { return targets() - regular_.count + std::min(period(), regular_.count); }
  void addSegment(const Span& targets, int64_t advance);
  void addPhases();
  void addFlatSegments();
  double factorOf(int64_t window) const;

  WindowAxis axis_;
  bool forward_;
  Divisor divisor_;
  Span interior_;
  double interiorFactor_;
  Span regular_;
  bool flat_;
  std::size_t segmentCount_ = 0;
  Scratch<Segment> segments_;
  int64_t mostSources_ = 1;
};

}  // namespace nd4j::cpu
