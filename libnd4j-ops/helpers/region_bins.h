#pragma once

#include "helpers/reference/window_rules.h"

namespace nd4j {

/// The cells of every bin of every region.
class RegionBins {
 public:
  /// Throws at a bad batch index or a box that is not finite.
  RegionBins(const Regions& regions, const Shape& imageShape, const Shape& pooledShape);

  int64_t regions() const { return regions_; }
  int64_t bins() const { return down_ * across_; }
  int64_t imageOf(int64_t region) const { return images_[region]; }

  reference::Box cellsOf(int64_t region, int64_t bin) const {
    const Span* const spans = spans_.data() + region * (down_ + across_);
    return {{Span{0, 1}, spans[bin / across_], spans[down_ + bin % across_]}, height_, width_};
  }

 private:
  int64_t regions_;
  int64_t down_;
  int64_t across_;
  int64_t height_;
  int64_t width_;
  Scratch<int64_t> images_;
  Scratch<Span> spans_;
};

}  // namespace nd4j
