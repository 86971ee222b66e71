// Memory limits these loops, so the compiler's vectors for the baseline processor are enough.

#include "helpers/cpu/integer_kernels.h"

#include <algorithm>

namespace nd4j::cpu {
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
        std::transform(b, b + columns, y, [first = *a](T each) { return combine<kRule>(first, each); });
      } else if (right.repeats) {
        std::transform(a, a + columns, y, [second = *b](T each) { return combine<kRule>(each, second); });
      } else {
        std::transform(a, a + columns, b, y, [](T first, T second) { return combine<kRule>(first, second); });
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

struct Kernels {
  ElementKernel elements = nullptr;
  FoldKernels folds{};

  template <Rule kRule, class T>
  static Kernels of() {
    return {Loops<kRule, T>::eachElement, {Loops<kRule, T>::eachRow, Loops<kRule, T>::eachColumn}};
  }
};

Kernels kernelsFor(Rule rule, DataType type) {
  return dispatch(type, [&]<class T>() -> Kernels {
    if constexpr (std::is_integral_v<T> && !std::is_same_v<T, bool>) {
      using Bits = std::make_unsigned_t<T>;
      if (rule == Rule::add) return Kernels::of<Rule::add, Bits>();
      if (rule == Rule::subtract) return Kernels::of<Rule::subtract, Bits>();
      if (rule == Rule::multiply) return Kernels::of<Rule::multiply, Bits>();
      if (rule == Rule::maximum) return Kernels::of<Rule::maximum, T>();
      if (rule == Rule::minimum) return Kernels::of<Rule::minimum, T>();
    }
    return {};
  });
}

}  // namespace

ElementKernel integerKernelFor(Rule rule, DataType type) { return kernelsFor(rule, type).elements; }

FoldKernels integerFoldKernelsFor(Fold fold, DataType type) {
  return fold.map == Rule::identity ? kernelsFor(fold.join, type).folds : FoldKernels{};
}

}  // namespace nd4j::cpu
