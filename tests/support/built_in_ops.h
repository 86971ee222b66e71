#pragma once

#include <vector>

#include "nd4j/registry/registry.h"

namespace nd4j::testing {

/// The library's own ops. Those that tests declare for themselves are named test_..., or come from a plug-in.
inline std::vector<const OpDescriptor*> builtInOps() {
  std::vector<const OpDescriptor*> ops = listOps();
  std::erase_if(ops, [](const OpDescriptor* op) { return !op->plugin.empty() || op->name.starts_with("test_"); });
  return ops;
}

}  // namespace nd4j::testing
