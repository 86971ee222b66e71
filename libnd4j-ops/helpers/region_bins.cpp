#include "helpers/region_bins.h"

#include "array/require.h"

namespace nd4j {

RegionBins::RegionBins(const Regions& regions, const Shape& imageShape, const Shape& pooledShape)
    : regions_(pooledShape[0]),
      down_(pooledShape[2]),
      across_(pooledShape[3]),
      height_(imageShape[2]),
      width_(imageShape[3]),
      images_(regions_),
      spans_(regions_ * (down_ + across_)) {
  dispatchReal(regions.rois.dataType() == DataType::DOUBLE ? DataType::DOUBLE : DataType::FLOAT32, [&]<class Real>() {
    Span* next = spans_.data();
    for (int64_t region = 0; region < regions_; ++region) {
      const auto image = regions.rois.e<double>(5 * region);
      requireArgument(image >= 0 && image < static_cast<double>(imageShape[0]) && image == std::floor(image),
                      "row {} of 'rois' has the batch index {}, but the batch has {} images", region, image,
                      imageShape[0]);
      images_[region] = static_cast<int64_t>(image);
      std::array<Real, 4> corners{};
      for (int i = 0; i < 4; ++i)
        corners[i] = regions.rois.e<Real>(5 * region + 1 + i) * static_cast<Real>(regions.scale);
      const auto [left, top, right, bottom] = corners;
      requireArgument(std::isfinite(right - left) && std::isfinite(bottom - top),
                      "row {} of 'rois' is not a finite box: scaled, it is ({}, {}) to ({}, {})", region, left, top,
                      right, bottom);
      for (int64_t bin = 0; bin < down_; ++bin) *next++ = reference::regionBin(top, bottom, bin, down_, height_);
      for (int64_t bin = 0; bin < across_; ++bin) *next++ = reference::regionBin(left, right, bin, across_, width_);
    }
  });
}

}  // namespace nd4j
