#include "array/require.h"
#include "helpers/cuda/helpers.h"
#include "helpers/cuda/launch.h"
#include "helpers/region_bins.h"

namespace nd4j::cuda {
namespace {

using helpers::DenseInput;
using helpers::DenseOutput;

/// The bins of all regions, on the GPU. The host checks and rounds the boxes, so errors and bins are the CPU's.
class UploadedBins {
 public:
  UploadedBins(const LaunchContext& launch, const Regions& regions, const Shape& image, const Shape& pooled)
      : table_{pooled[0], image[1], pooled[2], pooled[3], image[2], image[3], nullptr} {
    require(std::max({image[0], image[2], image[3], image[2] * image[3]}) <= INT32_MAX, ErrorCode::unsupported,
            "on CUDA, a batch and a plane may have at most {} images and cells, but x is {}", INT32_MAX, image);
    const RegionBins bins({moveTo(Device::cpu, regions.rois, launch), regions.scale}, image, pooled);
    if (bins.bins() == 0) table_.regions = 0;
    NDArray entries = NDArray::uninitialized({DataType::INT32, {table_.regions, table_.entrySize()}});
    Cell* next = entries.data<Cell>();
    const auto add = [&](const Span& span) {
      *next++ = static_cast<Cell>(span.first);
      *next++ = static_cast<Cell>(span.first + span.count);
    };
    for (int64_t region = 0; region < table_.regions; ++region) {
      *next++ = static_cast<Cell>(bins.imageOf(region));
      for (int64_t row = 0; row < pooled[2]; ++row) add(bins.cellsOf(region, row * pooled[3]).spans[1]);
      for (int64_t column = 0; column < pooled[3]; ++column) add(bins.cellsOf(region, column).spans[2]);
    }
    entries_ = moveTo(Device::cuda, entries, launch);
    table_.entries = entries_.deviceData<Cell>();
  }

  const RegionTable& table() const { return table_; }

 private:
  RegionTable table_;
  NDArray entries_;
};

}  // namespace

void roiPool(const LaunchContext& launch, const Regions& regions, const NDArray& x, NDArray& y) {
  const UploadedBins bins(launch, regions, x.shape(), y.shape());
  const DenseInput input(launch, x, comparedType(x.dataType()));
  DenseOutput output(launch, y, input->dataType());
  dispatchCompared(input->dataType(), [&]<class T>() {
    run(launch, y.lengthOf(), RegionPool<T>{bins.table(), unitsOf<T>(*input), unitsOf<T>(*output), nullptr});
  });
  output.commit();
}

void roiPoolBackward(const LaunchContext& launch, const Regions& regions, const NDArray& x, const NDArray& dy,
                     NDArray& dx) {
  const UploadedBins bins(launch, regions, x.shape(), dy.shape());
  const DenseInput input(launch, x, comparedType(x.dataType()));
  const DenseInput gradient(launch, dy, input->dataType());
  DenseOutput result(launch, dx, input->dataType());
  helpers::Temporary cells(launch, {DataType::INT32, dy.shape()});
  dispatchFloat(input->dataType(), [&]<class T>() {
    run(launch, dy.lengthOf(), RegionPool<T>{bins.table(), unitsOf<T>(*input), nullptr, unitsOf<Cell>(*cells)});
    run(launch, dx.lengthOf(),
        RegionGradient<T>{bins.table(), unitsOf<Cell>(*cells), unitsOf<T>(*gradient), unitsOf<T>(*result)});
  });
  result.commit();
}

}  // namespace nd4j::cuda
