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

constexpr int kSide = kWinogradSide;
/// A tile's products lie together, as [column, row, panel]. One more point keeps tiles in different cache sets.
constexpr int64_t kProductsPitch = (kWinogradPoints + 1) * kPanelWidth;

/// `ahead` may lead outside the array.
HWY_INLINE void prefetch(const float* from, int64_t ahead) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): pointer arithmetic there would be undefined
  __builtin_prefetch(reinterpret_cast<const void*>(reinterpret_cast<std::intptr_t>(from) + ahead * sizeof(float)));
}

/// The distance between two points' matrices: an odd number of cache lines, so that the 36 use different sets.
int64_t pointPitchFor(int64_t length) { return (ceilDivide(length, 16) | 1) * 16; }

/// Transforms `count` channels, a vector at most, of the square at `pixels`. Stores whole vectors.
HWY_NOINLINE void transformInputs(const std::array<const float*, kWinogradPoints>& pixels, int64_t nextTile,
                                  int64_t channel, int64_t count, float* to, int64_t pointPitch) {
  const FirstLanes<float> lanes(count);
  transformSquare<kSide, kSide>(
      InputTransform(),
      [&](int row, int column) {
        const float* const from = pixels[row * kSide + column] + channel;
        if (column >= 2) prefetch(from, nextTile);
        return lanes.load(from);
      },
      [&](int /*row*/, int /*column*/, Vec<float> value) {
        prefetch(to, 32);  // a processor does not follow 36 streams by itself
        store(value, to);
        to += pointPitch;
      });
}

/// The part of one tile, at one depth, that lies inside the result.
struct OutputTile {
  int64_t target;
  int64_t addend;
  int64_t rows;
  int64_t columns;
};

/// Finishes one vector of channels of a tile. Returns a vector that holds NaN if a sum is not finite.
template <int kTile, class Lanes>
HWY_INLINE Vec<float> transformVector(const float* products, const OutputTile& tile, int64_t channel,
                                      const Destination<float>& to, const Lanes& lanes) {
  std::array<Line<kTile>, kTile> sums;
  transformSquare<kSide, kTile>(
      OutputTransform<kTile>(),
      [&](int column, int row) { return load(products + (column * kSide + row) * kPanelWidth); },
      [&](int column, int row, Vec<float> sum) { sums[row][column] = sum; });

  const Clamp clamp{splat(to.low), splat(to.high)};
  const Vec<float> bias = lanes.load(to.bias + channel);
  Vec<float> poison = splat(0.0F);
  const int64_t step = to.y.strides[3];
  const int64_t addendStep = to.addend.strides[3];
  for (int64_t row = 0; row < tile.rows; ++row) {
    Line<kTile> line = sums[row];
    float* const target = to.y.data + tile.target + row * to.y.strides[2] + channel;
    const auto forEachColumn = [&, columns = tile.columns](const auto& visit) HWY_ATTR {
#pragma GCC unroll 4
      for (int column = 0; column < kTile; ++column) {
        if (column == columns) break;
        visit(column, line[column]);
      }
    };
    for (Vec<float>& sum : line) {
      poison = hn::Or(poison, hn::Sub(sum, sum));
      sum = hn::Add(sum, bias);
    }
    if (to.addend.data != nullptr) {
      const float* const addend = to.addend.data + tile.addend + row * to.addend.strides[2] + channel;
      forEachColumn([&](int column, Vec<float>& sum) HWY_ATTR {
        prefetch(addend, (column + kTile) * addendStep);
        sum = hn::Add(sum, lanes.load(addend + column * addendStep));
      });
    }
    forEachColumn([&](int column, Vec<float>& sum) HWY_ATTR {
      prefetch(target, (column + kTile) * step);
      lanes.store(clamp(sum), target + column * step);
    });
  }
  return poison;
}

/// Finishes `channels` channels of the tiles, from `first` on. Returns whether all sums were finite.
template <int kTile>
HWY_NOINLINE bool transformOutputs(const float* products, std::span<const OutputTile> tiles, int64_t first,
                                   int64_t channels, const Destination<float> to) {
  Vec<float> poison = splat(0.0F);
  for (const OutputTile tile : tiles) {
    forEachVector<float>(channels, [&](int64_t channel, const auto& lanes) HWY_ATTR {
      poison = hn::Or(poison, transformVector<kTile>(products + channel, tile, first + channel, to, lanes));
    });
    products += kProductsPitch;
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
        tile_(winogradTileFor(window_.axes[2].kernel)),
        across_(ceilDivide(window_.axes[2].output, tile_)),
        down_(ceilDivide(window_.axes[1].output, tile_)),
        stackLength_((window_.axes[0].extent() - 1) * window_.channels + unit_.padded(window_.channels)) {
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
      // The next level overwrites the unused lanes of this one's last vector.
      float* const entry = block + place * stackLength_ + level * window_.channels;
      for (int64_t channel = 0; channel < window_.channels; channel += kLanes<float>) {
        transformInputs(pixels, tile_ * x_.strides[3], channel, std::min(kLanes<float>, window_.channels - channel),
                        entry + channel, pitch);
      }
    }
  }

  /// Computes some panels of the results of a block of transformed stacks. Returns whether all sums were finite.
  bool finish(const Span& stacks, const float* block, int64_t pitch, const Span& panels) const {
    const WindowAxis& levels = window_.axes[0];
    const int64_t count = stacks.count * levels.output;
    const Scratch<float> products(count * kProductsPitch);
    const Scratch<PanelProduct::Row> rows(count);
    const Scratch<OutputTile> tiles(count);
    for (int64_t place = 0, row = 0; place < stacks.count; ++place) {
      const auto [image, top, left] = cornerOf(stacks[place]);
      for (int64_t level = 0; level < levels.output; ++level, ++row) {
        rows[row] = {place * stackLength_ + level * levels.stride * window_.channels, row * kProductsPitch, 0};
        tiles[row] = {to_.y.offsetOf(image, level, top, left), to_.addend.offsetOf(image, level, top, left),
                      std::min(tile_, window_.axes[1].output - top), std::min(tile_, window_.axes[2].output - left)};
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
                            products.data() + point * kPanelWidth});
      }
      const auto transform = tile_ == 4 ? transformOutputs<4> : transformOutputs<2>;
      finite = finite && transform(products.data(), {tiles.data(), static_cast<std::size_t>(count)},
                                   group * outputs_ + first, channels, to_);
    }
    return finite;
  }

 private:
  /// The image, and the first output row and column.
  std::array<int64_t, 3> cornerOf(int64_t stack) const {
    return {stack / across_ / down_, stack / across_ % down_ * tile_, stack % across_ * tile_};
  }

  const Window& window_;
  int64_t groups_;
  int64_t outputs_;  ///< Of a group.
  Images<const float> x_;
  const float* packed_;
  const Destination<float>& to_;
  VectorUnit unit_ = cpu::vectorUnit();
  Scratch<float> zeros_;
  int64_t tile_;  ///< The side of a tile of results.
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

/// From [taps, length] to [points, length].
template <int kTaps>
void transformKernels(const float* taps, int64_t length, float* points) {
  for (int64_t at = 0; at < length; at += kLanes<float>) {
    transformSquare<kTaps, kSide>(
        KernelTransform<kTaps>(),
        [&](int row, int column) { return load(taps + (row * kTaps + column) * length + at); },
        [&](int row, int column, Vec<float> value) { store(value, points + (column * kSide + row) * length + at); });
  }
}

void packWinograd(const LaunchContext& launch, const NDArray& weights, float* packed) {
  const int64_t kernel = weights.sizeAt(5);
  const VectorUnit unit = cpu::vectorUnit();
  const int64_t outputs = weights.sizeAt(1);
  const int64_t depth = weights.sizeAt(2) * weights.sizeAt(3);
  const NDArray depthLast =
      weights.permute({0, 1, 2, 4, 5, 3});  // packs as [height, width, depth taps, input channels]
  const int64_t groupPanels = ceilDivide(outputs, unit.panel);
  launch.parallelFor(weights.sizeAt(0) * groupPanels, 8 * kWinogradPoints * depth * unit.panel,
                     [&](int64_t begin, int64_t end) {
                       const Scratch<float> taps(kernel * kernel * depth * unit.panel);
                       for (int64_t index = begin; index < end; ++index) {
                         const int64_t group = index / groupPanels;
                         const int64_t first = index % groupPanels * unit.panel;
                         const int64_t channels = std::min(unit.panel, outputs - first);
                         const int64_t length = depth * unit.padded(channels);
                         packPanels(launch, depthLast.slice(0, group, 1).slice(1, first, channels), unit, taps.data());
                         float* const panel = packed + (group * unit.padded(outputs) + first) * kWinogradPoints * depth;
                         (kernel == 3 ? transformKernels<3> : transformKernels<5>)(taps.data(), length, panel);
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
