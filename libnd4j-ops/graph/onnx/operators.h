#pragma once

// ONNX's operators, each as a function that writes ops in a node's place.

#include <span>
#include <string_view>

#include "graph/onnx/node.h"

namespace nd4j::graph::onnx {

/// Before it, broadcasting and batch normalisation had other rules.
inline constexpr int64_t kOldestOpset = 7;

struct Operator {
  std::string_view name;
  /// The op that does the work.
  std::string_view op;
  /// By default the op takes the node's inputs as they are, and no arguments.
  void (*map)(Node& node, std::string_view op) = [](Node& node, std::string_view op) { node.emit(op, node.inputs()); };
};

/// These are supported in every opset.
std::span<const Operator> windowOperators();
std::span<const Operator> mathOperators();
std::span<const Operator> shapeOperators();

/// The type that has this number in ONNX. Throws ErrorCode::unsupported for those that arrays cannot hold.
DataType dataTypeOf(int64_t number);

}  // namespace nd4j::graph::onnx
