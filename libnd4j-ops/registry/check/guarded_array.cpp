#include "registry/check/guarded_array.h"

#include <algorithm>
#include <cstring>

namespace nd4j::check {
namespace {

/// Each side has this many cells, and as many as the array spans.
constexpr int64_t kLeastGuard = 1024;

std::byte fillingOf(Poison poison, DataType type) {
  if (type == DataType::BOOL) return static_cast<std::byte>(poison);  // a bool holds only 0 or 1
  return poison == Poison::nan ? std::byte{0xFF} : std::byte{0x7B};
}

NDArray filledWith(std::byte filling, const ArraySpec& spec) {
  NDArray array = NDArray::uninitialized(spec);
  std::memset(array.bytes(), std::to_integer<int>(filling), array.byteSize());
  return array;
}

}  // namespace

GuardedArray::GuardedArray(const ArraySpec& spec, Arrangement arrangement, Poison poison)
    : filling_(fillingOf(poison, spec.type)) {
  Dims strides = denseStrides(spec.shape, arrangement == Arrangement::columnMajor ? 'f' : 'c');
  const int64_t spacing = arrangement == Arrangement::spaced ? 2 : 1;
  for (int64_t& stride : strides) stride *= spacing;
  const int64_t span = lengthOf(spec.shape) * spacing;
  const int64_t guard = span + kLeastGuard;
  buffer_ = filledWith(filling_, {spec.type, {span + 2 * guard}});
  view_ = NDArray::borrow(buffer_.bytes() + guard * sizeOf(spec.type), spec, strides);
  if (arrangement == Arrangement::spaced && !spec.shape.empty())
    view_ = view_.slice(0, spec.shape[0] - 1, spec.shape[0], -1);
}

std::optional<int64_t> GuardedArray::findStrayWrite() {
  view_.assign(filledWith(filling_, {view_.dataType(), {}}));
  const std::span<const std::byte> bytes = buffer_.extent();
  if (bytes[0] == filling_ && std::memcmp(bytes.data(), &bytes[1], bytes.size() - 1) == 0) return std::nullopt;
  const auto stray = std::ranges::find_if(bytes, [&](std::byte byte) { return byte != filling_; });
  const int64_t size = sizeOf(view_.dataType());
  return (stray - bytes.begin()) / size - (view_.bytes() - bytes.data()) / size;
}

bool isPoison(const NDArray& array, int64_t index, Poison poison) {
  const int64_t size = sizeOf(array.dataType());
  return std::ranges::count(array.extent().subspan(index * size, size), fillingOf(poison, array.dataType())) == size;
}

}  // namespace nd4j::check
