#include "registry/steady_inputs.h"

#include "nd4j/helpers/window.h"

namespace nd4j {

bool isSteeringInput(const Context& block, int index) {
  const OpDescriptor& op = block.op();
  const bool isDy = op.forward != nullptr && static_cast<int>(op.dyPosition(block.width())) == index;
  return op.readsOnHost != nullptr && !isDy && op.readsOnHost(block, index);
}

void SteadyInputs::copySteeringInputs(const Context& block) {
  constexpr int64_t kLongestValid = 1 << 16;  // a longer list is refused before any body runs
  std::span<int64_t> room = words_;
  for (int index = 0; index < block.width(); ++index) {
    const NDArray& input = block.input(index);
    if (input.isEmpty() || input.lengthOf() > kLongestValid || !input.isOnHost() || !isSteeringInput(block, index))
      continue;
    if (arrays_.empty()) arrays_.assign(inputs_.begin(), inputs_.end());
    if (const int64_t words = ceilDivide(input.byteSize(), int64_t{sizeof(int64_t)}); words <= std::ssize(room)) {
      arrays_[index] = NDArray::borrow(room.data(), input.spec());
      arrays_[index].assign(input);
      room = room.subspan(words);
    } else {
      arrays_[index] = input.dup();
    }
  }
  if (!arrays_.empty()) inputs_ = std::span<const NDArray>(arrays_.data(), arrays_.size());
}

}  // namespace nd4j
