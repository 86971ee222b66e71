#pragma once

#include <functional>

#include "nd4j/registry/op_part.h"

namespace nd4j {

enum class OnClash : std::uint8_t { fail, replace };

/// Runs `load`, and returns the list of the parts that it announced on this thread instead of registering them.
OpPart* collectParts(const std::function<void()>& load);

/// Assembles ops from a list of parts and registers all of them, or throws and registers none.
void registerParts(const OpPart* parts, OnClash onClash);

}  // namespace nd4j
