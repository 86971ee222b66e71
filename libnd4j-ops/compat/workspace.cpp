#include "nd4j/compat/workspace.h"

#include <map>
#include <set>
#include <utility>

#include "array/require.h"
#include "nd4j/array/shape_info.h"

namespace nd4j::compat {
namespace {

struct ThreadMemory {
  int blocks = 0;
  std::map<const void*, NDArray> allocations;
  std::set<std::vector<int64_t>> shapeInfos;
};

thread_local ThreadMemory threadMemory;

}  // namespace

void* allocate(int64_t count, int64_t elementSize) {
  NDArray memory = NDArray::zeros({DataType::UINT8, {checkedMultiply(count, elementSize)}});
  return threadMemory.allocations.emplace(memory.bytes(), memory).first->second.bytes();
}

void release(const void* address) { threadMemory.allocations.erase(address); }

int64_t* constantShapeInfo(const ArraySpec& spec, const Dims& strides) {
  return const_cast<int64_t*>(threadMemory.shapeInfos.insert(ShapeInfo{spec, strides}.encode()).first->data());
}

Block::Block(const Context& call) : Context(call), launchContext_(call.launch()) { ++threadMemory.blocks; }

Block::~Block() {
  if (--threadMemory.blocks == 0) threadMemory = {};
}

int Block::intArg(int index) const {
  requireArgument(std::in_range<int>(iArg(index)), "iArg {} must fit 32 bits, but is {}", index, iArg(index));
  return static_cast<int>(iArg(index));
}

std::vector<int>* Block::getIArguments() {
  if (!integers_) {
    std::vector<int> values(numI());
    for (int index = 0; index < numI(); ++index) values[index] = intArg(index);
    integers_ = std::move(values);
  }
  return &*integers_;
}

void Block::store(int index, const NDArray& result) const {
  NDArray& target = output(index);
  requireShape(result.shape() == target.shape(), "the result {} does not fit output {}, a {}", result.spec(), index,
               target.spec());
  if (&result != &target) target.assign(result);
}

NDArray* Block::nullifiedOutput(int index) const {
  output(index).assign(NDArray::scalar(0));
  return &output(index);
}

}  // namespace nd4j::compat
