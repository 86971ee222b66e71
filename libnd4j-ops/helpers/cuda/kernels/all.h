#pragma once

// A kernel is a struct of parameters whose operator()(thread) does one thread's work. Threads share nothing and wait
// for nothing, so any order of them, on any processor, gives the same result.

#include "helpers/cuda/kernels/arrays.h"
#include "helpers/cuda/kernels/columns.h"
#include "helpers/cuda/kernels/padding.h"
#include "helpers/cuda/kernels/pooling.h"
#include "helpers/cuda/kernels/regions.h"
#include "helpers/cuda/kernels/unpooling.h"

namespace nd4j::cuda {

template <class... Types>
struct TypeList {
  template <class... More>
  constexpr TypeList<Types..., More...> operator+(TypeList<More...> /*more*/) const {
    return {};
  }

  /// Each type's position, or the list's length for another type.
  template <class Type>
  static constexpr int positionOf() {
    int position = 0;
    static_cast<void>(((!std::is_same_v<Type, Types> && ++position > 0) && ...));
    return position;
  }

  static constexpr int kSize = sizeof...(Types);
};

template <template <class> class Kernel, class... Types>
constexpr TypeList<Kernel<Types>...> each(TypeList<Types...> /*types*/) {
  return {};
}

template <class T>
using Single = Pack<T, 1>;
template <class T>
using Packed = Pack<T, kPackLanes>;

inline constexpr TypeList<float, double> kRealTypes;
inline constexpr TypeList<int64_t, std::uint64_t> kWideIntegerTypes;
inline constexpr auto kArithmeticTypes = kRealTypes + kWideIntegerTypes;
inline constexpr auto kFloatTypes = kRealTypes + TypeList<float16, bfloat16>();
inline constexpr auto kFloatPacks = each<Single>(kFloatTypes) + each<Packed>(TypeList<float, float16, bfloat16>());
inline constexpr TypeList<std::uint8_t, std::uint16_t, std::uint32_t, std::uint64_t> kBitTypes;
inline constexpr auto kUnitTypes = kBitTypes + TypeList<WidestUnit>();

/// Every kernel that can be launched. A back end compiles these, and knows each by its position.
using AllKernels =
    decltype(each<Move>(kUnitTypes) + each<Gather>(kUnitTypes) + each<Interpolate>(kRealTypes) +                   //
             each<Map>(each<Single>(kArithmeticTypes) + TypeList<Packed<float>>()) +                               //
             each<FoldPieces>(kArithmeticTypes) + each<Locate>(kArithmeticTypes) + TypeList<MultiplyIntegers>() +  //
             each<MaxPool>(kFloatPacks + each<Single>(kWideIntegerTypes)) + each<MaxGradient>(kFloatPacks) +       //
             each<SumPool>(kFloatPacks) + each<AverageGradient>(kFloatPacks) + each<LpGradient>(kRealTypes) +      //
             TypeList<FindStrayIndex>() + each<Unpool>(kBitTypes) + each<UnpoolGradient>(kBitTypes) +              //
             each<RegionPool>(kFloatTypes + kWideIntegerTypes) + each<RegionGradient>(kFloatTypes) +               //
             each<Unfold>(kBitTypes) + each<FoldColumns>(kFloatTypes) + each<ConvolveDepthwise>(kRealTypes) +      //
             each<Pad>(kUnitTypes) + each<PadGradient>(kFloatTypes));

}  // namespace nd4j::cuda
