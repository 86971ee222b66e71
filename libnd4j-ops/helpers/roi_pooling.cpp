#include "helpers/cpu/roi_kernels.h"
#include "helpers/cuda/helpers.h"
#include "helpers/element_bits.h"
#include "helpers/operands.h"
#include "nd4j/helpers/copy.h"
#include "nd4j/helpers/pooling.h"

namespace nd4j::helpers {
namespace {

void requireShapes(const Regions& regions, const NDArray& x, const NDArray& y) {
  requireShape(x.rankOf() == 4 && y.rankOf() == 4 && x.sizeAt(1) == y.sizeAt(1), "cannot pool regions of {} into {}",
               x.shape(), y.shape());
  requireShapeOf("rois", regions.rois, {y.sizeAt(0), 5});
}

bool usesVectors(const LaunchContext& launch, const NDArray& x) {
  return launch.kernels != Kernels::reference && kFloats.contains(computeType(x.dataType())) && !x.isEmpty() &&
         x.sizeAt(2) * x.sizeAt(3) <= INT32_MAX;
}

NDArray channelsLast(const NDArray& image) { return image.permute({0, 2, 3, 1}); }

/// The reference: calls `visit(pooled offset, offset of the maximum in x)` for each bin that has cells.
template <class T, class Visit>
void forEachMaximum(const RegionBins& bins, const NDArray& x, const Visit& visit) {
  const int64_t channels = x.sizeAt(1);
  for (int64_t pooled = 0; pooled < bins.regions() * channels * bins.bins(); ++pooled) {
    const int64_t region = pooled / bins.bins() / channels;
    const int64_t plane =
        (bins.imageOf(region) * channels + pooled / bins.bins() % channels) * x.sizeAt(2) * x.sizeAt(3);
    const int64_t cell = reference::maximumOf<T>(x.data<T>() + plane, bins.cellsOf(region, pooled % bins.bins())).cell;
    if (cell >= 0) visit(pooled, plane + cell);
  }
}

}  // namespace

void roiPool(const LaunchContext& launch, const Regions& regions, const NDArray& x, NDArray& y) {
  requireShapes(regions, x, y);
  if (launch.onCuda()) return cuda::roiPool(launch, regions, x, y);
  const RegionBins bins(regions, x.shape(), y.shape());
  const DataType type = computeType(x.dataType());
  DenseOutput output(launch, y, type);
  if (usesVectors(launch, x)) {
    cpu::roiPool(launch, bins, *DenseInput(launch, channelsLast(x), type), *output);
  } else {
    const DenseInput input(launch, x, type);
    fillZero(launch, *output);
    dispatchComparable(type, [&]<class T>() {
      forEachMaximum<T>(bins, *input,
                        [&](int64_t pooled, int64_t cell) { output->data<T>()[pooled] = input->data<T>()[cell]; });
    });
  }
  output.commit();
}

void roiPoolBackward(const LaunchContext& launch, const Regions& regions, const NDArray& x, const NDArray& dy,
                     NDArray& dx) {
  requireShapes(regions, x, dy);
  requireShapeOf("dx", dx, x.shape());
  if (launch.onCuda()) return cuda::roiPoolBackward(launch, regions, x, dy, dx);
  const RegionBins bins(regions, x.shape(), dy.shape());
  const DataType type = computeType(x.dataType());
  const bool vectors = usesVectors(launch, x);
  const NDArray arranged = vectors ? channelsLast(x) : x;
  NDArray arrangedResult = vectors ? channelsLast(dx) : dx;
  const DenseInput input(launch, arranged, type);
  const DenseInput gradient(launch, dy, type);
  DenseOutput result(launch, arrangedResult, type);
  fillZero(launch, *result);
  if (vectors) {
    cpu::roiPoolBackward(launch, bins, *input, *gradient, *result);
  } else {
    dispatchReal(type, [&]<class T>() {
      forEachMaximum<T>(bins, *input,
                        [&](int64_t pooled, int64_t cell) { result->data<T>()[cell] += gradient->data<T>()[pooled]; });
    });
  }
  result.commit();
}

}  // namespace nd4j::helpers
