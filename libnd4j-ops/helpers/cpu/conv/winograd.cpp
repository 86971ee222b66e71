// Tiles are transformed in height and width. Depth stays a plain convolution: a stack is one tile at every depth, and
// a window's depth taps are neighbouring entries of its stack.

#include <atomic>

#include "helpers/cpu/conv/algorithms.h"
#include "helpers/cpu/conv/panel_product.h"

#include "helpers/cpu/simd/targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "helpers/cpu/conv/winograd.cpp"
#include <hwy/foreach_target.h>

#include "helpers/cpu/conv/clamp-inl.h"
#include "helpers/cpu/conv/winograd_transforms-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nd4j::cpu::HWY_NAMESPACE {

constexpr int kSide = 6;
/// The transforms read and write 36 streams, more than a processor follows by itself, so they fetch this far ahead.
constexpr int64_t kAhead = 32;

/// `ahead` may lead outside the array.
HWY_INLINE void prefetch(const float* from, int64_t ahead) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): pointer arithmetic there would be undefined
  __builtin_prefetch(reinterpret_cast<const void*>(reinterpret_cast<std::intptr_t>(from) + ahead * sizeof(float)));
}

/// The distance between two points' matrices: an odd number of cache lines, so that the 36 use different sets.
int64_t pointPitchFor(int64_t length) { return (ceilDivide(length, 16) | 1) * 16; }

/// Transforms the square of pixels at `pixels`, for `channels` channels.
HWY_NOINLINE void transformInputs(const std::array<const float*, kWinogradPoints>& pixels, int64_t nextTile,
                                  int64_t channels, float* to, int64_t pointPitch) {
  for (int64_t channel = 0; channel < channels; channel += kLanes<float>) {
    const FirstLanes<float> lanes(std::min(kLanes<float>, channels - channel));
    transformSquare<kSide, kSide>(
        InputTransform(),
        [&](int row, int column) {
          const float* const from = pixels[row * kSide + column] + channel;
          if (column >= kSide - kWinogradTile) prefetch(from, nextTile);
          return lanes.load(from);
        },
        [&](int row, int column, Vec<float> value) {
          float* const point = to + (column * kSide + row) * pointPitch + channel;
          prefetch(point, kAhead);
          lanes.store(value, point);
        });
  }
}

/// The part of one tile, at one depth, that lies inside the result.
struct OutputTile {
  int64_t target;
  int64_t addend;
  int64_t rows;
  int64_t columns;
};

/// Returns whether all sums were finite.
HWY_NOINLINE bool transformOutputs(const float* products, int64_t pointPitch, const OutputTile tile, int64_t first,
                                   int64_t channels, const Destination<float> to) {
  const Clamp clamp{splat(to.low), splat(to.high)};
  Vec<float> poison = splat(0.0F);  // x * 0 is NaN unless x is finite
  for (int64_t channel = 0; channel < channels; channel += kLanes<float>) {
    const FirstLanes<float> lanes(std::min(kLanes<float>, channels - channel));
    const Vec<float> bias = lanes.load(to.bias + first + channel);
    transformSquare<kSide, kWinogradTile>(
        OutputTransform(),
        [&](int row, int column) {
          const float* const point = products + (column * kSide + row) * pointPitch + channel;
          prefetch(point, kAhead);
          return load(point);
        },
        [&](int row, int column, Vec<float> sum) {
          if (row >= tile.rows || column >= tile.columns) return;
          poison = hn::Or(poison, hn::Mul(sum, splat(0.0F)));
          sum = hn::Add(sum, bias);
          if (to.addend.data != nullptr) {
            const float* const addend =
                to.addend.data + tile.addend + to.addend.offsetOf(0, 0, row, column) + first + channel;
            prefetch(addend, kWinogradTile * to.addend.strides[3]);
            sum = hn::Add(sum, lanes.load(addend));
          }
          float* const target = to.y.data + tile.target + to.y.offsetOf(0, 0, row, column) + first + channel;
          prefetch(target, kWinogradTile * to.y.strides[3]);
          lanes.store(clamp(sum), target);
        });
  }
  return hn::AllTrue(Tag<float>(), hn::Eq(poison, poison));
}

class Winograd {
 public:
  Winograd(const Convolution& convolution, const NDArray& x, const float* packed, const Destination<float>& to)
      : window_(convolution.window),
        groups_(convolution.groups),
        outputs_(convolution.groupOutputs()),
        x_(x),
        packed_(packed),
        to_(to),
        zeros_(window_.channels),
        across_(ceilDivide(window_.axes[2].output, kWinogradTile)),
        down_(ceilDivide(window_.axes[1].output, kWinogradTile)),
        stackLength_(window_.axes[0].extent() * window_.channels) {
    std::fill_n(zeros_.data(), window_.channels, 0.0F);
  }

  int64_t stacks() const { return window_.batch * down_ * across_; }
  int64_t panels() const { return groups_ * ceilDivide(outputs_, unit_.panel); }
  int64_t depth() const { return window_.axes[0].kernel * window_.channels / groups_; }
  /// Of the transformed inputs of `count` stacks.
  int64_t pointPitch(int64_t count) const { return pointPitchFor(count * stackLength_); }

  /// Transforms one stack into place `place` of a block.
  void transform(int64_t stack, float* block, int64_t pitch, int64_t place) const {
    const auto& [depth, height, width] = window_.axes;
    const auto [image, top, left] = cornerOf(stack);
    std::array<const float*, kWinogradPoints> pixels;
    for (int64_t level = 0; level < depth.extent(); ++level) {
      const int64_t d = level - depth.padBefore;
      for (int row = 0; row < kSide; ++row) {
        const int64_t h = height.cell(top, row);
        const bool rowIsInside = d >= 0 && d < depth.input && h >= 0 && h < height.input;
        for (int column = 0; column < kSide; ++column) {
          const int64_t w = width.cell(left, column);
          pixels[row * kSide + column] =
              rowIsInside && w >= 0 && w < width.input ? x_.data + x_.offsetOf(image, d, h, w) : zeros_.data();
        }
      }
      transformInputs(pixels, kWinogradTile * x_.strides[3], window_.channels,
                      block + place * stackLength_ + level * window_.channels, pitch);
    }
  }

  /// Computes some panels of the results of a block of transformed stacks. Returns whether all sums were finite.
  bool finish(const Span& stacks, const float* block, int64_t pitch, const Span& panels) const {
    const WindowAxis& levels = window_.axes[0];
    const int64_t count = stacks.count * levels.output;
    const int64_t productPitch = pointPitchFor(count * unit_.panel);
    const Scratch<float> products(kWinogradPoints * productPitch);
    const Scratch<PanelProduct::Row> rows(count);
    const Scratch<OutputTile> tiles(count);
    for (int64_t place = 0, row = 0; place < stacks.count; ++place) {
      const auto [image, top, left] = cornerOf(stacks[place]);
      for (int64_t level = 0; level < levels.output; ++level, ++row) {
        rows[row] = {place * stackLength_ + level * levels.stride * window_.channels, row * unit_.panel, 0};
        tiles[row] = {to_.y.offsetOf(image, level, top, left), to_.addend.offsetOf(image, level, top, left),
                      window_.axes[1].output - top, window_.axes[2].output - left};
      }
    }
    const PanelProduct::Piece piece{0, depth()};
    bool finite = true;
    for (int64_t panel = panels.first; panel < panels.first + panels.count; ++panel) {
      const int64_t group = panel / ceilDivide(outputs_, unit_.panel);
      const int64_t first = panel % ceilDivide(outputs_, unit_.panel) * unit_.panel;
      const int64_t channels = std::min(unit_.panel, outputs_ - first);
      const float* const weights = packed_ + (group * unit_.padded(outputs_) + first) * kWinogradPoints * depth();
      const int64_t width = unit_.padded(channels);
      for (int64_t point = 0; point < kWinogradPoints; ++point) {
        cpu::multiplyPanel({{rows.data(), static_cast<std::size_t>(count)},
                            {&piece, 1},
                            depth(),
                            width,
                            block + point * pitch + group * depth(),
                            weights + point * width * depth(),
                            products.data() + point * productPitch});
      }
      for (int64_t row = 0; row < count; ++row) {
        finite = transformOutputs(products.data() + row * unit_.panel, productPitch, tiles[row],
                                  group * outputs_ + first, channels, to_) &&
                 finite;
      }
    }
    return finite;
  }

 private:
  /// The image, and the first output row and column.
  std::array<int64_t, 3> cornerOf(int64_t stack) const {
    return {stack / across_ / down_, stack / across_ % down_ * kWinogradTile, stack % across_ * kWinogradTile};
  }

  const Window& window_;
  int64_t groups_;
  int64_t outputs_;  ///< Of a group.
  Images<const float> x_;
  const float* packed_;
  const Destination<float>& to_;
  VectorUnit unit_ = cpu::vectorUnit();
  Scratch<float> zeros_;
  int64_t across_;
  int64_t down_;
  int64_t stackLength_;
};

bool convolveWinograd(const LaunchContext& launch, const Convolution& convolution, const NDArray& x,
                      const float* packed, const Destination<float>& to) {
  const Winograd winograd(convolution, x, packed, to);
  const int64_t stacks = winograd.stacks();
  const int64_t levels = convolution.window.axes[0].output;
  const int64_t weights = kWinogradPoints * winograd.depth() * convolution.outputChannels;
  std::atomic<bool> finite = true;

  // Each block of rows reads all the weights, and its transformed inputs and products should stay cached meanwhile.
  constexpr int64_t kBlockRows = 48;
  if (stacks * levels <= kBlockRows * 3 / 2 && weights > (1 << 18) && winograd.panels() % launch.threadLimit() == 0) {
    // There is only one block, so threads divide the weights.
    const int64_t pitch = winograd.pointPitch(stacks);
    const Scratch<float> block(kWinogradPoints * pitch);
    launch.parallelFor(stacks, 8 * kWinogradPoints * pitch / stacks, [&](int64_t begin, int64_t end) {
      for (int64_t stack = begin; stack < end; ++stack) winograd.transform(stack, block.data(), pitch, stack);
    });
    launch.parallelFor(winograd.panels(), weights / winograd.panels() * stacks * levels / 2,
                       [&](int64_t begin, int64_t end) {
                         if (!winograd.finish({0, stacks}, block.data(), pitch, {begin, end - begin})) finite = false;
                       });
    return finite;
  }
  launch.parallelFor(stacks, weights * levels / 2, [&](int64_t begin, int64_t end) {
    const int64_t most = ceilDivide(kBlockRows, levels);
    const int64_t blocks = std::max<int64_t>((end - begin + most / 2) / most, 1);
    const int64_t pitch = winograd.pointPitch(ceilDivide(end - begin, blocks));
    const Scratch<float> block(kWinogradPoints * pitch);
    for (int64_t left = blocks; left > 0 && finite; --left) {
      const Span own{begin, ceilDivide(end - begin, left)};
      for (int64_t place = 0; place < own.count; ++place) winograd.transform(own[place], block.data(), pitch, place);
      if (!winograd.finish(own, block.data(), pitch, {0, winograd.panels()})) finite = false;
      begin += own.count;
    }
  });
  return finite;
}

void packWinograd(const LaunchContext& launch, const NDArray& weights, float* packed) {
  const VectorUnit unit = cpu::vectorUnit();
  const int64_t outputs = weights.sizeAt(1);
  const int64_t depth = weights.sizeAt(2) * weights.sizeAt(3);
  const NDArray depthLast = weights.permute({0, 1, 2, 4, 5, 3});  // packs as [3, 3, depth taps, input channels]
  const int64_t groupPanels = ceilDivide(outputs, unit.panel);
  launch.parallelFor(
      weights.sizeAt(0) * groupPanels, 8 * kWinogradPoints * depth * unit.panel, [&](int64_t begin, int64_t end) {
        const Scratch<float> taps(9 * depth * unit.panel);
        for (int64_t index = begin; index < end; ++index) {
          const int64_t group = index / groupPanels;
          const int64_t first = index % groupPanels * unit.panel;
          const int64_t channels = std::min(unit.panel, outputs - first);
          const int64_t length = depth * unit.padded(channels);
          packPanels(launch, depthLast.slice(0, group, 1).slice(1, first, channels), unit, taps.data());
          float* const panel = packed + (group * unit.padded(outputs) + first) * kWinogradPoints * depth;
          for (int64_t at = 0; at < length; at += kLanes<float>) {
            transformSquare<3, kSide>(
                KernelTransform(),
                [&](int row, int column) { return load(taps.data() + (row * 3 + column) * length + at); },
                [&](int row, int column, Vec<float> value) {
                  store(value, panel + (column * kSide + row) * length + at);
                });
          }
        }
      });
}

}  // namespace nd4j::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nd4j::cpu {

HWY_EXPORT(convolveWinograd);
HWY_EXPORT(packWinograd);

bool convolveWinograd(const LaunchContext& launch, const Convolution& convolution, const NDArray& x,
                      const float* packed, const Destination<float>& to) {
  return HWY_DYNAMIC_DISPATCH(convolveWinograd)(launch, convolution, x, packed, to);
}

void packWinograd(const LaunchContext& launch, const NDArray& weights, float* packed) {
  HWY_DYNAMIC_DISPATCH(packWinograd)(launch, weights, packed);
}

}  // namespace nd4j::cpu
#endif
