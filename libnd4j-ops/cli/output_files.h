#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "nd4j/array/ndarray.h"

namespace nd4j::cli {

/// Writes all the arrays as .npy files in `folder`, or none, and returns their paths. Whatever the names hold, each
/// array gets a file of its own inside the folder.
std::vector<std::string> saveOutputs(const std::filesystem::path& folder, const std::vector<std::string>& names,
                                     const std::vector<NDArray>& arrays);

}  // namespace nd4j::cli
