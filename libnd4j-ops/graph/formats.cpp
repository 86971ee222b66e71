#include "graph/formats.h"

#include <optional>
#include <string_view>

#include "array/require.h"
#include "graph/onnx/onnx.h"
#include "graph/samediff/samediff.h"

namespace nd4j::graph {
namespace {

/// Each gives nothing for a file that is not in its format, and throws for one that is but cannot be read.
constexpr std::array<std::optional<Graph> (*)(const ModelFile&), 2> kImporters{readSameDiff, readOnnx};

struct Foreign {
  std::string_view magic;
  /// A zip's directory holds its entries' names as plain text.
  std::string_view entry;
  std::string_view message;
};

constexpr std::array<Foreign, 5> kForeignFormats{{
    {"SDNB", "", "SDNB files are not supported; load it in ND4J and write it with SameDiff.asFlatFile"},
    {"PK", ".sdnb", ".sdz archives are not supported; load it in ND4J and write it with SameDiff.asFlatFile"},
    {"PK", "samediff.fb", "this is a zip from SameDiff.saveWithTrainingConfig; unzip it and use its samediff.fb"},
    {"PK", "configuration.json",
     "this is a DL4J layer network, not a SameDiff graph; rebuild the network in SameDiff and save that"},
    {"PK", "", "this is a zip archive; unzip it and use the model inside"},
}};

}  // namespace

void requireSupportedRank(int64_t rank) {
  require(rank <= kMaxRank, ErrorCode::unsupported, "arrays have at most {} axes", kMaxRank);
}

GraphNode unsupportedVariable(const std::string& name, const std::string& reason) {
  return {name, fmt::format("variable '{}'", name), {}, {name}, {}, reason};
}

Graph readGraph(const ModelFile& file) {
  require(std::ssize(file.bytes) <= kMaxFileBytes, ErrorCode::unsupported,
          "the model has {} bytes, but the limit is {}", file.bytes.size(), kMaxFileBytes);
  // A FlatBuffer starts with an offset, which may happen to spell a magic number, so the importers go first.
  for (const auto read : kImporters) {
    if (std::optional<Graph> graph = read(file)) return std::move(*graph);
  }
  const std::string_view text(reinterpret_cast<const char*>(file.bytes.data()), file.bytes.size());
  for (const auto& [magic, entry, message] : kForeignFormats) {
    if (text.starts_with(magic) && text.find(entry) != std::string_view::npos)
      fail(ErrorCode::unsupported, "{}", message);
  }
  fail(ErrorCode::badFile, "not a SameDiff or ONNX model, or a damaged or truncated one ({} bytes)", text.size());
}

}  // namespace nd4j::graph
