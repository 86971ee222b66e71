#include "helpers/cpu/conv/algorithms.h"
#include "helpers/cpu/gemm.h"
#include "helpers/reference/convolution_rules.h"

namespace nd4j::cpu {
namespace {

/// How many windows become columns at a time. It depends on sizes alone, so that threads cannot change a result.
int64_t blockFor(const Convolution& convolution, int64_t elements) {
  const int64_t positions = convolution.window.batch * convolution.window.outputCells();
  return std::min(std::clamp<int64_t>(elements / (convolution.window.taps() * convolution.window.channels), 64, 4096),
                  positions);
}

/// Writes [windows, groups, taps, input channels of a group] for the windows at positions [begin, end).
template <class T>
void gatherColumns(const Convolution& convolution, const Images<const T>& x, int64_t begin, int64_t end, T* columns) {
  const Window& window = convolution.window;
  const int64_t inputs = convolution.groupInputs();
  const int64_t taps = window.taps();
  for (PositionCounter position(window, begin); begin < end;
       ++begin, position.next(), columns += taps * window.channels) {
    const reference::Position output{position.at[1], position.at[2], position.at[3]};
    const reference::Box box = reference::cellsOf(window, output);
    if (box.spans[0].count * box.spans[1].count * box.spans[2].count < taps)
      std::fill_n(columns, taps * window.channels, T{0});
    box.forEach([&](int64_t /*cell*/, const reference::Position& input) {
      const T* const pixel = x.data + x.offsetOf(position.at[0], input[0], input[1], input[2]);
      T* const first = columns + reference::tapAt(window, output, input) * inputs;
      for (int64_t group = 0; group < convolution.groups; ++group)
        std::copy_n(pixel + group * inputs, inputs, first + group * taps * inputs);
    });
  }
}

/// [groups, outputs, taps, inputs].
NDArray inColumnOrder(const NDArray& weights) { return weights.permute({0, 1, 3, 4, 5, 2}); }

/// Products of one row by one column are no work for BLAS, so each tap sums whole pixels instead.
template <class T>
void depthwiseWeightGradient(const LaunchContext& launch, const Window& window, const Images<const T>& x,
                             const Images<const T>& dy, NDArray& dw) {
  NDArray byTap = dw.permute({3, 4, 5, 0, 1, 2});
  helpers::DenseOutput result(launch, byTap, kDataTypeOf<T>);
  const int64_t channels = window.channels;
  launch.parallelFor(
      window.taps(), window.batch * window.outputCells() * channels * 8, [&](int64_t begin, int64_t end) {
        const auto& [depth, height, width] = window.axes;
        const Scratch<T> rowSums(channels);  // two levels of sums keep the rounding error small
        for (int64_t tap = begin; tap < end; ++tap) {
          const reference::Position at{tap / width.kernel / height.kernel, tap / width.kernel % height.kernel,
                                       tap % width.kernel};
          const reference::Box rows{
              {Span{0, window.batch}, depth.windowsWithTap(at[0]), height.windowsWithTap(at[1])}, 0, 0};
          const Span columns = width.windowsWithTap(at[2]);
          T* const sums = result->data<T>() + tap * channels;
          std::fill_n(sums, channels, T{0});
          rows.forEach([&](int64_t /*cell*/, const reference::Position& row) {
            const auto& axes = window.axes;
            T* __restrict const partial = rowSums.data();
            std::fill_n(partial, channels, T{0});
            for (int64_t column = columns.first; column < columns.first + columns.count; ++column) {
              const T* const values = x.data + x.offsetOf(row[0], axes[0].cell(row[1], at[0]),
                                                          axes[1].cell(row[2], at[1]), axes[2].cell(column, at[2]));
              const T* const gradients = dy.data + dy.offsetOf(row[0], row[1], row[2], column);
              for (int64_t channel = 0; channel < channels; ++channel)
                partial[channel] += values[channel] * gradients[channel];
            }
            std::transform(sums, sums + channels, partial, sums, std::plus());
          });
        }
      });
  result.commit();
}

}  // namespace

template <class T>
void convolveColumns(const LaunchContext& launch, const Convolution& convolution, const NDArray& x,
                     const NDArray& weights, const Destination<T>& to) {
  const NDArray ordered = inColumnOrder(weights);
  const helpers::DenseInput matrix(launch, ordered, kDataTypeOf<T>);
  const int64_t depth = convolution.window.taps() * convolution.groupInputs();
  const int64_t outputs = convolution.groupOutputs();
  const int64_t channels = convolution.outputChannels;
  const int64_t positions = convolution.window.batch * convolution.window.outputCells();
  const int64_t block = blockFor(convolution, 1 << 16);
  launch.parallelFor(ceilDivide(positions, block), block * depth * channels, [&](int64_t begin, int64_t end) {
    const Scratch<T> columns(block * convolution.groups * depth);
    const Scratch<T> sums(block * channels);
    for (int64_t first = begin * block; first < end * block; first += block) {
      const int64_t count = std::min(block, positions - first);
      gatherColumns(convolution, Images<const T>(x), first, first + count, columns.data());
      for (int64_t group = 0; group < convolution.groups; ++group) {
        gemm(launch, Gemm<T>{count,
                             outputs,
                             depth,
                             {columns.data() + group * depth, convolution.groups * depth},
                             {matrix->data<T>() + group * outputs * depth, depth, true},
                             sums.data() + group * outputs,
                             channels});
      }
      PositionCounter position(convolution.window, first);
      for (const T* row = sums.data(); row < sums.data() + count * channels; row += channels, position.next()) {
        T* const pixel = to.y.data + position.offsetIn(to.y);
        const T* const addend = to.addend.data == nullptr ? nullptr : to.addend.data + position.offsetIn(to.addend);
        for (int64_t channel = 0; channel < channels; ++channel) {
          pixel[channel] = reference::clampKeepingNan(
              row[channel] + to.bias[channel] + (addend == nullptr ? 0 : addend[channel]), to.low, to.high);
        }
      }
    }
  });
}

template <class T>
void weightGradientByColumns(const LaunchContext& launch, const Convolution& convolution, const NDArray& x,
                             const NDArray& dy, NDArray& dw) {
  const int64_t outputs = convolution.groupOutputs();
  if (outputs == 1 && convolution.groupInputs() == 1) {
    return depthwiseWeightGradient(launch, convolution.window, Images<const T>(x), Images<const T>(dy), dw);
  }
  NDArray ordered = inColumnOrder(dw);
  helpers::DenseOutput matrix(launch, ordered, kDataTypeOf<T>);
  const int64_t depth = convolution.window.taps() * convolution.groupInputs();
  const int64_t pitch = convolution.groups * depth;
  const int64_t positions = convolution.window.batch * convolution.window.outputCells();
  const int64_t block = blockFor(convolution, 1 << 20);
  const Scratch<T> columns(block * pitch);
  for (int64_t first = 0; first < positions; first += block) {
    const int64_t count = std::min(block, positions - first);
    launch.parallelFor(count, 2 * pitch * sizeof(T), [&](int64_t begin, int64_t end) {
      gatherColumns(convolution, Images<const T>(x), first + begin, first + end, columns.data() + begin * pitch);
    });
    launch.parallelFor(convolution.groups, count * depth * outputs, [&](int64_t begin, int64_t end) {
      for (int64_t group = begin; group < end; ++group) {
        gemm(launch, Gemm<T>{outputs,
                             depth,
                             count,
                             {dy.data<T>() + first * convolution.outputChannels + group * outputs,
                              convolution.outputChannels, true},
                             {columns.data() + group * depth, pitch},
                             matrix->data<T>() + group * outputs * depth,
                             depth,
                             1,
                             first == 0 ? T{0} : T{1}});
      }
    });
  }
  matrix.commit();
}

template void convolveColumns(const LaunchContext&, const Convolution&, const NDArray&, const NDArray&,
                              const Destination<float>&);
template void convolveColumns(const LaunchContext&, const Convolution&, const NDArray&, const NDArray&,
                              const Destination<double>&);
template void weightGradientByColumns<float>(const LaunchContext&, const Convolution&, const NDArray&, const NDArray&,
                                             NDArray&);
template void weightGradientByColumns<double>(const LaunchContext&, const Convolution&, const NDArray&, const NDArray&,
                                              NDArray&);

}  // namespace nd4j::cpu
