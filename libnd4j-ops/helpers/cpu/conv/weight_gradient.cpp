// The gradient of one tap and input channel is that channel's values under the tap, over all positions, times dy.
// So each is a row of a PanelProduct whose depth is the positions.

#include "helpers/cpu/conv/algorithms.h"
#include "helpers/cpu/conv/panel_product.h"

namespace nd4j::cpu {
namespace {

class WeightGradient {
 public:
  /// `sums` is [input channels of a group, taps, output channels].
  WeightGradient(const Convolution& convolution, const Images<const float>& x, const float* dy, float* sums)
      : convolution_(convolution), x_(x), dy_(dy), sums_(sums), rows_(rowCount()) {
    const int64_t taps = convolution.window.taps();
    for (int64_t tap = 0, row = 0; tap < taps; ++tap) {
      const int64_t pixel = x.offsetOfTap(convolution.window, tap);
      for (int64_t channel = 0; channel < convolution.groupInputs(); ++channel) {
        const int64_t target = (channel * taps + tap) * convolution.outputChannels;
        rows_[row++] = {pixel + channel, target, target};
      }
    }
  }

  /// An item is one row of one panel.
  int64_t items() const { return convolution_.groups * groupPanels_ * rowCount(); }
  int64_t positions() const { return convolution_.window.batch * convolution_.window.outputCells(); }

  void run(int64_t begin, int64_t end) const {
    const Scratch<float> panel(kBlock * unit_.panel);
    std::array<PanelProduct::Piece, kBlock> pieces;
    for (int64_t first = 0; first < positions(); first += kBlock) {
      const Span block{first, std::min(kBlock, positions() - first)};
      const std::span<const PanelProduct::Piece> used(pieces.data(), findPieces(block, pieces.data()));
      for (int64_t index = begin / rowCount(); index * rowCount() < end; ++index) {
        const int64_t firstRow = std::max<int64_t>(begin - index * rowCount(), 0);
        const int64_t endRow = std::min(end - index * rowCount(), rowCount());
        addBlock(block, used, index, {rows_.data() + firstRow, rows_.data() + endRow}, panel.data());
      }
    }
  }

 private:
  /// So many positions are summed apart, which keeps their inputs cached and the rounding error small.
  static constexpr int64_t kBlock = 128;

  int64_t rowCount() const { return convolution_.window.taps() * convolution_.groupInputs(); }
  int64_t step() const {
    const WindowAxis& width = convolution_.window.axes[2];
    return std::max<int64_t>(std::min(width.stride, width.extent()) * x_.strides[3], 1);
  }

  std::size_t findPieces(const Span& block, PanelProduct::Piece* pieces) const {
    const auto& [depth, height, width] = convolution_.window.axes;
    PositionCounter position(convolution_.window, block.first);
    std::size_t count = 0;
    for (int64_t left = block.count; left > 0; position.next()) {
      auto& at = position.at;
      const int64_t length = x_.strides[3] > 0 ? std::min(width.output - at[3], left) : 1;
      const int64_t source = x_.offsetOf(at[0], at[1] * depth.stride, at[2] * height.stride, at[3] * width.stride);
      pieces[count++] = {source, source + length * step()};
      at[3] += length - 1;
      left -= length;
    }
    return count;
  }

  void addBlock(const Span& block, std::span<const PanelProduct::Piece> pieces, int64_t index,
                std::span<const PanelProduct::Row> rows, float* panel) const {
    const int64_t group = index / groupPanels_;
    const int64_t inGroup = index % groupPanels_ * unit_.panel;
    const int64_t firstChannel = group * convolution_.groupOutputs() + inGroup;
    const int64_t channels = std::min(unit_.panel, convolution_.groupOutputs() - inGroup);
    copyIntoPanel(dy_ + block.first * convolution_.outputChannels + firstChannel, convolution_.outputChannels,
                  block.count, channels, panel);
    multiplyPanel({.rows = rows,
                   .pieces = pieces,
                   .depth = block.count,
                   .channels = channels,
                   .source = x_.data + group * convolution_.groupInputs(),
                   .weights = panel,
                   .target = sums_ + firstChannel,
                   .addend = block.first > 0 ? sums_ + firstChannel : nullptr,
                   .step = step()});
  }

  const Convolution& convolution_;
  const Images<const float>& x_;
  const float* dy_;
  float* sums_;
  VectorUnit unit_ = vectorUnit();
  int64_t groupPanels_ = ceilDivide(convolution_.groupOutputs(), unit_.panel);
  Scratch<PanelProduct::Row> rows_;
};

}  // namespace

void weightGradientDirectly(const LaunchContext& launch, const Convolution& convolution, const NDArray& x,
                            const NDArray& dy, NDArray& dw) {
  const PaddedInput input(launch, convolution.window, x);
  helpers::Temporary sums(ArraySpec{DataType::FLOAT32, dw.permute({2, 3, 4, 5, 0, 1}).shape()});
  const WeightGradient gradient(convolution, input.images(), dy.data<float>(), sums->data<float>());
  launch.parallelFor(gradient.items(), 8 * gradient.positions(),
                     [&](int64_t begin, int64_t end) { gradient.run(begin, end); });
  helpers::copy(launch, sums->permute({4, 5, 0, 1, 2, 3}), dw);
}

}  // namespace nd4j::cpu
