#pragma once

// What each helper calls under a CUDA context, once it has checked its arrays. They have the helpers' contracts.
// The work is queued, and may not have finished on return.

#include <span>

#include "helpers/axis_split.h"
#include "helpers/elementwise.h"
#include "helpers/reduce.h"
#include "helpers/reduce_rules.h"
#include "helpers/resize_rules.h"
#include "nd4j/helpers/convolution.h"
#include "nd4j/helpers/padding.h"
#include "nd4j/helpers/pooling.h"

namespace nd4j::cuda {

void copy(const LaunchContext& launch, const NDArray& source, NDArray& target);
/// `indices` are on the host, and from 0 to the axis's last.
void gather(const LaunchContext& launch, const NDArray& x, const AxisSplit& split, const NDArray& indices, NDArray& y);
/// Both arrays are dense and of the type T, float or double. There is a blend for each cell of y's axis.
template <class T>
void interpolate(const LaunchContext& launch, const NDArray& x, const AxisSplit& split,
                 std::span<const Blend<T>> blends, NDArray& y);
/// Computes in `type`, one of those of arithmeticType().
void elementwise(const LaunchContext& launch, Rule rule, std::span<const helpers::Term> terms, DataType type,
                 NDArray& y);

/// Both arrays are dense and of one arithmetic type. x counts as having `shape`, whose `axes` are longer than 1.
void foldAxes(const LaunchContext& launch, Fold fold, const NDArray& x, Shape shape, helpers::AxisSet axes,
              NDArray& totals);
/// All three are dense.
void locate(const LaunchContext& launch, const NDArray& x, const AxisSplit& split, const NDArray& extremes,
            bool lastOfTies, NDArray& positions);

/// c = alpha * a b, or c += that, for three stacks [count, rows, columns] of one arithmetic type, none of them empty.
/// The matrices of a and b are contiguous along one of their axes, and those of c along the last.
void multiply(const LaunchContext& launch, const NDArray& a, const NDArray& b, double alpha, bool accumulates,
              NDArray& c);
/// The same for a and b whose leading axes broadcast to `batch`, and a dense y.
void multiplyStacks(const LaunchContext& launch, const NDArray& a, const NDArray& b, const Shape& batch, double alpha,
                    bool accumulates, NDArray& y);

void pool(const LaunchContext& launch, const Window& window, const Pooling& pooling, const NDArray& x, NDArray& y);
/// Either of `y` and `indices` may be null.
void maxPool(const LaunchContext& launch, const Window& window, IndexMode mode, const NDArray& x, NDArray* y,
             NDArray* indices);
void poolBackward(const LaunchContext& launch, const Window& window, const Pooling& pooling, const NDArray& x,
                  const NDArray& dy, NDArray& dx);
void maxPoolBackward(const LaunchContext& launch, const Window& window, IndexMode mode, const NDArray& dy,
                     const NDArray& indices, NDArray& dx);
void unpool(const LaunchContext& launch, const Window& window, IndexMode mode, const NDArray& x, const NDArray& indices,
            NDArray& y);
void unpoolBackward(const LaunchContext& launch, const Window& window, IndexMode mode, const NDArray& dy,
                    const NDArray& indices, NDArray& dx);

void roiPool(const LaunchContext& launch, const Regions& regions, const NDArray& x, NDArray& y);
void roiPoolBackward(const LaunchContext& launch, const Regions& regions, const NDArray& x, const NDArray& dy,
                     NDArray& dx);

void unfold(const LaunchContext& launch, const Window& window, const NDArray& image, NDArray& columns, double fill);
void fold(const LaunchContext& launch, const Window& window, const NDArray& columns, NDArray& image);

/// x and y are dense and of one type, and `constant` is a scalar of that type on the host.
void pad(const LaunchContext& launch, const Padding& padding, const NDArray& x, const NDArray& constant, NDArray& y);
void padBackward(const LaunchContext& launch, const Padding& padding, const NDArray& dy, NDArray& dx);

void convolve(const LaunchContext& launch, const Convolution& convolution, const NDArray& x, const NDArray& weights,
              const Epilogue& epilogue, NDArray& y);
void convolveTransposed(const LaunchContext& launch, const Convolution& convolution, const NDArray& y,
                        const NDArray& weights, const NDArray* bias, NDArray& x);
void weightGradient(const LaunchContext& launch, const Convolution& convolution, const NDArray& x, const NDArray& dy,
                    NDArray& dw);

}  // namespace nd4j::cuda
