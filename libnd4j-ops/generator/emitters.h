#pragma once

// Each emitter turns the ops' declarations into files. To add one, give it a source file and list it in main.cpp.

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "nd4j/registry/op_descriptor.h"

namespace nd4j::generator {

struct Project {
  std::filesystem::path root;
  /// Sorted by name.
  std::vector<const OpDescriptor*> ops;
};

/// Contents by their paths from the project's root.
using Files = std::map<std::filesystem::path, std::string>;

Files emitOpReference(const Project& project);

/// Throws if an argument or a choice has left the position that the existing file records for it.
Files emitArgumentPositions(const Project& project);

Files emitCOps(const Project& project);
Files emitJavaOps(const Project& project);

}  // namespace nd4j::generator
