#include "helpers/cpu/conv/algorithms.h"
#include "helpers/cpu/conv/panel_product.h"

namespace nd4j::cpu {
namespace {

using Piece = PanelProduct::Piece;
using Row = PanelProduct::Row;

/// A window's inputs as pieces, in blocks whose weights fit the second-level cache beside the next block's.
class WindowPieces {
 public:
  WindowPieces(const Convolution& convolution, const Images<const float>& x)
      : depth_(convolution.window.taps() * convolution.groupInputs()),
        blocks_(ceilDivide(depth_, kLongestBlock)),
        blockDepth_(ceilDivide(depth_, blocks_)),
        pieces_(convolution.window.taps() + blocks_),
        starts_(blocks_ + 1) {
    int64_t done = 0;
    int64_t count = 0;
    for (int64_t tap = 0; tap < convolution.window.taps(); ++tap) {
      int64_t begin = x.offsetOfTap(convolution.window, tap);
      for (const int64_t end = begin + convolution.groupInputs(); begin < end;) {
        const bool startsBlock = done % blockDepth_ == 0;
        if (startsBlock) starts_[done / blockDepth_] = count;
        if (startsBlock || pieces_[count - 1].end != begin) pieces_[count++] = {begin, begin};
        const int64_t length = std::min(end - begin, blockDepth_ - done % blockDepth_);
        pieces_[count - 1].end = begin += length;
        done += length;
      }
    }
    blocks_ = ceilDivide(depth_, blockDepth_);
    starts_[blocks_] = count;
  }

  int64_t depth() const { return depth_; }
  int64_t blocks() const { return blocks_; }
  int64_t depthOf(int64_t block) const { return std::min(blockDepth_, depth_ - block * blockDepth_); }
  std::span<const Piece> piecesOf(int64_t block) const {
    return {pieces_.data() + starts_[block], pieces_.data() + starts_[block + 1]};
  }

 private:
  static constexpr int64_t kLongestBlock = 640;

  int64_t depth_;
  int64_t blocks_;
  int64_t blockDepth_;
  Scratch<Piece> pieces_;
  Scratch<int64_t> starts_;
};

class DirectConvolution {
 public:
  DirectConvolution(const Convolution& convolution, const Images<const float>& x, const float* packed,
                    const Destination<float>& to)
      : convolution_(convolution),
        x_(x),
        packed_(packed),
        to_(to),
        pieces_(convolution, x),
        groupPanels_(ceilDivide(convolution.groupOutputs(), unit_.panel)) {}

  int64_t panels() const { return convolution_.groups * groupPanels_; }
  int64_t weightCount() const {
    return convolution_.groups * unit_.padded(convolution_.groupOutputs()) * pieces_.depth();
  }

  void run(const Span& positions, const Span& panels) const {
    // Weights that stay cached allow short blocks of positions, whose inputs and results then stay cached too.
    constexpr int64_t kMostRows = 288;
    const int64_t most = weightCount() / this->panels() * panels.count > (64 << 10) ? kMostRows : kMostRows / 3;
    const int64_t blockRows =
        std::min(ceilDivide(ceilDivide(positions.count, ceilDivide(positions.count, most)), 24) * 24, most);
    const auto& [depth, height, width] = convolution_.window.axes;
    const Row step{std::min(width.stride, width.extent()) * x_.strides[3], to_.y.strides[3], to_.addend.strides[3]};
    std::array<Row, kMostRows> rows;
    PositionCounter position(convolution_.window, positions.first);
    for (int64_t done = 0; done < positions.count; done += blockRows) {
      const std::span block = std::span(rows).first(std::min(blockRows, positions.count - done));
      for (auto row = block.begin(); row != block.end();) {
        const auto& at = position.at;
        Row next{x_.offsetOf(at[0], at[1] * depth.stride, at[2] * height.stride, at[3] * width.stride),
                 position.offsetIn(to_.y), position.offsetIn(to_.addend)};
        const int64_t count = std::min(width.output - at[3], block.end() - row);
        for (const auto end = row + count; row != end; ++row) {
          *row = next;
          next = {next.source + step.source, next.target + step.target, next.addend + step.addend};
        }
        position.at[3] += count - 1;
        position.next();
      }
      for (int64_t panel = panels.first; panel < panels.first + panels.count; ++panel) multiply(block, panel);
    }
  }

 private:
  void multiply(std::span<const Row> rows, int64_t panel) const {
    const int64_t group = panel / groupPanels_;
    const int64_t inGroup = panel % groupPanels_ * unit_.panel;
    const int64_t channel = group * convolution_.groupOutputs() + inGroup;
    PanelProduct product{
        .rows = rows,
        .pieces = {},
        .depth = 0,
        .channels = std::min(unit_.panel, convolution_.groupOutputs() - inGroup),
        .source = x_.data + group * convolution_.groupInputs(),
        .weights = packed_ + (group * unit_.padded(convolution_.groupOutputs()) + inGroup) * pieces_.depth(),
        .target = to_.y.data + channel,
        .bias = to_.bias + channel,
        .low = to_.low,
        .high = to_.high};
    for (int64_t block = 0; block < pieces_.blocks(); ++block) {
      product.pieces = pieces_.piecesOf(block);
      product.depth = pieces_.depthOf(block);
      product.resumes = block > 0;
      product.finishes = block == pieces_.blocks() - 1;
      if (product.finishes && to_.addend.data != nullptr) product.addend = to_.addend.data + channel;
      multiplyPanel(product);
      product.weights += product.depth * unit_.padded(product.channels);
    }
  }

  const Convolution& convolution_;
  const Images<const float>& x_;
  const float* packed_;
  const Destination<float>& to_;
  VectorUnit unit_ = vectorUnit();
  WindowPieces pieces_;
  int64_t groupPanels_;
};

}  // namespace

void packPanels(const LaunchContext& launch, const NDArray& weights, const VectorUnit& unit, float* packed) {
  const int64_t outputs = weights.sizeAt(1);
  const int64_t wholePanels = outputs / unit.panel;
  const Shape rest = weights.shape().slice(2, 6);  // input channels and taps
  const int64_t depth = lengthOf(rest);
  const int64_t groupLength = unit.padded(outputs) * depth;
  if (outputs % unit.lanes != 0) std::fill_n(packed, weights.sizeAt(0) * groupLength, 0.0F);
  const auto pack = [&](int64_t first, int64_t panels, int64_t channels) {
    const int64_t width = unit.padded(channels);
    const int64_t tap = rest[0] * width;
    const Shape shape = Shape{weights.sizeAt(0), panels, channels} + rest;
    NDArray target =
        NDArray::borrow(packed + first * depth, {DataType::FLOAT32, shape},
                        {groupLength, width * depth, 1, width, rest[2] * rest[3] * tap, rest[3] * tap, tap});
    helpers::copy(launch, weights.slice(1, first, panels * channels).reshape(shape), target);
  };
  if (wholePanels > 0) pack(0, wholePanels, unit.panel);
  if (outputs % unit.panel != 0) pack(wholePanels * unit.panel, 1, outputs % unit.panel);
}

void convolveDirectly(const LaunchContext& launch, const Convolution& convolution, const NDArray& x,
                      const float* packed, const Destination<float>& to) {
  const PaddedInput input(launch, convolution.window, x);
  const DirectConvolution direct(convolution, input.images(), packed, to);
  const int64_t positions = convolution.window.batch * convolution.window.outputCells();
  const int64_t panels = direct.panels();
  // Threads share the smaller operand and divide the larger, if it divides evenly enough.
  const int64_t threads = launch.threadLimit();
  const bool panelsDivide = ceilDivide(panels, threads) * threads * 7 <= panels * 8;
  if (positions < 6 * threads || (panelsDivide && direct.weightCount() > x.lengthOf())) {
    launch.parallelFor(panels, direct.weightCount() / panels * std::max<int64_t>(positions, 8) / 2,
                       [&](int64_t begin, int64_t end) { direct.run({0, positions}, {begin, end - begin}); });
  } else {
    launch.parallelFor(positions, direct.weightCount() / 2,
                       [&](int64_t begin, int64_t end) { direct.run({begin, end - begin}, {0, panels}); });
  }
}

}  // namespace nd4j::cpu
