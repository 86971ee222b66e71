// Plain loops, which the compiler turns into each SIMD target's vectors.

#include "helpers/cpu/integer_kernels.h"

#include <algorithm>

#include "helpers/cpu/simd/targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "helpers/cpu/integer_kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace nd4j::cpu::HWY_NAMESPACE {
namespace {

template <Rule kRule, class T>
T combine(T a, T b) {
  if constexpr (kRule == Rule::maximum) {
    return std::max(a, b);
  } else if constexpr (kRule == Rule::minimum) {
    return std::min(a, b);
  } else {
    const std::common_type_t<T, unsigned> wide = a;  // T is unsigned, but a narrow one would be promoted to int
    return static_cast<T>(kRule == Rule::add ? wide + b : kRule == Rule::subtract ? wide - b : wide * b);
  }
}

template <Rule kRule, class T>
struct Loops {
  static void eachElement(const ElementTile& tile) {
    const int64_t columns = tile.columns;
    const auto& [left, right, unused] = tile.terms;
    for (int64_t row = 0; row < tile.rows; ++row) {
      const T* const a = static_cast<const T*>(left.data) + row * left.pitch;
      const T* const b = static_cast<const T*>(right.data) + row * right.pitch;
      T* const y = static_cast<T*>(tile.y) + row * tile.yPitch;
      if (left.repeats && right.repeats) {
        std::fill_n(y, columns, combine<kRule>(*a, *b));
      } else if (left.repeats) {
        const T first = *a;
        for (int64_t column = 0; column < columns; ++column) y[column] = combine<kRule>(first, b[column]);
      } else if (right.repeats) {
        const T second = *b;
        for (int64_t column = 0; column < columns; ++column) y[column] = combine<kRule>(a[column], second);
      } else {
        for (int64_t column = 0; column < columns; ++column) y[column] = combine<kRule>(a[column], b[column]);
      }
    }
  }

  static void eachRow(const void* x, int64_t rows, int64_t columns, int64_t pitch, void* y) {
    for (int64_t row = 0; row < rows; ++row) {
      const T* const cells = static_cast<const T*>(x) + row * pitch;
      T total = Fold{Rule::identity, kRule}.identity<T>();
      for (int64_t column = 0; column < columns; ++column) total = combine<kRule>(total, cells[column]);
      static_cast<T*>(y)[row] = total;
    }
  }

  static void eachColumn(const void* x, int64_t rows, int64_t columns, int64_t pitch, void* y) {
    T* const totals = static_cast<T*>(y);
    std::copy_n(static_cast<const T*>(x), columns, totals);
    for (int64_t row = 1; row < rows; ++row) {
      const T* const cells = static_cast<const T*>(x) + row * pitch;
      for (int64_t column = 0; column < columns; ++column)
        totals[column] = combine<kRule>(totals[column], cells[column]);
    }
  }
};

template <Rule kRule, class T>
IntegerKernels kernelsOf() {
  return {Loops<kRule, T>::eachElement, {Loops<kRule, T>::eachRow, Loops<kRule, T>::eachColumn}};
}

}  // namespace

IntegerKernels integerKernelsFor(Rule rule, DataType type) {
  return dispatch(type, [&]<class T>() -> IntegerKernels {
    if constexpr (std::is_integral_v<T> && !std::is_same_v<T, bool>) {
      using Bits = std::make_unsigned_t<T>;
      if (rule == Rule::add) return kernelsOf<Rule::add, Bits>();
      if (rule == Rule::subtract) return kernelsOf<Rule::subtract, Bits>();
      if (rule == Rule::multiply) return kernelsOf<Rule::multiply, Bits>();
      if (rule == Rule::maximum) return kernelsOf<Rule::maximum, T>();
      if (rule == Rule::minimum) return kernelsOf<Rule::minimum, T>();
    }
    return {};
  });
}

}  // namespace nd4j::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nd4j::cpu {

HWY_EXPORT(integerKernelsFor);

IntegerKernels integerKernelsFor(Rule rule, DataType type) {
  return HWY_DYNAMIC_DISPATCH(integerKernelsFor)(rule, type);
}

}  // namespace nd4j::cpu
#endif
