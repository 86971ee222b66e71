#include "helpers/cpu/elementwise_kernels.h"

#include "helpers/cpu/integer_kernels.h"

#include "helpers/cpu/simd/targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "helpers/cpu/elementwise_kernels.cpp"
#include <hwy/foreach_target.h>

#include "helpers/cpu/simd/rules-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nd4j::cpu::HWY_NAMESPACE {
namespace {

/// One row of one term. Whether it repeats is a branch, and not a template, to keep the kernels few.
template <class T>
class TermRow {
 public:
  HWY_INLINE TermRow(const ElementTile::Source& source, int64_t row)
      : cells_(static_cast<const T*>(source.data) + row * source.pitch),
        repeats_(source.repeats),
        first_(splat(*cells_)) {}

  template <class Lanes>
  HWY_INLINE Vec<T> at(int64_t column, const Lanes& lanes) const {
    return repeats_ ? first_ : lanes.load(cells_ + column);
  }

 private:
  const T* cells_;
  bool repeats_;
  Vec<T> first_;
};

template <Rule kRule, class T, class... Rows>
HWY_INLINE void applyToRow(T* y, int64_t columns, const Rows... terms) {
  forEachVector<T>(columns, [&](int64_t column, const auto& lanes) HWY_ATTR {
    lanes.store(VectorRules<T>::template apply<kRule>(terms.at(column, lanes)...), y + column);
  });
}

template <Rule kRule, class T, std::size_t... kTerm>
HWY_FLATTEN void applyToTile(const ElementTile& shared) {
  const ElementTile tile = shared;  // which the stores cannot alias
  for (int64_t row = 0; row < tile.rows; ++row) {
    applyToRow<kRule>(static_cast<T*>(tile.y) + row * tile.yPitch, tile.columns, TermRow<T>(tile.terms[kTerm], row)...);
  }
}

template <Rule kRule, class T, std::size_t... kTerm>
constexpr ElementKernel kernelOf(std::index_sequence<kTerm...> /*terms*/) {
  if constexpr (hasVectorRule<T>(kRule)) return applyToTile<kRule, T, kTerm...>;
  return nullptr;
}

template <class T, std::size_t... kRule>
constexpr std::array<ElementKernel, kRuleCount> kernelsOf(std::index_sequence<kRule...> /*rules*/) {
  return {kernelOf<Rule{kRule}, T>(std::make_index_sequence<arityOf(Rule{kRule})>())...};
}

template <class T>
constexpr auto kKernels = kernelsOf<T>(std::make_index_sequence<kRuleCount>());

}  // namespace

ElementKernel vectorKernelFor(Rule rule, DataType type) {
  const auto index = static_cast<std::size_t>(rule);
  return type == DataType::FLOAT32  ? kKernels<float>[index]
         : type == DataType::DOUBLE ? kKernels<double>[index]
                                    : cpu::integerKernelsFor(rule, type).elements;
}

}  // namespace nd4j::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nd4j::cpu {

HWY_EXPORT(vectorKernelFor);

ElementKernel vectorKernelFor(Rule rule, DataType type) { return HWY_DYNAMIC_DISPATCH(vectorKernelFor)(rule, type); }

}  // namespace nd4j::cpu
#endif
