#pragma once

// Dividing a convolution's results into regions lets it leave out the taps that fall on padding.

#include "helpers/cpu/conv/images.h"
#include "helpers/cpu/conv/panel_product.h"

namespace nd4j::cpu {

/// Neighbouring windows of one axis that have the same taps inside the input.
struct Stretch {
  Span windows;
  Span cells;  ///< Of the first window.
};

/// A stretch of each of the depth, height and width, in every image.
using Region = std::array<Stretch, Window::kAxes>;

/// Covers each window once.
class TapRegions {
 public:
  explicit TapRegions(const Window& window);

  int64_t count() const { return counts_[0] * counts_[1] * counts_[2]; }
  Region operator[](int64_t index) const {
    return {stretches_[0][index / counts_[2] / counts_[1]], stretches_[1][index / counts_[2] % counts_[1]],
            stretches_[2][index % counts_[2]]};
  }

 private:
  std::array<Scratch<Stretch>, Window::kAxes> stretches_;
  std::array<int64_t, Window::kAxes> counts_{};
};

/// Each region's inputs as pieces, counted from a window's first cell inside the input. They are cut into blocks whose
/// weights fit the second-level cache beside the next block's.
class RegionPieces {
 public:
  RegionPieces(const TapRegions& regions, const Convolution& convolution, const Images<const float>& x);

  /// False if they would take many megabytes, as those of a huge kernel do.
  static bool suit(const TapRegions& regions, const Convolution& convolution);

  /// Of a whole window.
  int64_t depth() const { return depth_; }
  int64_t blocks() const { return blocks_; }
  int64_t depthOf(int64_t block) const { return std::min(blockDepth_, depth_ - block * blockDepth_); }
  std::span<const PanelProduct::Piece> piecesOf(int64_t region, int64_t block) const {
    const int64_t* const start = &starts_[region * blocks_ + block];
    return {pieces_.data() + start[0], pieces_.data() + start[1]};
  }

 private:
  void addRegion(int64_t index, const Region& region, const Convolution& convolution, const Images<const float>& x);

  int64_t depth_;
  int64_t blockDepth_;
  int64_t blocks_;
  Scratch<PanelProduct::Piece> pieces_;
  Scratch<int64_t> starts_;
};

}  // namespace nd4j::cpu
