// The gradient of channels-last max pooling. Each window adds its gradient to each of its cells, in the lanes whose
// index names that cell.

#include <atomic>

#include "helpers/cpu/pool_kernels.h"
#include "helpers/cpu/window/runs.h"
#include "helpers/row_pieces.h"

#include "helpers/cpu/simd/targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "helpers/cpu/max_gradient_kernel.cpp"
#include <hwy/foreach_target.h>

#include "helpers/cpu/simd/shuffle-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nd4j::cpu::HWY_NAMESPACE {

/// The taps of a window that reach cells which no earlier window has, and can therefore store instead of add.
struct FreshTaps {
  int64_t firstTap;
  /// The cells that some window's fresh tap reaches. The others must be zeroed.
  int64_t begin = 0;
  int64_t end = 0;

  explicit FreshTaps(const WindowAxis& axis) : firstTap(INT64_MAX) {
    if (axis.adaptive || axis.dilation > 1 || axis.kernel < axis.stride) return;
    firstTap = axis.kernel - axis.stride;
    begin = std::clamp<int64_t>(axis.cell(0, firstTap), 0, axis.input);
    end = std::clamp(axis.cell(axis.output, firstTap), begin, axis.input);
  }

  bool includes(const Span& cells, int64_t index) const { return cells.skipped + index >= firstTap; }
  bool reaches(int64_t cell) const { return cell >= begin && cell < end; }
};

template <class T>
class MaxGradient {
 public:
  MaxGradient(const Window& window, const T* dy, const int64_t* cells, T* dx)
      : window_(window),
        width_(window.axes[2], Direction::forward, Divisor::none),
        fresh_{FreshTaps(window.axes[0]), FreshTaps(window.axes[1]), FreshTaps(window.axes[2])},
        arrays_{dy, cells, dx} {}

  /// Writes the rows [begin, end) of one image's dx, counting through depth and height. Returns how many indices
  /// named a cell of their own window in those rows.
  int64_t writeRows(int64_t image, int64_t begin, int64_t end) const {
    const auto& [depth, height, width] = window_.axes;
    const int64_t channels = window_.channels;
    const int64_t imageStart = image * window_.inputCells() * channels;
    zeroUnreached(arrays_.dx + imageStart, begin, end);
    int64_t matches = 0;
    for (int64_t outputRow = 0; outputRow < depth.output * height.output; ++outputRow) {
      const Span slabs = depth.cellsOf(outputRow / height.output);
      const Span rows = height.cellsOf(outputRow % height.output);
      const Scratch<Tap<T>> room(slabs.count * rows.count * width_.mostSources());
      for (const Segment& segment : width_.segments()) {
        // Fresh taps fill the room from its front, and the others from its back.
        Tap<T>* fresh = room.data();
        Tap<T>* const roomEnd = room.data() + slabs.count * rows.count * segment.sources.count;
        Tap<T>* others = roomEnd;
        for (int64_t d = 0; d < slabs.count; ++d) {
          for (int64_t h = 0; h < rows.count; ++h) {
            const int64_t row = slabs[d] * height.input + rows[h];
            for (int64_t w = 0; w < segment.sources.count && row >= begin && row < end; ++w) {
              const bool isFresh =
                  fresh_[0].includes(slabs, d) && fresh_[1].includes(rows, h) && fresh_[2].includes(segment.sources, w);
              const int64_t cell = row * width.input + segment.sources[w];
              *(isFresh ? fresh++ : --others) = {cell * channels, cell};
            }
          }
        }
        if (fresh == room.data() && others == roomEnd) continue;
        const Place first{
            imageStart, (image * window_.outputCells() + outputRow * width.output + segment.targets.first) * channels};
        const Repeat windows{segment.targets.count, {segment.advance * channels, channels, segment.advance}};
        matches += spread(arrays_, {room.data(), fresh}, {others, roomEnd}, {first, channels, windows});
      }
    }
    return matches;
  }

 private:
  using Int = IntOf<T>;

  struct Arrays {
    const T* dy;
    const int64_t* cells;
    T* dx;
  };

  struct Tally {
    Vec<Int> matches;
    Vec<int64_t> bitsSeen;
  };

  void zeroUnreached(T* image, int64_t begin, int64_t end) const {
    const int64_t channels = window_.channels;
    const int64_t height = window_.axes[1].input;
    for (int64_t row = begin; row < end; ++row) {
      T* const first = image + row * width_.sources() * channels;
      const bool isReached = fresh_[0].reaches(row / height) && fresh_[1].reaches(row % height);
      std::fill(first, first + fresh_[2].begin * channels, T{0});
      std::fill(first + (isReached ? fresh_[2].end : fresh_[2].begin) * channels, first + width_.sources() * channels,
                T{0});
    }
  }

  /// Spreads kVectors neighbouring vectors of one window.
  template <int kVectors, class Lanes>
  static HWY_INLINE void spreadVectors(const Arrays& arrays, Taps<T> fresh, Taps<T> others, const Place& at,
                                       const Lanes& lanes, Tally& tally) {
    std::array<Vec<T>, kVectors> gradients;
    std::array<Vec<Int>, kVectors> winners;
    std::array<Mask<T>, kVectors> matched;
    for (int v = 0; v < kVectors; ++v) {
      gradients[v] = lanes.load(arrays.dy + at.target + v * kLanes<T>);
      winners[v] = hn::Sub(loadNarrowed<T>(arrays.cells + at.target + v * kLanes<T>, lanes, tally.bitsSeen),
                           splat(static_cast<Int>(at.cell)));
      matched[v] = hn::FirstN(Tag<T>(), 0);
    }
    const auto visit = [&](const Tap<T>& tap, bool adds) {
      T* const to = arrays.dx + at.source + tap.offset;
      const Vec<Int> cell = splat(static_cast<Int>(tap.cell));
      for (int v = 0; v < kVectors; ++v) {
        const Mask<T> wins = hn::RebindMask(Tag<T>(), hn::Eq(winners[v], cell));
        const Vec<T> share = hn::IfThenElseZero(wins, gradients[v]);
        lanes.store(adds ? hn::Add(lanes.load(to + v * kLanes<T>), share) : share, to + v * kLanes<T>);
        matched[v] = hn::Or(matched[v], wins);
      }
    };
    for (const Tap<T>& tap : others) visit(tap, true);
    for (const Tap<T>& tap : fresh) visit(tap, false);
    for (const Mask<T>& each : matched) {
      tally.matches =
          hn::Sub(tally.matches, hn::VecFromMask(Tag<Int>(), hn::RebindMask(Tag<Int>(), hn::And(each, lanes.mask()))));
    }
  }

  /// Here a run's targets are windows, and its sources their cells.
  static HWY_NOINLINE int64_t spread(const Arrays arrays, Taps<T> fresh, Taps<T> others, const Runs runs) {
    constexpr int kBlock = kRegisters / 8;
    const int64_t body = runs.length - runs.length % (kBlock * kLanes<T>);
    Tally tally{splat<Int>(0), splat<int64_t>(0)};
    Place at = runs.first;
    for (int64_t window = 0; window < runs.inner.count; ++window, at = at + runs.inner.step) {
      for (int64_t i = 0; i < body; i += kBlock * kLanes<T>)
        spreadVectors<kBlock>(arrays, fresh, others, at + Place{i, i}, AllLanes<T>(), tally);
      forEachVector<T>(runs.length - body, [&](int64_t i, const auto& lanes) {
        spreadVectors<1>(arrays, fresh, others, at + Place{body + i, body + i}, lanes, tally);
      });
    }
    const bool wasTruncated =
        !hn::AllTrue(Tag<int64_t>(), hn::Eq(hn::ShiftRight<31>(tally.bitsSeen), splat<int64_t>(0)));
    return wasTruncated ? 0 : sumOfLanes<Int>(tally.matches);
  }

  const Window& window_;
  AxisWalk width_;
  std::array<FreshTaps, Window::kAxes> fresh_;
  Arrays arrays_;
};

bool spreadMaxGradient(const LaunchContext& launch, const Window& window, const NDArray& dy, const int64_t* cells,
                       NDArray& dx) {
  return dispatchReal(dy.dataType(), [&]<class T>() {
    // Visiting every tap of a vector of windows must beat one scalar addition for each window.
    const double visits =
        static_cast<double>(window.taps()) * static_cast<double>(ceilDivide(window.inner(), kLanes<T>));
    constexpr double kVisitsPerAddition = HWY_TARGET == HWY_AVX3 ? 2 : 1.25;
    if (std::min(window.inner(), kLanes<T>) < 4 || visits > kVisitsPerAddition * static_cast<double>(window.inner()))
      return false;
    const MaxGradient<T> gradient(window, dy.data<T>(), cells, dx.data<T>());
    const int64_t rows = window.axes[0].input * window.axes[1].input;
    // An index matches at most one cell, and only one of its own window; so all are good if all match.
    std::atomic<int64_t> matches = 0;
    helpers::forEachPieceOfRow(launch, window.batch, rows, 2 * dx.byteSize() / (window.batch * rows),
                               [&](int64_t image, int64_t first, int64_t count) {
                                 matches += gradient.writeRows(image, first, first + count);
                               });
    return matches == dy.lengthOf();
  });
}

}  // namespace nd4j::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nd4j::cpu {

HWY_EXPORT(spreadMaxGradient);

bool spreadMaxGradient(const LaunchContext& launch, const Window& window, const NDArray& dy, const int64_t* cells,
                       NDArray& dx) {
  return HWY_DYNAMIC_DISPATCH(spreadMaxGradient)(launch, window, dy, cells, dx);
}

}  // namespace nd4j::cpu
#endif
