#include "helpers/cpu/copy_kernels.h"

#include "helpers/cpu/simd/targets.h"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "helpers/cpu/copy_kernels.cpp"
#include <hwy/foreach_target.h>

#include "helpers/cpu/simd/transpose-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nd4j::cpu::HWY_NAMESPACE {

/// Highway's emulated float16 conversions lose infinities, so only the processor's own are used.
constexpr bool kHasHalfInstructions = HWY_TARGET == HWY_AVX3 || HWY_TARGET == HWY_AVX2;
using HalfTag = hn::Rebind<hwy::float16_t, Tag<float>>;

void transpose(int64_t elementSize, const std::byte* source, int64_t sourcePitch, std::byte* target,
               int64_t targetPitch, int64_t rows, int64_t columns) {
  dispatchReal(elementSize == 4 ? DataType::FLOAT32 : DataType::DOUBLE, [&]<class T>() {
    transposeMatrix(reinterpret_cast<const T*>(source), sourcePitch, reinterpret_cast<T*>(target), targetPitch, rows,
                    columns);
  });
}

void widenHalves(const float16* source, float* target, int64_t count) {
  int64_t i = 0;
  for (; kHasHalfInstructions && i + kLanes<float> <= count; i += kLanes<float>) {
    store(hn::PromoteTo(Tag<float>(), hn::LoadU(HalfTag(), reinterpret_cast<const hwy::float16_t*>(source + i))),
          target + i);
  }
  std::copy(source + i, source + count, target + i);
}

void narrowToHalves(const float* source, float16* target, int64_t count) {
  int64_t i = 0;
  for (; kHasHalfInstructions && i + kLanes<float> <= count; i += kLanes<float>) {
    hn::StoreU(hn::DemoteTo(HalfTag(), load(source + i)), HalfTag(), reinterpret_cast<hwy::float16_t*>(target + i));
  }
  std::transform(source + i, source + count, target + i, convert<float16, float>);
}

}  // namespace nd4j::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nd4j::cpu {

HWY_EXPORT(transpose);
HWY_EXPORT(widenHalves);
HWY_EXPORT(narrowToHalves);

void transpose(int64_t elementSize, const std::byte* source, int64_t sourcePitch, std::byte* target,
               int64_t targetPitch, int64_t rows, int64_t columns) {
  HWY_DYNAMIC_DISPATCH(transpose)(elementSize, source, sourcePitch, target, targetPitch, rows, columns);
}

void widenHalves(const float16* source, float* target, int64_t count) {
  HWY_DYNAMIC_DISPATCH(widenHalves)(source, target, count);
}

void narrowToHalves(const float* source, float16* target, int64_t count) {
  HWY_DYNAMIC_DISPATCH(narrowToHalves)(source, target, count);
}

}  // namespace nd4j::cpu
#endif
