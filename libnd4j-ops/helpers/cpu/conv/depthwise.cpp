#include "helpers/cpu/conv/algorithms.h"
#include "helpers/cpu/window/axis_walk.h"

#include "helpers/cpu/simd/targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "helpers/cpu/conv/depthwise.cpp"
#include <hwy/foreach_target.h>

#include "helpers/cpu/conv/clamp-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nd4j::cpu::HWY_NAMESPACE {

struct WeightedTap {
  int64_t source;
  const float* weights;
};

/// Neighbouring pixels of one row whose windows have the same taps.
struct PixelRun {
  std::span<const WeightedTap> taps;
  int64_t channels;
  const float* source;
  int64_t sourceStep;
  int64_t target;
  int64_t addend;
};

/// Computes `groups` times kPixels pixels, which share each load of weights, and moves `run` past them.
template <int kPixels>
HWY_NOINLINE void convolvePixels(PixelRun& shared, int64_t groups, const Destination<float>& destination) {
  PixelRun run = shared;
  const Destination<float> to = destination;
  const Clamp clamp{splat(to.low), splat(to.high)};
  for (; groups > 0; --groups) {
    forEachVector<float>(run.channels, [&](int64_t channel, const auto& lanes) {
      std::array<Vec<float>, kPixels> sums;
      sums.fill(lanes.load(to.bias + channel));
      for (const WeightedTap& tap : run.taps) {
        const Vec<float> weights = loadedOnce(lanes.load(tap.weights + channel));
        const float* const source = run.source + tap.source + channel;
#pragma GCC unroll 8
        for (int p = 0; p < kPixels; ++p)
          sums[p] = hn::MulAdd(lanes.load(source + p * run.sourceStep), weights, sums[p]);
      }
      if (to.addend.data != nullptr) {
#pragma GCC unroll 8
        for (int p = 0; p < kPixels; ++p)
          sums[p] = hn::Add(sums[p], lanes.load(to.addend.data + run.addend + p * to.addend.strides[3] + channel));
      }
#pragma GCC unroll 8
      for (int p = 0; p < kPixels; ++p)
        lanes.store(clamp(sums[p]), to.y.data + run.target + p * to.y.strides[3] + channel);
    });
    run.source += kPixels * run.sourceStep;
    run.target += kPixels * to.y.strides[3];
    run.addend += kPixels * to.addend.strides[3];
  }
  shared = run;
}

void convolveRun(PixelRun run, int64_t pixels, const Destination<float>& to) {
  constexpr std::array kByPixels{convolvePixels<1>, convolvePixels<2>, convolvePixels<3>,
                                 convolvePixels<4>, convolvePixels<5>, convolvePixels<6>};
  constexpr int64_t kMost = kByPixels.size();
  if (pixels >= kMost) kByPixels.back()(run, pixels / kMost, to);
  if (pixels % kMost > 0) kByPixels[pixels % kMost - 1](run, 1, to);
}

void convolveDepthwise(const LaunchContext& launch, const Convolution& convolution, const NDArray& input,
                       const float* packed, const Destination<float>& to) {
  const Window& window = convolution.window;
  const WindowAxis& depth = window.axes[0];
  const WindowAxis& height = window.axes[1];
  const AxisWalk width(window.axes[2], Direction::forward, Divisor::none);
  const Images<const float> x(input);
  const int64_t channels = convolution.outputChannels;
  launch.parallelFor(window.batch * depth.output * height.output, width.targets() * channels * (8 + window.taps()),
                     [&](int64_t begin, int64_t end) {
                       const Scratch<WeightedTap> taps(window.taps());
                       for (int64_t row = begin; row < end; ++row) {
                         const int64_t image = row / height.output / depth.output;
                         const int64_t level = row / height.output % depth.output;
                         const Span slabs = depth.cellsOf(level);
                         const Span rows = height.cellsOf(row % height.output);
                         for (const Segment& segment : width.segments()) {
                           WeightedTap* next = taps.data();
                           for (int64_t d = 0; d < slabs.count; ++d) {
                             for (int64_t h = 0; h < rows.count; ++h) {
                               const int64_t firstTap =
                                   ((slabs.skipped + d) * height.kernel + rows.skipped + h) * width.axis().kernel +
                                   segment.sources.skipped;
                               for (int64_t w = 0; w < segment.sources.count; ++w)
                                 *next++ = {x.offsetOf(image, slabs[d], rows[h], segment.sources[w]),
                                            packed + (firstTap + w) * channels};
                             }
                           }
                           convolveRun({{taps.data(), next},
                                        channels,
                                        x.data,
                                        segment.advance * x.strides[3],
                                        to.y.offsetOf(image, level, row % height.output, segment.targets.first),
                                        to.addend.offsetOf(image, level, row % height.output, segment.targets.first)},
                                       segment.targets.count, to);
                         }
                       }
                     });
}

}  // namespace nd4j::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nd4j::cpu {

HWY_EXPORT(convolveDepthwise);

void convolveDepthwise(const LaunchContext& launch, const Convolution& convolution, const NDArray& x,
                       const float* packed, const Destination<float>& to) {
  HWY_DYNAMIC_DISPATCH(convolveDepthwise)(launch, convolution, x, packed, to);
}

}  // namespace nd4j::cpu
#endif
