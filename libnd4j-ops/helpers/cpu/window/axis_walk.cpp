#include "helpers/cpu/window/axis_walk.h"

#include "helpers/reference/window_rules.h"

namespace nd4j::cpu {

AxisWalk::AxisWalk(const WindowAxis& axis, Direction direction, Divisor divisor, bool tellsTapsApart)
    : axis_(axis),
      forward_(direction == Direction::forward),
      divisor_(divisor),
      interior_(axis.interior()),
      interiorFactor_(reference::averageFactor(axis, divisor, interior_.first)),
      regular_(findRegular()),
      flat_(!forward_ && !tellsTapsApart && axis.dilation == 1 && (period() >= 12 || 2 * sources() < phaseCount())),
      segments_(flat_ ? std::min(targets(), 2 * sources() + 1) : phaseCount()) {
  flat_ ? addFlatSegments() : addPhases();
}

void AxisWalk::addSegment(const Span& targets, int64_t advance) {
  const Span sources = sourcesOf(targets.first);
  segments_.data()[segmentCount_++] = {targets, sources, advance, scaleOf(targets.first)};
  mostSources_ = std::max(mostSources_, sources.count);
}

void AxisWalk::addPhases() {
  for (int64_t target = 0; target < regular_.first; ++target) addSegment({target, 1}, 0);
  for (int64_t phase = 0; phase < std::min(period(), regular_.count); ++phase) {
    const int64_t count = ceilDivide(regular_.count - phase, period());
    addSegment({regular_.first + phase, count, count > 1 ? period() : 1}, count > 1 ? advance() : 0);
  }
  for (int64_t target = regular_.first + regular_.count; target < targets(); ++target) addSegment({target, 1}, 0);
}

void AxisWalk::addFlatSegments() {
  // A cell has its neighbour's windows unless one opens or closes between them.
  const auto unclipped = [&](int64_t window) {
    if (window == sources()) return Span{targets(), 0};
    return axis_.adaptive ? axis_.cellsOf(window) : Span{axis_.cell(window, 0), axis_.kernel};
  };
  const auto endOf = [&](int64_t window) { return unclipped(window).first + unclipped(window).count; };
  int64_t opening = 0;
  int64_t closing = 0;
  for (int64_t first = 0; first < targets();) {
    while (unclipped(opening).first <= first) ++opening;
    while (endOf(closing) <= first) ++closing;
    const int64_t end = std::min({unclipped(opening).first, endOf(closing), targets()});
    addSegment({first, end - first}, 0);
    first = end;
  }
}

Span AxisWalk::findRegular() const {
  if (forward_ || interior_.count == 0) return interior_;
  // The cells that only interior windows reach.
  const int64_t first = std::max<int64_t>(axis_.cell(interior_.first - 1, axis_.kernel - 1) + 1, 0);
  const int64_t end = std::min(axis_.cell(interior_.first + interior_.count, 0), axis_.input);
  return first < end ? Span{first, end - first} : Span{};
}

Span AxisWalk::sourceRange(int64_t begin, int64_t end) const {
  int64_t lowest = sources();
  int64_t highest = -1;
  for (const Segment& whole : segments()) {
    const Segment segment = whole.clipped(begin, end);
    if (segment.targets.count <= 0 || segment.sources.count == 0) continue;
    lowest = std::min(lowest, segment.sources.first);
    highest =
        std::max(highest, segment.sources[segment.sources.count - 1] + (segment.targets.count - 1) * segment.advance);
  }
  return highest < 0 ? Span{} : Span{lowest, highest - lowest + 1};
}

double AxisWalk::factorOf(int64_t window) const {
  const bool isInterior = window >= interior_.first && window < interior_.first + interior_.count;
  return isInterior ? interiorFactor_ : reference::averageFactor(axis_, divisor_, window);
}

}  // namespace nd4j::cpu
