#include "helpers/reference/pooling.h"

#include <utility>

#include "array/require.h"
#include "helpers/element_bits.h"
#include "helpers/reference/window_rules.h"

namespace nd4j::reference {
namespace {

template <class Visit>
void forEachPlane(const LaunchContext& launch, const Window& window, const Visit& visit) {
  constexpr int64_t kCostPerCell = 64;
  launch.parallelFor(window.batch * window.channels, (window.inputCells() + window.outputCells()) * kCostPerCell,
                     [&](int64_t begin, int64_t end) {
                       for (int64_t plane = begin; plane < end; ++plane) visit(plane);
                     });
}

template <class T>
Plane<T> inputPlane(T* array, const Window& window, int64_t plane) {
  return planeOf(array, window, window.inputCells(), plane);
}

template <class T>
Plane<T> outputPlane(T* array, const Window& window, int64_t plane) {
  return planeOf(array, window, window.outputCells(), plane);
}

template <class T>
void maxPool(const LaunchContext& launch, const Window& window, const T* x, T* y, int64_t* cells) {
  forEachPlane(launch, window, [&](int64_t plane) {
    allOutputs(window).forEach([&](int64_t cell, const Position& output) {
      const Maximum<T> best = maximumOf<T>(inputPlane(x, window, plane), cellsOf(window, output));
      outputPlane(y, window, plane)[cell] = best.value;
      if (cells != nullptr) outputPlane(cells, window, plane)[cell] = best.cell;
    });
  });
}

enum class Order : std::uint8_t { forward, reversed };

/// Calls `visit(pooled, unpooled)` with the elements that each index links. `lowest` is 0, or -1 to skip that index.
template <class Pooled, class Unpooled, class Visit>
void forEachLink(const Window& window, IndexMode mode, const int64_t* indices, Pooled* pooled, Unpooled* unpooled,
                 Order order, int64_t lowest, const Visit& visit) {
  const int64_t planes = window.batch * window.channels;
  const int64_t cells = window.outputCells();
  const int64_t limit = indexLimit(window, mode);
  for (int64_t p = 0; p < planes && cells > 0; ++p) {
    const int64_t plane = order == Order::forward ? p : planes - 1 - p;
    const auto indexPlane = outputPlane(indices, window, plane);
    const auto pooledPlane = outputPlane(pooled, window, plane);
    for (int64_t c = 0; c < cells; ++c) {
      const int64_t cell = order == Order::forward ? c : cells - 1 - c;
      const int64_t index = indexPlane[cell];
      if (index < lowest || index >= limit)
        fail(ErrorCode::badArgument, "'indices' holds {}, but must be from 0 to {} for the spatial size {}", index,
             limit - 1, window.inputSize());
      if (index < 0) continue;
      const Address to = decodeIndex(window, mode, plane, index);
      visit(pooledPlane[cell], inputPlane(unpooled, window, to.plane)[to.cell]);
    }
  }
}

}  // namespace

void pool(const LaunchContext& launch, const Window& window, const Pooling& pooling, const NDArray& x, NDArray& y,
          int64_t* cells) {
  if (pooling.kind == Pooling::Kind::max) {
    return dispatchComparable(x.dataType(),
                              [&]<class T>() { maxPool(launch, window, x.data<T>(), y.data<T>(), cells); });
  }
  dispatchReal(x.dataType(), [&]<class T>() {
    forEachPlane(launch, window, [&](int64_t plane) {
      const auto from = inputPlane(x.data<T>(), window, plane);
      const auto to = outputPlane(y.data<T>(), window, plane);
      allOutputs(window).forEach(
          [&](int64_t cell, const Position& output) { to[cell] = pooledSum<double>(window, pooling, from, output); });
    });
  });
}

void averageBackward(const LaunchContext& launch, const Window& window, Divisor divisor, const NDArray& dy,
                     NDArray& dx) {
  dispatchReal(dy.dataType(), [&]<class T>() {
    forEachPlane(launch, window, [&](int64_t plane) {
      const auto from = outputPlane(dy.data<T>(), window, plane);
      const auto to = inputPlane(dx.data<T>(), window, plane);
      allInputs(window).forEach([&](int64_t cell, const Position& input) {
        to[cell] = averageGradient<double>(window, divisor, from, input);
      });
    });
  });
}

void lpBackward(const LaunchContext& launch, const Window& window, double p, const NDArray& x, const NDArray& y,
                const NDArray& dy, NDArray& dx) {
  dispatchReal(dy.dataType(), [&]<class T>() {
    forEachPlane(launch, window, [&](int64_t plane) {
      const auto values = inputPlane(x.data<T>(), window, plane);
      const auto norms = outputPlane(y.data<T>(), window, plane);
      const auto from = outputPlane(dy.data<T>(), window, plane);
      const auto to = inputPlane(dx.data<T>(), window, plane);
      allInputs(window).forEach([&](int64_t cell, const Position& input) {
        to[cell] = lpGradient<double>(window, p, values[cell], norms, from, input);
      });
    });
  });
}

void maxPoolBackward(const Window& window, IndexMode mode, const NDArray& dy, const int64_t* indices, NDArray& dx) {
  dispatchReal(dy.dataType(), [&]<class T>() {
    std::fill_n(dx.data<T>(), dx.lengthOf(), T{0});
    forEachLink(window, mode, indices, dy.data<T>(), dx.data<T>(), Order::forward, -1,
                [](T pooled, T& cell) { cell += pooled; });
  });
}

void unpool(const Window& window, IndexMode mode, const NDArray& x, const int64_t* indices, NDArray& y) {
  dispatchBits(x.dataType(), [&]<class T>() {
    std::fill_n(bitsOf<T>(y), y.lengthOf(), T{0});
    forEachLink(window, mode, indices, bitsOf<T>(x), bitsOf<T>(y), Order::forward, 0,
                [](T pooled, T& cell) { cell = pooled; });
  });
}

void unpoolBackward(const Window& window, IndexMode mode, NDArray& dy, const int64_t* indices, NDArray& dx) {
  // Only the last duplicate reached the output, so it alone takes the gradient.
  dispatchBits(dy.dataType(), [&]<class T>() {
    forEachLink(window, mode, indices, bitsOf<T>(dx), bitsOf<T>(dy), Order::reversed, 0,
                [](T& pooled, T& cell) { pooled = std::exchange(cell, T{0}); });
  });
}

}  // namespace nd4j::reference
