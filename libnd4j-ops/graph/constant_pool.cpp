#include "graph/constant_pool.h"

#include <cstring>

namespace nd4j::graph {

void ConstantPool::share(Program& program) {
  constexpr int64_t kSmallestShared = 1024;
  std::erase_if(known_, [](const auto& entry) { return entry.second.expired(); });
  for (Value& value : program.values) {
    if (value.kind != Value::Kind::constant || value.array.byteSize() < kSmallestShared) continue;
    const std::shared_ptr<NDArray> shared = intern(value);
    value.array = NDArray::borrow(shared->bytes(), shared->spec(), {}, shared);
  }
}

std::shared_ptr<NDArray> ConstantPool::intern(const Value& constant) {
  const NDArray& array = constant.array;
  for (auto [entry, end] = known_.equal_range(constant.name); entry != end; ++entry) {
    std::shared_ptr<NDArray> held = entry->second.lock();
    if (held == nullptr || held->spec() != array.spec()) continue;
    if (held->bytes() == array.bytes() || std::memcmp(held->bytes(), array.bytes(), array.byteSize()) == 0) return held;
  }
  auto added = std::make_shared<NDArray>(array);
  known_.emplace(constant.name, added);
  return added;
}

}  // namespace nd4j::graph
