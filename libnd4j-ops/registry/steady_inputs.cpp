#include "registry/steady_inputs.h"

#include <cstring>
#include <utility>

#include "nd4j/helpers/window.h"

namespace nd4j {

bool isSteeringInput(const Context& block, int index) {
  const OpDescriptor& op = block.op();
  const bool isDy = op.forward != nullptr && static_cast<int>(op.dyPosition(block.width())) == index;
  return op.readsOnHost != nullptr && !isDy && op.readsOnHost(block, index);
}

void SteadyInputs::copySteeringInputs(const Context& block) {
  const auto wordsToCopy = [&](int index) -> int64_t {
    const NDArray& input = block.input(index);
    const bool isCopied =
        input.lengthOf() <= kLongestSteeringInput && input.isOnHost() && isSteeringInput(block, index);
    return isCopied ? ceilDivide(input.byteSize(), sizeof(int64_t)) : 0;
  };
  int64_t total = 0;
  for (int index = 0; index < block.width(); ++index) total += wordsToCopy(index);
  if (total == 0) return;

  int64_t* next = words_.emplace(total).data();
  arrays_.assign(inputs_.begin(), inputs_.end());
  for (int index = 0; index < block.width(); ++index) {
    if (const int64_t words = wordsToCopy(index); words > 0) {
      const NDArray& input = block.input(index);
      NDArray& copy = arrays_[index] = NDArray::borrow(std::exchange(next, next + words), input.spec());
      if (input.isDense()) {
        std::memcpy(copy.bytes(), input.bytes(), input.byteSize());
      } else {
        copy.assign(input);
      }
    }
  }
  inputs_ = std::span<const NDArray>(arrays_.data(), arrays_.size());
}

}  // namespace nd4j
