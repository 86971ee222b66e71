#include "graph/samediff/copier.h"

#include "array/files.h"
#include "array/require.h"
#include "graph/formats.h"
#include "nd4j/array/shape_info.h"

namespace nd4j::graph {

void Copier::charge(int64_t bytes) {
  allowance_ -= bytes;
  require(allowance_ >= 0, ErrorCode::badFile, "the file refers to its own data so often that it is out of proportion");
}

std::string Copier::text(std::string_view stored) {
  charge(std::ssize(stored) + static_cast<int64_t>(sizeof(std::string)));
  return std::string(stored);
}

NDArray Copier::array(const flat::Array& stored) {
  const DataType type = dataTypeFromNumber(stored.type());
  const std::vector<int64_t> words = list<int64_t>(stored.shapeInfo());
  requireSupportedRank(std::ssize(words) / 2 - 2);
  const ShapeInfo info = ShapeInfo::decode(words);
  const ArraySpec spec{type, info.spec.shape};
  const int64_t length = lengthOf(spec.shape);
  if (length == 0) return NDArray::zeros(spec);

  // Strides of 0 would let a few bytes pose as a huge array, so each element needs a cell of its own.
  const int64_t cells = countOf(stored.bytes()) / sizeOf(type);
  require(length <= cells, ErrorCode::badFile, "a {} array has data for only {} elements", spec, cells);
  int64_t lastCell = 0;
  for (int axis = 0; axis < spec.shape.size(); ++axis) {
    const int64_t reach = checkedMultiply(spec.shape[axis] - 1, info.strides[axis]);
    require(reach >= 0 && reach < cells - lastCell, ErrorCode::badFile,
            "the strides {} of a {} array reach outside its {} elements", info.strides, spec, cells);
    lastCell += reach;
  }

  charge(std::max(length, lastCell + 1) * sizeOf(type));
  const auto bytes = std::as_bytes(std::span(stored.bytes()->data(), stored.bytes()->size()));
  const std::endian order = stored.order() == flat::ByteOrder::big ? std::endian::big : std::endian::little;
  NDArray storage = arrayFromStoredBytes({type, {lastCell + 1}}, bytes, order);
  const NDArray view = NDArray::borrow(storage.bytes(), spec, info.strides);
  return view.isDense() ? storage.reshape(spec.shape) : view.dup();
}

}  // namespace nd4j::graph
