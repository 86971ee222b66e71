#include "helpers/cpu/window/axis_walk.h"

#include "helpers/reference/window_rules.h"

namespace nd4j::cpu {

AxisWalk::AxisWalk(const WindowAxis& axis, Direction direction, Divisor divisor)
    : axis_(axis),
      forward_(direction == Direction::forward),
      divisor_(divisor),
      interior_(axis.interior()),
      interiorFactor_(reference::averageFactor(axis, divisor, interior_.first)),
      regular_(findRegular()),
      segmentCount_(targets() - regular_.count + std::min(period(), regular_.count)),
      segments_(static_cast<int64_t>(segmentCount_)) {
  Segment* next = segments_.data();
  const auto add = [&](int64_t first, int64_t count) {
    const bool several = count > 1;
    *next = {{first, count, several ? period() : 1}, sourcesOf(first), several ? advance() : 0, scaleOf(first)};
    mostSources_ = std::max(mostSources_, next++->sources.count);
  };
  for (int64_t target = 0; target < regular_.first; ++target) add(target, 1);
  for (int64_t phase = 0; phase < std::min(period(), regular_.count); ++phase) {
    add(regular_.first + phase, ceilDivide(regular_.count - phase, period()));
  }
  for (int64_t target = regular_.first + regular_.count; target < targets(); ++target) add(target, 1);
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
