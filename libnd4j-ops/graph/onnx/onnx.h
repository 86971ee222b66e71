#pragma once

#include <optional>

#include "graph/formats.h"

namespace nd4j::graph {

/// Nothing if the bytes are not a whole ONNX model.
std::optional<Graph> readOnnx(const ModelFile& file);

}  // namespace nd4j::graph
