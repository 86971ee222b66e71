#include <optional>

#include "helpers/cuda/helpers.h"
#include "helpers/cuda/launch.h"

namespace nd4j::cuda {
namespace {

using helpers::DenseInput;
using helpers::DenseOutput;
using helpers::Reduction;
using helpers::Temporary;

/// As dispatchFloat(), with a pack of as many channels as the layout and the arrays' addresses allow.
template <class Body>
void dispatchChannels(const Window& window, DataType type, std::initializer_list<const NDArray*> arrays,
                      const Body& body) {
  const bool packs = window.inner() % kPackLanes == 0 && alignmentOf(arrays) == kWidestAccess;
  dispatchFloat(type, [&]<class T>() {
    if constexpr (sizeof(T) * kPackLanes <= kWidestAccess) {
      if (packs) return body.template operator()<Packed<T>>();
    }
    body.template operator()<Single<T>>();
  });
}

/// The reduction that pools a whole large plane on many threads, where a pooling kernel would give it one.
std::optional<Reduction> reductionFor(const Window& window, const Pooling& pooling) {
  const auto isWhole = [](const WindowAxis& axis) {
    return axis.output == 1 && axis.kernel == axis.input && axis.cellsOf(0).count == axis.input;
  };
  if (window.inputCells() < (window.inner() == 1 ? 32 : 256) || !std::ranges::all_of(window.axes, isWhole)) return {};
  if (pooling.kind == Pooling::Kind::max) return Reduction::max;
  if (pooling.kind == Pooling::Kind::average)
    return pooling.divisor == Divisor::none ? Reduction::sum : Reduction::mean;
  if (pooling.p == 1 || pooling.p == 2) return pooling.p == 1 ? Reduction::norm1 : Reduction::norm2;
  return {};
}

void gatherMaxGradient(const LaunchContext& launch, const Window& window, IndexMode mode, const NDArray& dy,
                       const NDArray& indices, NDArray& dx) {
  dispatchChannels(window, dy.dataType(), {&dy, &indices, &dx}, [&]<class Channels>() {
    const auto grid = WindowGrid::overInput(window, Channels::kLanes);
    run(launch, grid.threads,
        MaxGradient<Channels>{grid, mode, unitsOf<Channels>(dy), unitsOf<Pack<int64_t, Channels::kLanes>>(indices),
                              unitsOf<Channels>(dx)});
  });
}

void lpBackward(const LaunchContext& launch, const Window& window, const Pooling& pooling, const NDArray& x,
                const NDArray& dy, NDArray& dx) {
  const DataType type = helpers::computeType(dy.dataType());  // norms in 16 bits would spoil the powers
  const DenseInput input(launch, x, type);
  const DenseInput gradient(launch, dy, type);
  DenseOutput result(launch, dx, type);
  Temporary norms(launch, gradient->spec());
  pool(launch, window, pooling, *input, *norms);
  const auto grid = WindowGrid::overInput(window);
  dispatchReal(type, [&]<class T>() {
    run(launch, grid.threads,
        LpGradient<T>{grid, static_cast<T>(pooling.p), unitsOf<T>(*input), unitsOf<T>(*norms), unitsOf<T>(*gradient),
                      unitsOf<T>(*result)});
  });
  result.commit();
}

using IndexedHelper = void(const LaunchContext&, const Window&, IndexMode, const NDArray&, const NDArray&, NDArray&);

/// Queues `gather(values, indices, result)` on dense arrays, which is right if each index lies in its own window, and
/// waits to learn whether they all do. If not, the CPU's helper follows them or refuses them, in its own words.
template <class Gather>
void followIndices(const LaunchContext& launch, const Window& window, IndexMode mode, IndexedHelper* onCpu,
                   const NDArray& values, const NDArray& indices, NDArray& output, const Gather& gather) {
  const DenseInput input(launch, values);
  const DenseInput cells(launch, indices, DataType::INT64);
  DenseOutput result(launch, output, values.dataType());
  Temporary found(launch, {DataType::INT32, {}});
  helpers::fillZero(launch, *found);
  const Indices given{mode, WindowGrid::overInput(window).plane, cells->deviceData<int64_t>()};
  const auto grid = WindowGrid::overOutput(window);
  run(launch, grid.threads,
      FindStrayIndex{grid, given, onCpu == helpers::maxPoolBackward, found->deviceData<std::int32_t>()});
  gather(*input, given, *cells, *result);
  if (moveTo(Device::cpu, *found, launch).e<bool>(0)) {
    NDArray onHost = NDArray::uninitialized(result->spec());
    onCpu(launch.on(Device::cpu), window, mode, moveTo(Device::cpu, *input, launch),
          moveTo(Device::cpu, *cells, launch), onHost);
    copy(launch, onHost, *result);
  }
  result.commit();
}

/// For Unpool and UnpoolGradient.
template <template <class> class Kernel>
auto moverOf(const LaunchContext& launch, const WindowGrid& grid) {
  return [&](const NDArray& values, const Indices& indices, const NDArray& /*cells*/, NDArray& result) {
    dispatchBits(values.dataType(), [&]<class Bits>() {
      run(launch, grid.threads, Kernel<Bits>{grid, indices, unitsOf<Bits>(values), unitsOf<Bits>(result)});
    });
  };
}

}  // namespace

void maxPool(const LaunchContext& launch, const Window& window, IndexMode mode, const NDArray& x, NDArray* y,
             NDArray* indices) {
  const DataType type = comparedType(x.dataType());
  const DenseInput input(launch, x, type);
  std::optional<DenseOutput> values;
  std::optional<DenseOutput> cells;
  if (y != nullptr) y = &*values.emplace(launch, *y, type);
  if (indices != nullptr) indices = &*cells.emplace(launch, *indices, DataType::INT64);
  const auto queue = [&]<class Channels>() {
    const auto grid = WindowGrid::overOutput(window, Channels::kLanes);
    run(launch, grid.threads,
        MaxPool<Channels>{grid, mode, unitsOf<Channels>(*input), unitsOf<Channels>(y),
                          unitsOf<Pack<int64_t, Channels::kLanes>>(indices)});
  };
  if (kFloats.contains(type)) {
    dispatchChannels(window, type, {&*input, y, indices}, queue);
  } else {
    dispatchComparable(type, [&]<class T>() { queue.template operator()<Single<T>>(); });
  }
  if (values) values->commit();
  if (cells) cells->commit();
}

void pool(const LaunchContext& launch, const Window& window, const Pooling& pooling, const NDArray& x, NDArray& y) {
  const std::optional<Reduction> reduction = reductionFor(window, pooling);
  if (!reduction && pooling.kind == Pooling::Kind::max) return maxPool(launch, window, IndexMode::none, x, &y, nullptr);
  const DenseInput input(launch, x, comparedType(x.dataType()));
  DenseOutput output(launch, y, input->dataType());
  if (reduction) {
    const NDArray planes = input->reshape({window.outer(), window.inputCells(), window.inner()});
    helpers::reduce(launch, *reduction, planes, helpers::AxisSet().set(1), *output);
  } else {
    dispatchChannels(window, input->dataType(), {&*input, &*output}, [&]<class Channels>() {
      const auto grid = WindowGrid::overOutput(window, Channels::kLanes);
      run(launch, grid.threads,
          SumPool<Channels>{grid, pooling, unitsOf<Channels>(*input), unitsOf<Channels>(*output)});
    });
  }
  output.commit();
}

void poolBackward(const LaunchContext& launch, const Window& window, const Pooling& pooling, const NDArray& x,
                  const NDArray& dy, NDArray& dx) {
  if (pooling.kind == Pooling::Kind::lp) return lpBackward(launch, window, pooling, x, dy, dx);
  const DenseInput gradient(launch, dy, comparedType(dy.dataType()));
  DenseOutput result(launch, dx, gradient->dataType());
  if (pooling.kind == Pooling::Kind::max) {
    Temporary cells(launch, {DataType::INT64, dy.shape()});
    maxPool(launch, window, IndexMode::plane, x, nullptr, &*cells);
    gatherMaxGradient(launch, window, IndexMode::plane, *gradient, *cells, *result);
  } else {
    dispatchChannels(window, gradient->dataType(), {&*gradient, &*result}, [&]<class Channels>() {
      const auto grid = WindowGrid::overInput(window, Channels::kLanes);
      run(launch, grid.threads,
          AverageGradient<Channels>{grid, pooling.divisor, unitsOf<Channels>(*gradient), unitsOf<Channels>(*result)});
    });
  }
  result.commit();
}

void maxPoolBackward(const LaunchContext& launch, const Window& window, IndexMode mode, const NDArray& dy,
                     const NDArray& indices, NDArray& dx) {
  followIndices(launch, window, mode, helpers::maxPoolBackward, dy, indices, dx,
                [&](const NDArray& values, const Indices& /*indices*/, const NDArray& cells, NDArray& result) {
                  gatherMaxGradient(launch, window, mode, values, cells, result);
                });
}

void unpool(const LaunchContext& launch, const Window& window, IndexMode mode, const NDArray& x, const NDArray& indices,
            NDArray& y) {
  followIndices(launch, window, mode, helpers::unpool, x, indices, y,
                moverOf<Unpool>(launch, WindowGrid::overInput(window)));
}

void unpoolBackward(const LaunchContext& launch, const Window& window, IndexMode mode, const NDArray& dy,
                    const NDArray& indices, NDArray& dx) {
  followIndices(launch, window, mode, helpers::unpoolBackward, dy, indices, dx,
                moverOf<UnpoolGradient>(launch, WindowGrid::overOutput(window)));
}

}  // namespace nd4j::cuda
