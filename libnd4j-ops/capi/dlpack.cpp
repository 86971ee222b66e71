#include <bit>
#include <memory>

#include "capi/border.h"
#include "capi/dlpack_1.h"
#include "nd4j/helpers/cuda_stream.h"

using namespace nd4j;
using namespace nd4j::capi;

namespace {

template <class Managed>
constexpr bool kIsVersioned = std::is_same_v<Managed, DLManagedTensorVersioned>;

DLDataType toDlpack(DataType type) {
  const std::uint8_t code = dispatch(type, []<class T>() -> std::uint8_t {
    if (std::is_same_v<T, bool>) return kDlpackBool;
    if (std::is_same_v<T, bfloat16>) return kDLBfloat;
    if (!std::is_integral_v<T>) return kDLFloat;
    return std::is_signed_v<T> ? kDLInt : kDLUInt;
  });
  return {code, static_cast<std::uint8_t>(8 * sizeOf(type)), 1};
}

DataType fromDlpack(DLDataType given) {
  for (const DataType type : kDataTypes) {
    const DLDataType known = toDlpack(type);
    if (known.code == given.code && known.bits == given.bits && known.lanes == given.lanes) return type;
  }
  fail(ErrorCode::badType, "no element type has the DLPack code {}, {} bits and {} lanes", given.code, given.bits,
       given.lanes);
}

Location locationOf(const DLTensor& source) {
  // A producer may know more devices than the header's enum can hold.
  const auto [device, gpu] = std::bit_cast<std::array<std::int32_t, 2>>(source.device);
  if (device == kDLCPU || device == kDLCUDAHost) return {};
  require(device == kDLCUDA, ErrorCode::device,
          "a DLPack tensor must be in host or CUDA memory, but its device type is {}", device);
  const Location own = LaunchContext{.device = Device::cuda}.location();
  require(gpu == own.gpu, ErrorCode::device, "the DLPack tensor is on GPU {}, but the library is configured for GPU {}",
          gpu, own.gpu);
  return own;
}

NDArray viewOf(const DLTensor& source, std::shared_ptr<void> owner) {
  const Location location = locationOf(source);
  const ArraySpec spec{fromDlpack(source.dtype), dimsOf(source.shape, source.ndim, "shape")};
  const Dims strides = source.strides == nullptr ? Dims{} : dimsOf(source.strides, source.ndim, "strides");
  auto* const data = static_cast<std::byte*>(source.data);
  return NDArray::borrow(data == nullptr ? nullptr : data + source.byte_offset, spec, strides, std::move(owner),
                         location);
}

template <class Managed>
nd4j_status importTensor(Managed* source, nd4j_tensor** tensor) {
  struct Release {
    void operator()(Managed* managed) const {
      // Queued kernels may still use the memory. If the wait fails, so does the next call.
      if (managed->dl_tensor.device.device_type == kDLCUDA) nd4j_cuda_synchronize();
      if (managed->deleter != nullptr) managed->deleter(managed);
    }
  };
  return guarded([&] {
    nd4j_tensor*& result = cleared(tensor, "tensor");
    required(source, "source");
    bool readOnly = false;
    if constexpr (kIsVersioned<Managed>) {
      require(source->version.major == kDlpackMajor, ErrorCode::unsupported,
              "the tensor has DLPack version {}, but only version {} is known", source->version.major, kDlpackMajor);
      readOnly = (source->flags & kDlpackReadOnly) != 0;
    }
    // Empty until nothing can fail, so that a refused tensor stays the caller's.
    const auto owner = std::make_shared<std::unique_ptr<Managed, Release>>();
    result = new nd4j_tensor{viewOf(source->dl_tensor, owner), readOnly};
    owner->reset(source);
  });
}

template <class Managed>
nd4j_status exportTensor(const nd4j_tensor* tensor, Managed** exported) {
  struct Export {
    NDArray array;
    Shape shape = array.shape();
    Dims strides = array.strides();
    Managed managed{};  // NOLINT(bugprone-invalid-enum-default-initialization): the device is set below
  };
  return guarded([&] {
    Managed*& result = cleared(exported, "result");
    auto held = std::make_unique<Export>(Export{required(tensor, "tensor").array});
    Managed& managed = held->managed;
    if constexpr (kIsVersioned<Managed>) {
      managed.version = {kDlpackMajor, 0};
      managed.flags = tensor->readOnly ? kDlpackReadOnly : 0;
    } else {
      requireArgument(!tensor->readOnly, "the tensor is read-only, which only a versioned DLPack tensor can say");
    }
    const bool onHost = held->array.isOnHost();
    if (!onHost) CudaStream::getDefault().synchronize();  // the consumer may read on any stream
    void* const data = onHost ? held->array.bytes() : held->array.deviceBytes();
    managed.dl_tensor = {.data = held->array.isEmpty() ? nullptr : data,
                         .device = {onHost ? kDLCPU : kDLCUDA, held->array.location().gpu},
                         .ndim = held->shape.size(),
                         .dtype = toDlpack(held->array.dataType()),
                         .shape = held->shape.begin(),
                         .strides = held->strides.begin(),
                         .byte_offset = 0};
    managed.deleter = [](Managed* self) { delete static_cast<Export*>(self->manager_ctx); };
    managed.manager_ctx = held.release();
    result = &managed;
  });
}

}  // namespace

nd4j_status nd4j_tensor_from_dlpack(DLManagedTensor* source, nd4j_tensor** tensor) {
  return importTensor(source, tensor);
}

nd4j_status nd4j_tensor_from_dlpack_versioned(DLManagedTensorVersioned* source, nd4j_tensor** tensor) {
  return importTensor(source, tensor);
}

nd4j_status nd4j_tensor_to_dlpack(const nd4j_tensor* tensor, DLManagedTensor** result) {
  return exportTensor(tensor, result);
}

nd4j_status nd4j_tensor_to_dlpack_versioned(const nd4j_tensor* tensor, DLManagedTensorVersioned** result) {
  return exportTensor(tensor, result);
}
