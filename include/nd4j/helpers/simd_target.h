#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "nd4j/export.h"

namespace nd4j {

/// The instruction sets that the kernels were built for and this processor has, best first, such as "AVX2".
ND4J_API std::vector<std::string> simdTargets();

/// Makes every kernel of the process use this one instead of the best. Call it while no op runs, and before
/// preparing any.
ND4J_API void useSimdTarget(std::string_view name);

}  // namespace nd4j
