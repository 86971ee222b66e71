#include "capi/border.h"
#include "nd4j/array/npy.h"
#include "nd4j/helpers/copy.h"

using namespace nd4j;
using namespace nd4j::capi;

namespace {

/// Gives the caller a handle for what `make` returns.
template <class Make>
nd4j_status giveTensor(nd4j_tensor** tensor, const Make& make) {
  return guarded([&] {
    nd4j_tensor*& result = cleared(tensor, "tensor");
    result = new nd4j_tensor{make()};
  });
}

NDArray borrow(void* data, std::size_t size, const nd4j_spec* given, const int64_t* strides) {
  const ArraySpec spec = fromC(given);
  const Dims steps = strides == nullptr ? Dims{} : dimsOf(strides, spec.shape.size(), "strides");
  NDArray array = NDArray::borrow(data, spec, steps);
  if (array.isEmpty()) return array;
  requireShape(std::ranges::none_of(steps, [](int64_t step) { return step < 0; }),
               "the strides {} reach before the start of the data", steps);
  requireShape(array.extent().size() <= size, "a {} array needs {} bytes, but got {}", spec, array.extent().size(),
               size);
  return array;
}

}  // namespace

nd4j_status nd4j_tensor_create(const nd4j_spec* spec, nd4j_tensor** tensor) {
  return giveTensor(tensor, [&] { return NDArray::zeros(fromC(spec)); });
}

nd4j_status nd4j_tensor_without_data(const nd4j_spec* spec, nd4j_tensor** tensor) {
  return giveTensor(tensor, [&] { return NDArray::withoutData(fromC(spec)); });
}

nd4j_status nd4j_tensor_borrow(void* data, size_t size, const nd4j_spec* spec, const int64_t* strides,
                               nd4j_tensor** tensor) {
  return giveTensor(tensor, [&] { return borrow(data, size, spec, strides); });
}

nd4j_status nd4j_tensor_borrow_const(const void* data, size_t size, const nd4j_spec* spec, const int64_t* strides,
                                     nd4j_tensor** tensor) {
  return giveTensor(tensor, [&] { return nd4j_tensor{borrow(const_cast<void*>(data), size, spec, strides), true}; });
}

nd4j_status nd4j_tensor_reshape(const nd4j_tensor* source, const int64_t* shape, size_t rank, nd4j_tensor** tensor) {
  return giveTensor(tensor, [&] {
    const Shape target = dimsOf(shape, static_cast<int64_t>(rank), "shape");
    return nd4j_tensor{required(source, "source").array.reshape(target), source->readOnly};
  });
}

nd4j_status nd4j_tensor_load_npy(const char* file, nd4j_tensor** tensor) {
  return giveTensor(tensor, [&] { return loadNpy(textOf(file, "file")); });
}

nd4j_status nd4j_tensor_save_npy(const nd4j_tensor* tensor, const char* file) {
  return guarded([&] { saveNpy(textOf(file, "file"), required(tensor, "tensor").array); });
}

nd4j_status nd4j_tensor_assign(nd4j_tensor* target, const nd4j_tensor* source) {
  return guarded([&] {
    const NDArray& from = required(source, "source").array;
    NDArray& to = writable(target, "the target");
    helpers::copy({.device = from.isOnHost() && to.isOnHost() ? Device::cpu : Device::cuda}, from, to);
  });
}

nd4j_status nd4j_tensor_describe(const nd4j_tensor* tensor, nd4j_tensor_info* info) {
  return guarded([&] {
    const NDArray& array = required(tensor, "tensor").array;
    required(info, "info") = {
        .spec = toC(array.spec()),
        .strides = {},
        .length = array.lengthOf(),
        .data = array.isEmpty() ? nullptr : array.address(),
        .device = array.isOnHost() ? ND4J_CPU : ND4J_CUDA,
        .dense = array.isDense(),
        .read_only = tensor->readOnly,
    };
    std::ranges::copy(array.strides(), info->strides);
  });
}

void nd4j_tensor_free(nd4j_tensor* tensor) { delete tensor; }
