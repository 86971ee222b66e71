#include "graph/onnx/tensors.h"

#include <charconv>
#include <memory>

#include "array/files.h"
#include "array/memory.h"
#include "array/require.h"
#include "graph/formats.h"
#include "graph/onnx/operators.h"
#include "nd4j_onnx.pb.h"

namespace nd4j::graph::onnx {
namespace {

using onnx_proto::TensorProto;

/// Keeps `owner`'s bytes where they can serve as they are, which spares a copy of all the weights.
template <class Owner>
NDArray fromLittleEndian(const ArraySpec& spec, std::span<const std::byte> bytes, const std::shared_ptr<Owner>& owner) {
  const int64_t needed = NDArray::withoutData(spec).byteSize();
  require(std::ssize(bytes) == needed, ErrorCode::badFile, "{} needs {} bytes of data, but there are {}", spec, needed,
          bytes.size());
  if (std::endian::native != std::endian::little || spec.type == DataType::BOOL || needed < kSmallestAligned) {
    return arrayFromStoredBytes(spec, bytes, std::endian::little);
  }
  return NDArray::borrow(const_cast<std::byte*>(bytes.data()), spec, {}, owner);
}

NDArray fromExternalFile(const ArraySpec& spec, const TensorProto& stored, ExternalData& external) {
  const int64_t needed = NDArray::withoutData(spec).byteSize();
  std::string location;
  int64_t offset = 0;
  int64_t length = needed;
  for (const auto& entry : stored.external_data()) {
    const std::string_view value = entry.value();
    if (entry.key() == "location") location = value;
    if (entry.key() != "offset" && entry.key() != "length") continue;
    const auto [end, error] = std::from_chars(value.begin(), value.end(), entry.key() == "offset" ? offset : length);
    require(error == std::errc() && end == value.end(), ErrorCode::badFile, "its {} '{}' is not a number", entry.key(),
            value);
  }
  require(length == needed, ErrorCode::badFile, "{} needs {} bytes of data, but there are {}", spec, needed, length);
  const auto bytes = std::make_shared<NDArray>(external.read(location, offset, length));
  return fromLittleEndian(spec, bytes->extent(), bytes);
}

template <class Field>
NDArray fromList(const ArraySpec& spec, const Field& field) {
  using Stored = Field::value_type;
  require(field.size() == lengthOf(spec.shape), ErrorCode::badFile, "{} needs {} values, but there are {}", spec,
          lengthOf(spec.shape), field.size());
  if (field.empty()) return NDArray::zeros(spec);
  const NDArray values = NDArray::borrow(const_cast<Stored*>(field.data()), {kDataTypeOf<Stored>, spec.shape});
  if (spec.type != DataType::HALF && spec.type != DataType::BFLOAT16) return values.cast(spec.type);
  const auto bits = std::make_shared<NDArray>(values.cast(DataType::UINT16));
  return NDArray::borrow(bits->bytes(), spec, {}, bits);
}

}  // namespace

DataType dataTypeOf(int64_t number) {
  using enum DataType;
  static constexpr std::array kByNumber{ANY,  FLOAT32, UINT8,  INT8,   UINT16, INT16, INT32, INT64,   ANY,
                                        BOOL, HALF,    DOUBLE, UINT32, UINT64, ANY,   ANY,   BFLOAT16};
  require(number >= 0 && number < std::ssize(kByNumber) && kByNumber[number] != ANY, ErrorCode::unsupported,
          "ONNX's element type {} is not supported: arrays hold booleans, and integers and floats of 8 to 64 bits",
          number);
  return kByNumber[number];
}

NDArray takeTensor(TensorProto& stored, ExternalData& external) {
  requireSupportedRank(stored.dims_size());
  const ArraySpec spec{dataTypeOf(stored.data_type()), Shape(std::span(stored.dims().data(), stored.dims_size()))};
  if (stored.data_location() == TensorProto::EXTERNAL) return fromExternalFile(spec, stored, external);
  if (stored.has_raw_data()) {
    const auto bytes = std::make_shared<std::string>(std::move(*stored.mutable_raw_data()));
    return fromLittleEndian(spec, std::as_bytes(std::span(*bytes)), bytes);
  }
  switch (spec.type) {
    case DataType::FLOAT32:
      return fromList(spec, stored.float_data());
    case DataType::DOUBLE:
      return fromList(spec, stored.double_data());
    case DataType::INT64:
      return fromList(spec, stored.int64_data());
    case DataType::UINT32:
    case DataType::UINT64:
      return fromList(spec, stored.uint64_data());
    default:
      return fromList(spec, stored.int32_data());
  }
}

}  // namespace nd4j::graph::onnx
