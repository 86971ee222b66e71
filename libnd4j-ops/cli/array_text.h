#pragma once

#include <string>

#include "nd4j/array/ndarray.h"

namespace nd4j::cli {

/// The values in nested brackets, a row to a line. A large array shows only the ends of its axes.
std::string valuesAsText(const NDArray& array);

}  // namespace nd4j::cli
