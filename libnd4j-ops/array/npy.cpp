#include "nd4j/array/npy.h"

#include <algorithm>
#include <charconv>

#include "array/files.h"
#include "array/require.h"

namespace nd4j {
namespace {

constexpr std::string_view kMagic = "\x93NUMPY";
constexpr char kNativeOrder = std::endian::native == std::endian::little ? '<' : '>';

/// NumPy's code without the byte order, such as "f4".
std::string typeCode(DataType type) {
  const char kind = nameOf(type).front();  // float, int, uint, bool
  return fmt::format("{}{}", kind, sizeOf(type));
}

/// In the header, a Python dictionary: the text from the value of `key` on.
std::string_view valueOf(std::string_view header, std::string_view key) {
  const std::size_t start = header.find_first_not_of("'\": ", std::min(header.find(key), header.size()) + key.size());
  require(start != std::string_view::npos, ErrorCode::badFile, "the .npy header has no '{}'", key);
  return header.substr(start);
}

DataType parseType(std::string_view code) {
  for (const DataType type : kDataTypes) {
    if (type != DataType::BFLOAT16 && code.substr(code.find_first_of("<>|=") == 0 ? 1 : 0) == typeCode(type))
      return type;
  }
  fail(ErrorCode::unsupported, "the NumPy type '{}' is not supported; arrays hold floats, integers or booleans", code);
}

Shape parseShape(std::string_view text) {
  const std::size_t close = text.find(')');
  require(text.starts_with('(') && close != std::string_view::npos, ErrorCode::badFile,
          "the .npy shape is not a tuple");
  Shape shape;
  // Python 2 wrote an L after each size.
  for (std::size_t at = 1; (at = text.find_first_not_of(", L", at)) < close;) {
    int64_t size = 0;
    const auto [end, error] = std::from_chars(&text[at], &text[close], size);
    require(error == std::errc{}, ErrorCode::badFile, "the .npy shape {} is invalid", text.substr(0, close + 1));
    shape.push_back(size);
    at = end - text.data();
  }
  return shape;
}

}  // namespace

NDArray decodeNpy(std::span<const std::byte> bytes) {
  const std::string_view text(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  require(!text.starts_with("PK"), ErrorCode::badFile, "this is a zip archive, such as .npz: extract its .npy files");
  require(text.starts_with(kMagic), ErrorCode::badFile, "not a .npy file");
  constexpr std::size_t kLengthAt = kMagic.size() + 2;
  require(bytes.size() >= kLengthAt + 4, ErrorCode::badFile, "truncated in the .npy header");
  const auto version = std::to_integer<int>(bytes[kMagic.size()]);
  require(version >= 1 && version <= 3, ErrorCode::unsupported, ".npy version {} is not supported", version);

  const DataType lengthType = version == 1 ? DataType::UINT16 : DataType::UINT32;
  const std::size_t headerAt = kLengthAt + sizeOf(lengthType);
  const auto length =
      arrayFromStoredBytes({lengthType, {}}, bytes.subspan(kLengthAt), std::endian::little).e<std::size_t>(0);
  require(bytes.size() >= headerAt + length, ErrorCode::badFile, "truncated in the .npy header");
  const std::string_view header = text.substr(headerAt, length);

  std::string_view code = valueOf(header, "descr");
  require(!code.starts_with('['), ErrorCode::unsupported, "NumPy's structured types are not supported");
  code = code.substr(0, code.find_first_of("'\""));
  const std::endian order = code.starts_with('>')   ? std::endian::big
                            : code.starts_with('<') ? std::endian::little
                                                    : std::endian::native;
  const bool columnMajor = valueOf(header, "fortran_order").starts_with("True");
  ArraySpec stored{parseType(code), parseShape(valueOf(header, "shape"))};
  if (columnMajor) std::ranges::reverse(stored.shape);
  const NDArray array = arrayFromStoredBytes(stored, bytes.subspan(headerAt + length), order);
  return columnMajor ? array.transpose() : array;
}

NDArray loadNpy(const std::filesystem::path& file) {
  const std::string content = readFile(file);
  try {
    return decodeNpy(std::as_bytes(std::span(content)));
  } catch (...) {
    rethrowWithin(file.string());
  }
}

std::string encodeNpy(const NDArray& array) {
  if (array.dataType() == DataType::BFLOAT16) return encodeNpy(array.cast(DataType::FLOAT32));
  if (!array.isDense()) return encodeNpy(array.dup());
  std::string sizes;
  for (const int64_t size : array.shape()) sizes += fmt::format("{}, ", size);
  std::string header = fmt::format("{{'descr': '{}{}', 'fortran_order': False, 'shape': ({})}}", kNativeOrder,
                                   typeCode(array.dataType()), sizes);
  // The format asks for data that starts on a multiple of 64 bytes, after a newline.
  header.append(63 - (kMagic.size() + 4 + header.size()) % 64, ' ').push_back('\n');
  std::string content(kMagic);
  content += {'\1', '\0', static_cast<char>(header.size() % 256), static_cast<char>(header.size() / 256)};
  content += header;
  content += std::string_view(reinterpret_cast<const char*>(array.bytes()), array.byteSize());
  return content;
}

void saveNpy(const std::filesystem::path& file, const NDArray& array) { PendingFile(file, encodeNpy(array)).commit(); }

}  // namespace nd4j
