#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "nd4j/array/ndarray.h"

namespace nd4j {

/// Reads NumPy's format: versions 1 to 3, either memory order and either byte order.
ND4J_API NDArray loadNpy(const std::filesystem::path& file);
ND4J_API NDArray decodeNpy(std::span<const std::byte> bytes);

/// Writes the whole file, or leaves an existing one as it was. NumPy lacks bfloat16, so that is widened to float32.
ND4J_API void saveNpy(const std::filesystem::path& file, const NDArray& array);
ND4J_API std::string encodeNpy(const NDArray& array);

}  // namespace nd4j
