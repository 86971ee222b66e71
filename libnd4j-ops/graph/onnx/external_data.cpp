#include "graph/onnx/external_data.h"

#include <algorithm>
#include <fstream>

#include "array/require.h"

namespace nd4j::graph::onnx {

namespace fs = std::filesystem;

fs::path ExternalData::resolve(const std::string& location) const {
  require(!model_.empty(), ErrorCode::io, "its data is in '{}'; load the model from its file, not from bytes",
          location);
  const fs::path folder = fs::canonical(fs::absolute(model_).parent_path());
  const auto requireInside = [&](const fs::path& file) {
    require(std::ranges::mismatch(folder, file).in1 == folder.end(), ErrorCode::badFile,
            "its data is in '{}', which leads outside the model's folder", location);
  };
  // The name alone goes first, so that the message does not tell which files exist elsewhere.
  const fs::path named = (folder / location).lexically_normal();
  requireInside(named);
  std::error_code error;
  fs::path file = fs::canonical(named, error);
  require(!error, ErrorCode::io, "cannot read its data in '{}': {}", location, error.message());
  requireInside(file);
  require(fs::is_regular_file(file), ErrorCode::badFile, "its data is in '{}', which is not a plain file", location);
  return file;
}

NDArray ExternalData::read(const std::string& location, int64_t offset, int64_t count) {
  const fs::path file = resolve(location);
  const auto size = static_cast<int64_t>(fs::file_size(file));
  require(offset >= 0 && count <= size - offset, ErrorCode::badFile,
          "it needs {} bytes from position {} of '{}', which has {}", count, offset, location, size);
  constexpr int64_t kMostReadings = 8;
  require((bytesRead_[file] += count) / kMostReadings <= size, ErrorCode::badFile,
          "the model refers to the data in '{}' so often that it is out of proportion", location);

  NDArray bytes = NDArray::uninitialized({DataType::UINT8, {count}});
  std::ifstream stream(file, std::ios::binary);
  stream.seekg(offset).read(reinterpret_cast<char*>(bytes.bytes()), count);
  require(stream.good(), ErrorCode::io, "cannot read its data in '{}'", location);
  return bytes;
}

}  // namespace nd4j::graph::onnx
