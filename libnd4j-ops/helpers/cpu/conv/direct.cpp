#include "helpers/cpu/conv/algorithms.h"
#include "helpers/cpu/conv/row_block.h"
#include "helpers/cpu/conv/tap_regions.h"

namespace nd4j::cpu {
namespace {

using Row = PanelProduct::Row;

class DirectConvolution {
 public:
  DirectConvolution(const Convolution& convolution, const TapRegions& regions, const Images<const float>& x,
                    const float* packed, const Destination<float>& to)
      : convolution_(convolution),
        regions_(regions),
        x_(x),
        packed_(packed),
        to_(to),
        pieces_(regions, convolution, x),
        groupPanels_(ceilDivide(convolution.groupOutputs(), unit_.panel)) {}

  void run(const LaunchContext& launch) const {
    const Window& window = convolution_.window;
    const int64_t positions = window.batch * window.outputCells();
    const int64_t panels = convolution_.groups * groupPanels_;
    // Threads share the smaller operand and divide the larger, if it divides evenly enough.
    const int64_t threads = launch.threadLimit();
    const bool panelsDivide = ceilDivide(panels, threads) * threads * 7 <= panels * 8;
    if (positions < 6 * threads ||
        (panelsDivide && weightCount() > window.batch * window.inputCells() * window.channels)) {
      launch.parallelFor(panels, weightCount() / panels * std::max<int64_t>(positions, 8) / 2,
                         [&](int64_t begin, int64_t end) { run({0, positions}, {begin, end - begin}); });
    } else {
      launch.parallelFor(positions, weightCount() / 2,
                         [&](int64_t begin, int64_t end) { run({begin, end - begin}, {0, panels}); });
    }
  }

 private:
  int64_t weightCount() const {
    return convolution_.groups * unit_.padded(convolution_.groupOutputs()) * pieces_.depth();
  }

  void run(const Span& positions, const Span& panels) const {
    // Weights that stay cached allow short blocks of positions, whose inputs and results then stay cached too.
    const bool weightsStay = weightCount() / (convolution_.groups * groupPanels_) * panels.count <= (64 << 10);
    const int64_t most = RowBlock::kMostRows / (weightsStay ? 3 : 1);
    RowBlock block(std::min(ceilDivide(ceilDivide(positions.count, ceilDivide(positions.count, most)), 24) * 24, most));
    const auto multiplyBlock = [&] {
      for (int64_t panel = panels.first; panel < panels.first + panels.count; ++panel) multiply(block, panel);
      block.clear();
    };
    const WindowAxis& width = convolution_.window.axes[2];
    const Row step{std::min(width.stride, width.input) * x_.strides[3], to_.y.strides[3], to_.addend.strides[3]};
    for (int64_t index = 0; index < regions_.count(); ++index) {
      const Region region = regions_[index];
      forEachLine(region, positions, [&](std::array<int64_t, 4> at, int64_t end) {
        while (at[3] < end) {
          const int64_t count = std::min(end - at[3], block.room());
          block.add(index, rowAt(region, at), step, count);
          at[3] += count;
          if (block.room() == 0) multiplyBlock();
        }
      });
    }
    if (!block.runs().empty()) multiplyBlock();
  }

  /// Calls `visit(first position, end column)` for each line of the region, as far as it lies among `positions`.
  template <class Visit>
  void forEachLine(const Region& region, const Span& positions, const Visit& visit) const {
    const auto& [depth, height, width] = convolution_.window.axes;
    const auto& [slabs, rows, columns] = std::array{region[0].windows, region[1].windows, region[2].windows};
    const int64_t cells = convolution_.window.outputCells();
    const int64_t end = positions[positions.count];
    for (int64_t image = positions.first / cells; image * cells < end; ++image) {
      for (int64_t d = slabs.first; d < slabs[slabs.count]; ++d) {
        for (int64_t h = rows.first; h < rows[rows.count]; ++h) {
          const int64_t line = image * cells + (d * height.output + h) * width.output;
          visit({image, d, h, std::max(columns.first, positions.first - line)},
                std::min(columns[columns.count], end - line));
        }
      }
    }
  }

  Row rowAt(const Region& region, const std::array<int64_t, 4>& at) const {
    const auto firstCell = [&](int axis) {
      const Span& cells = region[axis].cells;
      return cells.count > 0 ? convolution_.window.axes[axis].cell(at[axis + 1], cells.skipped) : 0;
    };
    return {x_.offsetOf(at[0], firstCell(0), firstCell(1), firstCell(2)), to_.y.offsetOf(at[0], at[1], at[2], at[3]),
            to_.addend.offsetOf(at[0], at[1], at[2], at[3])};
  }

  void multiply(const RowBlock& rows, int64_t panel) const {
    const int64_t group = panel / groupPanels_;
    const int64_t inGroup = panel % groupPanels_ * unit_.panel;
    const int64_t channel = group * convolution_.groupOutputs() + inGroup;
    PanelProduct product{
        .rows = {},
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
      product.depth = pieces_.depthOf(block);
      product.resumes = block > 0;
      product.finishes = block == pieces_.blocks() - 1;
      if (product.finishes && to_.addend.data != nullptr) product.addend = to_.addend.data + channel;
      for (const RowBlock::Run& run : rows.runs()) {
        product.rows = {run.first, run.count};
        product.pieces = pieces_.piecesOf(run.region, block);
        if (!product.pieces.empty() || !product.resumes || product.finishes) multiplyPanel(product);
      }
      product.weights += product.depth * unit_.padded(product.channels);
    }
  }

  const Convolution& convolution_;
  const TapRegions& regions_;
  const Images<const float>& x_;
  const float* packed_;
  const Destination<float>& to_;
  VectorUnit unit_ = vectorUnit();
  RegionPieces pieces_;
  int64_t groupPanels_;
};

/// Whether to multiply the zeros of a padded copy rather than have many small regions. Costs are in vector
/// multiply-adds.
bool paddingPays(const Convolution& convolution, const TapRegions& regions, const NDArray& x) {
  constexpr double kFewestRows = 4;  // fewer wait on their own additions, and take as long
  constexpr double kRunCost = 150;
  constexpr double kPieceCost = 30;
  constexpr double kCopyCost = 8000;
  constexpr double kCopyCostPerVector = 8;
  const Window& window = convolution.window;
  if (regions.count() == 1) return false;
  if (!RegionPieces::suit(regions, convolution)) return true;
  const VectorUnit unit = vectorUnit();
  const auto tapCost = static_cast<double>(window.channels * ceilDivide(convolution.groupOutputs(), unit.lanes));
  const auto panels = static_cast<double>(convolution.groups * ceilDivide(convolution.groupOutputs(), unit.panel));
  const auto batch = static_cast<double>(window.batch);
  const auto taps = static_cast<double>(window.taps());

  double saving = batch * static_cast<double>(window.outputCells()) * taps * tapCost + kCopyCost;
  if (x.dataType() == DataType::FLOAT32 && hasNeighbouringChannels(x))  // or else it is copied either way
    saving += kCopyCostPerVector * static_cast<double>(x.lengthOf()) / static_cast<double>(unit.lanes);
  for (int64_t index = 0; index < regions.count() && saving > 0; ++index) {
    double rows = batch;
    double inside = 1;
    for (const Stretch& stretch : regions[index]) {
      rows *= static_cast<double>(stretch.windows.count);
      inside *= static_cast<double>(stretch.cells.count);
    }
    saving -= std::max(rows, kFewestRows) * inside * tapCost + panels * kRunCost + taps * kPieceCost;
  }
  return saving <= 0;
}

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
  const TapRegions regions(convolution.window);
  if (!paddingPays(convolution, regions, x)) {
    const ImagesInput input(launch, x, DataType::FLOAT32);
    return DirectConvolution(convolution, regions, Images<const float>(*input), packed, to).run(launch);
  }
  const PaddedInput input(launch, convolution.window, x);
  Convolution padded = convolution;
  for (WindowAxis& axis : padded.window.axes) {
    axis.input = axis.extent();
    axis.padBefore = 0;
  }
  DirectConvolution(padded, TapRegions(padded.window), input.images(), packed, to).run(launch);
}

}  // namespace nd4j::cpu
