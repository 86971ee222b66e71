#pragma once

#include <map>
#include <memory>
#include <string>

#include "graph/program.h"

namespace nd4j::graph {

/// Lets a model's plans hold one copy of the constants that each of them derives, such as transposed weights. It goes
/// by name and content, so folding and passes need not know of it. It keeps no array alive, and is not thread-safe.
class ConstantPool {
 public:
  /// Replaces each large constant by an equal one that an earlier plan still holds.
  void share(Program& program);

 private:
  std::shared_ptr<NDArray> intern(const Value& constant);

  std::multimap<std::string, std::weak_ptr<NDArray>> known_;
};

}  // namespace nd4j::graph
