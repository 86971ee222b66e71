#include "nd4j/helpers/simd_target.h"

#include "helpers/cpu/simd/targets.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <hwy/targets.h>

#include "array/require.h"

namespace nd4j {
namespace {

const std::vector<int64_t>& availableTargets() {
  static const std::vector<int64_t> kTargets = hwy::SupportedAndGeneratedTargets();
  return kTargets;
}

}  // namespace

std::vector<std::string> simdTargets() {
  std::vector<std::string> names;
  for (const int64_t target : availableTargets()) names.emplace_back(hwy::TargetName(target));
  return names;
}

void useSimdTarget(std::string_view name) {
  for (const int64_t target : availableTargets()) {
    if (name == hwy::TargetName(target)) return hwy::SetSupportedTargetsForTest(target);
  }
  fail(ErrorCode::badArgument, "the SIMD target must be one of {}, but is '{}'",
       fmt::to_string(fmt::join(simdTargets(), ", ")), name);
}

}  // namespace nd4j
