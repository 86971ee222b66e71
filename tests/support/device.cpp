#include "support/device.h"

namespace nd4j::testing {

LaunchContext gpu() {
  static const std::shared_ptr<CudaStream> kStream = openTestGpu();
  return {.device = Device::cuda, .stream = kStream.get()};
}

NDArray onGpu(const NDArray& array) {
  if (array.isDense()) return moveTo(Device::cuda, array, gpu());
  const std::span<const std::byte> extent = array.extent();
  const auto bytes = std::make_shared<NDArray>(
      onGpu(NDArray::borrow(const_cast<std::byte*>(extent.data()), {DataType::UINT8, {std::ssize(extent)}})));
  return NDArray::borrow(bytes->deviceBytes() + (array.bytes() - extent.data()), array.spec(), array.strides(), bytes,
                         bytes->location());
}

NDArray onHost(const NDArray& array) { return moveTo(Device::cpu, array, gpu()); }

std::vector<NDArray> executeOnGpu(const OpDescriptor& op, Inputs inputs, const OpArgs& args) {
  std::vector<NDArray> placed = placeInputs(op, inputs, args, gpu());
  for (std::size_t index = 0; index < placed.size(); ++index) {
    if (!placed[index].isOnHost() && !inputs[index].isDense()) placed[index] = onGpu(inputs[index]);
  }
  std::vector<NDArray> outputs = execute(op, placed, args, gpu());
  for (NDArray& output : outputs) output = onHost(output);
  return outputs;
}

NDArray executeOnGpu(std::string_view op, Inputs inputs, std::string_view args) {
  return executeOnGpu(getOp(op), inputs, getOp(op).pack(NamedArgs::parse(args)))[0];
}

}  // namespace nd4j::testing
