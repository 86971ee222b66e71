#include "helpers/cpu/window/pool_plan.h"

namespace nd4j::cpu {
namespace {

bool isOneWholeWindow(const WindowAxis& axis) {
  return !axis.adaptive && axis.output == 1 && axis.kernel == axis.input && axis.dilation == 1 && axis.padBefore == 0;
}

/// An equivalent window whose axes suit the walkers better.
Window simplify(Window window) {
  // Whole planes of one channel are single long rows.
  const bool isGlobal = std::ranges::all_of(window.axes, isOneWholeWindow);
  if (isGlobal && window.inner() == 1) {
    const int64_t cells = window.inputCells();
    window.axes = {WindowAxis{}, WindowAxis{}, WindowAxis{cells, 1, cells, cells}};
  }
  return window;
}

double tapsPerTarget(const AxisWalk& walk) {
  const auto most = static_cast<double>(walk.mostSources());
  return walk.isForward()
             ? most
             : std::min(most, static_cast<double>(walk.axis().kernel) / static_cast<double>(walk.period()) + 0.5);
}

double shrinkage(const AxisWalk& walk) {
  return static_cast<double>(walk.sources()) / static_cast<double>(walk.targets());
}

}  // namespace

template <class T>
PoolPlan<T>::PoolPlan(const Window& simplified, Direction direction, Divisor divisor)
    : outer(simplified.outer()),
      channels(simplified.inner()),
      depth(simplified.axes[0], direction, divisor),
      height(simplified.axes[1], direction, divisor),
      width(simplified.axes[2], direction, divisor) {}

template <class T>
PoolPlan<T>::PoolPlan(const Window& window, Direction direction, Divisor divisor, int64_t lanes, bool tracksCells)
    : PoolPlan(simplify(window), direction, divisor) {
  // Costs are in loads per vector of targets.
  constexpr double kHorizontalReductionCost = 6;
  const auto vectorLanes = static_cast<double>(lanes);
  const double idleLanes =
      static_cast<double>(ceilDivide(targetRow(), lanes) * lanes) / static_cast<double>(targetRow());
  const double laneTapCost = std::max(shrinkage(width), 1.0) * (shrinkage(width) > 4 ? 1 : idleLanes);
  const double spanCost = tapsPerTarget(width) + vectorLanes * kHorizontalReductionCost;
  const bool spansApply = channels == 1 && width.isForward() && width.axis().dilation == 1;

  const bool repeatsSums =
      channels == 1 && width.hasFlatSegments() && width.targets() >= 2 * lanes * std::ssize(width.segments());

  if (spansApply && spanCost < laneTapCost * tapsPerTarget(width)) {
    walker_ = Walker::spans;
  } else if (!repeatsSums && (channels == 1 || 2 * channels <= lanes)) {
    separable_ = !tracksCells && separatingPays(laneTapCost);
    const bool rowsAreSideBySide = separable_ || (!tracksCells && depth.isIdentity() && height.isIdentity());
    table_.emplace(typename LaneTable<T>::Row{width, lanes, channels, rowsAreSideBySide ? sourceRow() : 0});
    walker_ = table_->isUsable() ? Walker::lanes : spansApply ? Walker::spans : Walker::channels;
    separable_ = rowsAreSideBySide;
  }
  if (walker_ != Walker::lanes) {
    const double tapCost = walker_ == Walker::spans ? spanCost / tapsPerTarget(width) : channelTapCost(lanes);
    separable_ = !tracksCells &&
                 (separatingPays(tapCost) || (walker_ == Walker::spans && depth.isIdentity() && height.isIdentity()));
  }
  chooseTiles();
}

template <class T>
double PoolPlan<T>::channelTapCost(int64_t lanes) const {
  // With many taps, a block of fewer than four vectors waits on its own additions.
  const bool waits = tapsPerTarget(depth) * tapsPerTarget(height) * tapsPerTarget(width) > 32;
  const int64_t unit = waits ? 4 * lanes : lanes;
  return static_cast<double>(ceilDivide(channels, unit) * unit) / static_cast<double>(channels);
}

template <class T>
bool PoolPlan<T>::separatingPays(double widthTapCost) const {
  if (depth.isIdentity() && height.isIdentity()) return false;
  // Whole vectors would reach outside so small a source on every row, but not outside a buffer.
  if (sourceLength() < 256 && shrinkage(width) < 0.25) return true;
  // Processors prefetch only so many streams, and far-apart taps are one each.
  if (tapsPerTarget(depth) * tapsPerTarget(height) * tapsPerTarget(width) > 16 && channels * sizeof(T) > 1024)
    return true;

  // What storing a pass's result and loading it again costs. Wide rows fall out of the first-level cache.
  const double passCost = sourceRow() * sizeof(T) > 8192 ? 5 : 2;
  const double widthCost = tapsPerTarget(width) * widthTapCost;
  const double heightCost = height.isIdentity() ? 0 : (tapsPerTarget(height) + passCost) * shrinkage(width);
  const double depthCost =
      depth.isIdentity() ? 0 : (tapsPerTarget(depth) + passCost) * shrinkage(width) * shrinkage(height);
  return depthCost + heightCost + widthCost < tapsPerTarget(depth) * tapsPerTarget(height) * widthCost;
}

template <class T>
void PoolPlan<T>::chooseTiles() {
  constexpr int64_t kTileBytes = 28 << 10;  // a pass's buffer stays in the first-level cache
  const bool rowsOverlap = height.axis().kernel > height.axis().stride;
  columnsAtOnce_ = width.targets();
  const int64_t rowBytes = std::max(sourceRow(), targetRow()) * sizeof(T);
  int64_t rows = std::max<int64_t>(kTileBytes / rowBytes, 1);
  if (walker_ == Walker::lanes) rows = std::max(rows, 8 * table().line().rows);
  if (width.hasFlatSegments()) rows = std::max<int64_t>(rows, 8);  // they share the set-up of each segment
  // An array that no cache holds must be read in order, for the processor to fetch ahead.
  const bool streams = sourceLength() * sizeof(T) > (32 << 20);
  if (walker_ == Walker::channels && !separable_ && rowsOverlap && !streams) {
    // Going down a few columns at a time finds the rows that windows share in the first-level cache.
    rows = std::max<int64_t>(rows, 16);
    const int64_t columnBytes = channels * sizeof(T) * depth.mostSources() * (height.mostSources() + 1) *
                                ceilDivide(width.sources(), width.targets());
    columnsAtOnce_ = std::max<int64_t>(kTileBytes / columnBytes, 2);
  }
  // Neighbouring bands both reduce the depth of the rows that they share, so keep those a small part.
  if (separable_ && !depth.isIdentity()) rows = std::max(rows, 4 * (height.mostSources() - 1));
  tileSlabs_ = std::max<int64_t>(rows / height.targets(), 1);
  bands_ = std::max<int64_t>(height.targets() / rows, 1);
  tileRows_ = ceilDivide(height.targets(), bands_);
  bands_ = ceilDivide(height.targets(), tileRows_);

  constexpr int64_t kEnoughTiles = 64;
  const bool hasBuffers = separable_ && !(depth.isIdentity() && height.isIdentity());
  if (!hasBuffers && (walker_ != Walker::lanes || table().line().rows == 1)) {
    const int64_t most = std::min(ceilDivide(kEnoughTiles, tileCount()), width.targets());
    pieces_ = std::clamp<int64_t>(rowBytes / kTileBytes, 1, most);
  }
}

template <class T>
int64_t PoolPlan<T>::tileCost() const {
  const int64_t taps = depth.mostSources() + height.mostSources() + width.mostSources();
  return (sourceLength() + slabs() * targetSlab() * std::min<int64_t>(taps / 3, 8)) / tileCount() * sizeof(T);
}

template class PoolPlan<float>;
template class PoolPlan<double>;

}  // namespace nd4j::cpu
