#include "array/convert_run.h"

namespace nd4j {
namespace {

template <class From, class To>
void convertRun(const std::byte* source, int64_t sourceStride, std::byte* target, int64_t targetStride, int64_t count) {
  const auto* from = reinterpret_cast<const From*>(source);
  auto* to = reinterpret_cast<To*>(target);
  // The unit strides are spelled out so that the compiler vectorises those loops.
  if (sourceStride == 1 && targetStride == 1) {
    std::transform(from, from + count, to, [](From value) { return convert<To>(value); });
  } else if (sourceStride == 0 && targetStride == 1) {
    std::fill_n(to, count, convert<To>(*from));
  } else {
#pragma GCC unroll 4
    for (int64_t i = 0; i < count; ++i) to[i * targetStride] = convert<To>(from[i * sourceStride]);
  }
}

}  // namespace

ConvertRun convertRunFor(DataType from, DataType to) {
  return dispatch(
      from, [&]<class From>() { return dispatch(to, []<class To>() -> ConvertRun { return convertRun<From, To>; }); });
}

}  // namespace nd4j
