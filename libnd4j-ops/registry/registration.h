#pragma once

#include <functional>
#include <string_view>

#include "nd4j/registry/op_part.h"
#include "nd4j/registry/plugin.h"

namespace nd4j {

/// Runs `load`, and returns the list of the parts that it announced on this thread instead of registering them.
OpPart* collectParts(const std::function<void()>& load) noexcept;

/// Assembles ops from a list of parts and registers all of them, or throws and registers none.
void registerParts(const OpPart* parts, OnClash onClash, std::string_view plugin);

}  // namespace nd4j
