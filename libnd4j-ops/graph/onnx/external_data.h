#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "nd4j/array/ndarray.h"

namespace nd4j::graph::onnx {

/// The files in which a model keeps weights. They must lie in its folder or below, after following every link.
class ExternalData {
 public:
  /// `model` is empty if it did not come from a file.
  explicit ExternalData(std::filesystem::path model) : model_(std::move(model)) {}

  /// The `count` bytes at `offset` of the file at `location`, as an array of uint8.
  NDArray read(const std::string& location, int64_t offset, int64_t count);

 private:
  std::filesystem::path resolve(const std::string& location) const;

  std::filesystem::path model_;
  std::map<std::filesystem::path, int64_t> bytesRead_;
};

}  // namespace nd4j::graph::onnx
