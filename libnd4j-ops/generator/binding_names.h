#pragma once

// How the C and Java bindings spell what the ops declare.

#include <string>
#include <string_view>

#include "nd4j/registry/op_descriptor.h"

namespace nd4j::generator {

/// From "max_pool": "maxPool", "MaxPool" and "MAX_POOL".
std::string camelCase(std::string_view name);
std::string pascalCase(std::string_view name);
std::string upperCase(std::string_view name);

/// `name`, with an underscore after it if C, C++ or Java reserves it.
std::string identifier(std::string name);

/// Whether the argument's choices make one type for all the ops that have it, rather than one for each.
bool hasSharedEnum(const ArgSpec& spec);

/// The help, the values and the default of an argument.
std::string documentationOf(const ArgSpec& spec);

/// Whether an op is a gradient that takes its forward op's arguments.
bool isPlainGradient(const OpDescriptor& op);

}  // namespace nd4j::generator
