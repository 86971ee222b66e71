#include <algorithm>
#include <cstring>
#include <optional>

#include "fuzz/targets.h"

namespace nd4j::fuzz {
namespace {

std::size_t below(std::size_t count, Engine& engine) { return engine() % count; }

std::int64_t dubiousInteger(Engine& engine) {
  return below(3, engine) == 0 ? kExtremes[below(kExtremes.size(), engine)]
                               : static_cast<std::int64_t>(below(20, engine)) - 3;
}

std::optional<std::uint64_t> takeVarint(std::string_view& bytes) {
  std::uint64_t value = 0;
  for (unsigned shift = 0; shift < 64 && !bytes.empty(); shift += 7) {
    const std::uint64_t byte = static_cast<unsigned char>(bytes.front());
    bytes.remove_prefix(1);
    value |= (byte & 127U) << shift;
    if (byte < 128) return value;
  }
  return std::nullopt;
}

std::string varint(std::uint64_t value) {
  std::string bytes;
  for (; value >= 128; value /= 128) bytes += static_cast<char>(value % 128 + 128);
  return bytes + static_cast<char>(value);
}

struct Field {
  enum Wire : std::uint8_t { number = 0, fixed64 = 1, counted = 2, fixed32 = 5 };

  std::uint64_t key;
  std::string content;

  std::uint64_t wire() const { return key % 8; }
};

/// Empty if the bytes are no protobuf message.
std::vector<Field> fieldsOf(std::string_view bytes) {
  std::vector<Field> fields;
  while (!bytes.empty()) {
    Field& field = fields.emplace_back(Field{takeVarint(bytes).value_or(0), {}});
    std::optional<std::uint64_t> size;
    if (field.wire() == Field::fixed32) size = 4;
    if (field.wire() == Field::fixed64) size = 8;
    if (field.wire() == Field::counted) size = takeVarint(bytes);
    if (std::string_view rest = bytes; field.wire() == Field::number && takeVarint(rest))
      size = bytes.size() - rest.size();
    if (field.key < 8 || !size || *size > bytes.size()) return {};
    field.content = bytes.substr(0, *size);
    bytes.remove_prefix(*size);
  }
  return fields;
}

}  // namespace

void damageBytes(std::string& bytes, Engine& engine) {
  if (bytes.empty()) return;
  const std::size_t at = below(bytes.size(), engine);
  const std::size_t way = below(20, engine);
  if (way == 0) return bytes.resize(at);
  const std::size_t width = way < 10 ? 1 : way < 15 ? 4 : 8;
  const std::size_t start = at / width * width;
  const std::int64_t value = way < 5 ? static_cast<std::int64_t>(engine()) : dubiousInteger(engine);
  std::memcpy(&bytes[start], &value, std::min(width, bytes.size() - start));
}

void damageProtobuf(std::string& bytes, Engine& engine) {
  std::vector<Field> fields = fieldsOf(bytes);
  if (fields.empty()) return damageBytes(bytes, engine);
  // Half of the time in proportion to size, which leads down into the graph.
  auto chosen = fields.begin() + static_cast<std::ptrdiff_t>(below(fields.size(), engine));
  if (below(2, engine) == 0) {
    std::vector<std::size_t> sizes;
    sizes.reserve(fields.size());
    for (const Field& field : fields) sizes.push_back(field.content.size() + 1);
    chosen = fields.begin() + std::discrete_distribution(sizes.begin(), sizes.end())(engine);
  }
  if (const std::size_t way = below(24, engine); way == 0) {
    fields.erase(chosen);
  } else if (way == 1) {
    fields.push_back(*chosen);
  } else if (chosen->wire() == Field::number) {
    chosen->content = varint(dubiousInteger(engine));
  } else {
    damageProtobuf(chosen->content, engine);
  }
  bytes.clear();
  for (const Field& field : fields)
    bytes += varint(field.key) + (field.wire() == Field::counted ? varint(field.content.size()) : "") + field.content;
}

void appendBytes(std::string& bytes, Engine& engine) {
  for (std::size_t count = 3 + below(5, engine); count > 0; --count) bytes += static_cast<char>(below(256, engine));
}

}  // namespace nd4j::fuzz
