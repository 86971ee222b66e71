#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "nd4j/registry/op_descriptor.h"

namespace nd4j {

// Lookups take no lock, and a descriptor stays valid until the process ends.

/// The op with this name or synonym. Throws if there is none, and suggests the nearest name.
ND4J_API const OpDescriptor& getOp(std::string_view name);

/// Null if there is none.
ND4J_API const OpDescriptor* findOp(std::string_view name);
ND4J_API const OpDescriptor* findOpByHash(int64_t hash);

/// Every op once, sorted by name.
ND4J_API std::vector<const OpDescriptor*> listOps();

/// nd4j's hash of an op's name, which identifies the op in saved graphs.
ND4J_API int64_t hashOpName(std::string_view name);

}  // namespace nd4j
