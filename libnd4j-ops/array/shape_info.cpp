#include "nd4j/array/shape_info.h"

#include <utility>

#include "array/require.h"

namespace nd4j {
namespace {

constexpr int64_t bit(unsigned position) { return static_cast<int64_t>(std::uint64_t{1} << position); }

constexpr int64_t kEmptyFlag = bit(3);
constexpr int64_t kUnsignedFlag = bit(23);

// The unsigned types come first, because their flags include the signed ones'.
constexpr std::array<std::pair<DataType, int64_t>, kDataTypes.size()> kTypeFlags{{
    {DataType::UINT8, bit(15) | kUnsignedFlag},
    {DataType::UINT16, bit(16) | kUnsignedFlag},
    {DataType::UINT32, bit(17) | kUnsignedFlag},
    {DataType::UINT64, bit(18) | kUnsignedFlag},
    {DataType::BFLOAT16, bit(11)},
    {DataType::HALF, bit(12)},
    {DataType::FLOAT32, bit(13)},
    {DataType::DOUBLE, bit(14)},
    {DataType::INT8, bit(15)},
    {DataType::INT16, bit(16)},
    {DataType::INT32, bit(17)},
    {DataType::INT64, bit(18)},
    {DataType::BOOL, bit(19)},
}};

}  // namespace

int64_t flagsOf(DataType type) {
  for (const auto& [known, flags] : kTypeFlags) {
    if (known == type) return flags;
  }
  throwUnexpectedType(type, "an element type");
}

DataType dataTypeFromFlags(int64_t flags) {
  for (const auto& [type, bits] : kTypeFlags) {
    if ((flags & bits) == bits) return type;
  }
  fail(ErrorCode::unsupported, "the shapeInfo flags {} name no supported data type; strings are not supported", flags);
}

ShapeInfo ShapeInfo::decode(std::span<const int64_t> words) {
  requireShape(words.size() >= 4 && words.size() % 2 == 0 && std::cmp_equal(words[0], words.size() / 2 - 2),
               "a shapeInfo holds 2 * rank + 4 values, but this one has {}", words.size());
  const std::size_t rank = words[0];
  const int64_t flags = words[1 + 2 * rank];
  ShapeInfo info{{dataTypeFromFlags(flags), Shape(words.subspan(1, rank))}, Dims(words.subspan(1 + rank, rank))};
  if (lengthOf(info.spec.shape) != 0 && (flags & kEmptyFlag) != 0) return {{info.spec.type, {0}}, {1}};
  return info;
}

std::vector<int64_t> ShapeInfo::encode() const {
  const bool rowMajor = strides == denseStrides(spec.shape, 'c');
  const bool columnMajor = !rowMajor && strides == denseStrides(spec.shape, 'f');
  std::vector<int64_t> words{spec.shape.size()};
  for (const Dims& part : {spec.shape, strides}) {
    for (const int64_t value : part) words.push_back(value);
  }
  words.push_back(flagsOf(spec.type) | (lengthOf(spec.shape) == 0 ? kEmptyFlag : 0));
  words.push_back(rowMajor || columnMajor ? 1 : 0);
  words.push_back(columnMajor ? 'f' : 'c');
  return words;
}

}  // namespace nd4j
