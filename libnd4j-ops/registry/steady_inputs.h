#pragma once

#include <boost/container/small_vector.hpp>
#include <optional>

#include "nd4j/registry/execute.h"

namespace nd4j {

/// An op must refuse a longer steering input, since that is not copied.
inline constexpr int64_t kLongestSteeringInput = 1 << 16;

/// Whether the op declares that it reads this input's values itself, as it does sizes and axes.
bool isSteeringInput(const Context& block, int index);

/// A call's inputs, with private copies of those that steer the op. The body then reads the sizes that the outputs were
/// made for, even if another thread writes to the caller's arrays.
class SteadyInputs {
 public:
  SteadyInputs(const OpDescriptor& op, Inputs given, const OpArgs& args) : inputs_(given) {
    if (op.readsOnHost != nullptr && std::ssize(given) >= op.minInputs) copySteeringInputs({op, given, args, {}});
  }
  SteadyInputs(const SteadyInputs&) = delete;
  SteadyInputs& operator=(const SteadyInputs&) = delete;

  Inputs operator*() const { return inputs_; }

 private:
  void copySteeringInputs(const Context& block);

  Inputs inputs_;
  boost::container::small_vector<NDArray, 8> arrays_;
  std::optional<Scratch<int64_t>> words_;
};

}  // namespace nd4j
