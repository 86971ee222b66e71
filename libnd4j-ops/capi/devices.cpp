#include "capi/border.h"
#include "nd4j/helpers/copy.h"
#include "nd4j/helpers/cuda_stream.h"

using namespace nd4j;
using namespace nd4j::capi;

nd4j_status nd4j_cuda_configure(const nd4j_cuda_options* options) {
  return guarded([&] {
    const nd4j_cuda_options& given = required(options, "options");
    const std::optional<void*> stream = given.has_stream ? std::optional(given.stream) : std::nullopt;
    CudaStream::setDefault(CudaStream::open({given.gpu, stream, given.allow_tf32}));
  });
}

nd4j_status nd4j_cuda_synchronize() {
  return guarded([] { CudaStream::getDefault().synchronize(); });
}

nd4j_status nd4j_tensor_move(const nd4j_tensor* source, nd4j_device device, nd4j_tensor** tensor) {
  return guarded([&] {
    nd4j_tensor*& result = cleared(tensor, "tensor");
    const nd4j_launch launch{device, 0};
    const NDArray& array = required(source, "source").array;
    const NDArray moved = moveTo(fromC(&launch).device, array);
    result = new nd4j_tensor{moved, source->readOnly && moved.address() == array.address()};
  });
}
