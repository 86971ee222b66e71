#pragma once

#include "graph/onnx/external_data.h"

namespace nd4j::onnx_proto {
class TensorProto;
}

namespace nd4j::graph::onnx {

/// The tensor as a dense array, which may take over its bytes. Throws ErrorCode::unsupported for a type or rank that
/// arrays cannot have.
NDArray takeTensor(onnx_proto::TensorProto& stored, ExternalData& external);

}  // namespace nd4j::graph::onnx
