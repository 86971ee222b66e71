#pragma once

// The calls on which an op is checked.

#include <optional>
#include <string>
#include <vector>

#include "nd4j/registry/op_descriptor.h"

namespace nd4j::check {

struct Call {
  const OpDescriptor* op;
  std::vector<NDArray> inputs;
  OpArgs args;

  /// Whether the op's declaration and shape function accept it.
  bool isValid() const;
  std::string toString() const;
};

/// Seeded values: normally distributed floats, or small integers.
NDArray randomArray(const ArraySpec& spec, unsigned seed);

/// The op's samples, in each type that it accepts. A gradient op that has none takes its forward op's. Throws if a
/// sample is valid in no type.
std::vector<Call> sampleCalls(const OpDescriptor& op);

/// The registered ops that go with this one by name, or null.
const OpDescriptor* gradientOf(const OpDescriptor& op);
const OpDescriptor* forwardOf(const OpDescriptor& op);

/// The call of `gradient` that goes with a forward call, with a random dy; nothing if it refuses that.
std::optional<Call> gradientCall(const OpDescriptor& gradient, const Call& forward);
/// The reverse.
std::optional<Call> forwardCall(const Call& gradient);

}  // namespace nd4j::check
