#include "helpers/cpu/conv/tap_regions.h"

namespace nd4j::cpu {
namespace {

constexpr int64_t kLongestBlock = 640;

/// Each tap enters the input once and leaves it once.
Scratch<Stretch> roomFor(const WindowAxis& axis) {
  return Scratch<Stretch>(std::min(axis.output, 2 * axis.kernel + 1));
}

/// Returns how many there are.
int64_t findStretches(const WindowAxis& axis, Stretch* stretches) {
  const Span interior = axis.interior();
  int64_t count = 0;
  for (int64_t window = 0; window < axis.output;) {
    const Span cells = axis.cellsOf(window);
    const auto differs = [&](const Span& before) {
      return before.count != cells.count || before.skipped != cells.skipped;
    };
    if (count == 0 || differs(stretches[count - 1].cells)) stretches[count++] = {{window, 0}, cells};
    const int64_t alike = window == interior.first && interior.count > 0 ? interior.count : 1;
    stretches[count - 1].windows.count += alike;
    window += alike;
  }
  return count;
}

}  // namespace

TapRegions::TapRegions(const Window& window)
    : stretches_{roomFor(window.axes[0]), roomFor(window.axes[1]), roomFor(window.axes[2])} {
  for (int axis = 0; axis < Window::kAxes; ++axis)
    counts_[axis] = findStretches(window.axes[axis], stretches_[axis].data());
}

RegionPieces::RegionPieces(const TapRegions& regions, const Convolution& convolution, const Images<const float>& x)
    : depth_(convolution.window.taps() * convolution.groupInputs()),
      blockDepth_(ceilDivide(depth_, ceilDivide(depth_, kLongestBlock))),
      blocks_(ceilDivide(depth_, blockDepth_)),
      pieces_(regions.count() * (convolution.window.taps() + blocks_)),
      starts_(regions.count() * blocks_ + 1) {
  starts_[0] = 0;
  for (int64_t index = 0; index < regions.count(); ++index) addRegion(index, regions[index], convolution, x);
}

bool RegionPieces::suit(const TapRegions& regions, const Convolution& convolution) {
  constexpr int64_t kMostPieces = 1 << 16;
  const int64_t taps = convolution.window.taps();
  return taps + taps * convolution.groupInputs() / kLongestBlock <= kMostPieces / regions.count();
}

void RegionPieces::addRegion(int64_t index, const Region& region, const Convolution& convolution,
                             const Images<const float>& x) {
  int64_t* const starts = &starts_[index * blocks_];
  int64_t count = starts[0];
  int64_t block = 0;
  int64_t nextRow = 0;  // of the weights, past those that the pieces so far have met
  const auto addRun = [&](int64_t begin, int64_t row, int64_t length) {
    while (length > 0) {
      for (; row >= (block + 1) * blockDepth_; nextRow = block * blockDepth_) starts[++block] = count;
      if (count == starts[block] || pieces_[count - 1].end != begin || row != nextRow)
        pieces_[count++] = {begin, begin, row - nextRow};
      const int64_t taken = std::min(length, (block + 1) * blockDepth_ - row);
      pieces_[count - 1].end = begin += taken;
      nextRow = row += taken;
      length -= taken;
    }
  };

  const auto& [slabs, rows, columns] = std::array{region[0].cells, region[1].cells, region[2].cells};
  const auto& axes = convolution.window.axes;
  const int64_t channels = convolution.groupInputs();
  const int64_t together = columns.step * x.strides[3] == channels ? columns.count : 1;
  for (int64_t d = 0; d < slabs.count; ++d) {
    for (int64_t h = 0; h < rows.count; ++h) {
      const int64_t firstTap =
          ((slabs.skipped + d) * axes[1].kernel + rows.skipped + h) * axes[2].kernel + columns.skipped;
      for (int64_t w = 0; w < columns.count; w += together)
        addRun(x.offsetOf(0, d * slabs.step, h * rows.step, w * columns.step), (firstTap + w) * channels,
               together * channels);
    }
  }
  std::fill(starts + block + 1, starts + blocks_ + 1, count);
}

}  // namespace nd4j::cpu
