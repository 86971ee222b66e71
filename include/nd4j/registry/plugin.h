#pragma once

#include <cstdint>
#include <filesystem>

#include "nd4j/export.h"

namespace nd4j {

/// What to do when a plug-in's op has the name of a registered one.
enum class OnClash : std::uint8_t { fail, replace };

/// Loads a shared library and registers all its ops, or throws and registers none. Loading a registered plug-in again
/// does nothing. It stays loaded until the process ends, and so do the ops that it replaces, for those who hold them.
ND4J_API void loadPlugin(const std::filesystem::path& file, OnClash onClash = OnClash::fail);

}  // namespace nd4j
