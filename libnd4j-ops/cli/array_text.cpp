#include "cli/array_text.h"

#include <fmt/format.h>

namespace nd4j::cli {
namespace {

constexpr int64_t kMostValues = 400;

std::string elementAsText(const NDArray& array, int64_t index) {
  if (kFloats.contains(array.dataType())) return fmt::format("{:.7g}", array.e<double>(index));
  if (array.dataType() == DataType::BOOL) return array.e<bool>(index) ? "true" : "false";
  if (array.dataType() == DataType::UINT64) return std::to_string(array.e<std::uint64_t>(index));
  return std::to_string(array.e<int64_t>(index));
}

/// The part that starts at the flat index `first * (its length)`, where `axis` is its outermost.
std::string partAsText(const NDArray& array, int axis, int64_t first) {
  if (axis == array.rankOf()) return elementAsText(array, first);
  const int inner = array.rankOf() - 1 - axis;
  const std::string separator = inner == 0 ? ", " : ",\n" + std::string(axis + 1, ' ');
  const int64_t size = array.sizeAt(axis);
  const int64_t shown = array.lengthOf() <= kMostValues ? size : inner == 0 ? 3 : inner == 1 ? 2 : 1;
  std::string text = "[";
  for (int64_t cell = 0; cell < size; ++cell) {
    if (cell > 0) text += separator;
    if (cell == shown && cell < size - shown) {
      text += "..." + separator;
      cell = size - shown;
    }
    text += partAsText(array, axis + 1, first * size + cell);
  }
  return text + "]";
}

}  // namespace

std::string valuesAsText(const NDArray& array) { return array.isEmpty() ? "[]" : partAsText(array, 0, 0); }

}  // namespace nd4j::cli
