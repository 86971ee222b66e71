#pragma once

#include <concepts>

#include "nd4j/helpers/copy.h"

namespace nd4j::helpers {

/// Sets each element of a float array to `function` of the inputs' elements there, on threads. The inputs broadcast to
/// the output's shape, and all may have any strides. `function` takes and gives doubles for float64, else floats.
template <class Function, std::same_as<NDArray>... Arrays>
void map(const LaunchContext& launch, NDArray& output, const Function& function, const Arrays&... inputs) {
  if (!kFloats.contains(output.dataType())) throwUnexpectedType(output.dataType(), "a float type");
  const DataType type = computeType(output.dataType());
  dispatchReal(type, [&]<class T>() {
    // Each argument is a temporary that lasts until the loop ends.
    [&](DenseOutput&& result, const auto&... operands) {
      launch.parallelFor(
          output.lengthOf(), sizeof(T) * (2 + sizeof...(inputs)),
          [&, to = result->template data<T>(), ... from = operands->template data<T>()](int64_t begin, int64_t end) {
            // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): only an empty array lacks data
            for (int64_t i = begin; i < end; ++i) to[i] = static_cast<T>(function(from[i]...));
          });
      result.commit();
    }(DenseOutput(launch, output, type), DenseInput(launch, inputs.broadcastTo(output.shape()), type)...);
  });
}

}  // namespace nd4j::helpers
