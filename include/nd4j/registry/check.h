#pragma once

// The checks that every built-in op passes, for any op.

#include <functional>
#include <string>
#include <vector>

#include "nd4j/array/named_enum.h"
#include "nd4j/registry/execute.h"

namespace nd4j {

NAMED_ENUM(Fault,
           failure,           // The op throws on a call that it should accept.
           wrong_shape,       // The shape function disagrees with the body, or with itself.
           unwritten_output,  // An output element is not written, or is read first.
           out_of_bounds,     // Memory beside the arrays is written or read.
           changed_input,     //
           ignored_strides,   // Strided arrays give other results than dense ones.
           wrong_in_place,    // The op allows an output to be an input, and then gives other results.
           nondeterminism,    // Results change between runs, or with the number of threads.
           wrong_gradient);   // The _bp op disagrees with finite differences.

struct Finding {
  Fault fault;
  /// Such as "max_pool(kernel=[2]) on float32[1, 3, 8]".
  std::string call;
  /// What is wrong, and at which element.
  std::string detail;
};

struct CheckReport {
  /// The first of each kind for the op, and for its gradient.
  std::vector<Finding> findings;
  int calls = 0;
  /// The gradient's calls that finite differences could judge: the function has to be finite and smooth there.
  int gradientCalls = 0;

  bool passed() const { return findings.empty(); }
};

/// Told each call before it runs, in case the op ends the process.
using CheckProgress = std::function<void(const std::string& call)>;

/// Checks an op, and its gradient if it has one, on their samples in each type that they accept. Throws if there are
/// no samples.
ND4J_API CheckReport checkOp(const OpDescriptor& op, const CheckProgress& progress = {});

/// The same on one call. Throws if the op's declaration or shape function refuses it.
ND4J_API CheckReport checkOp(const OpDescriptor& op, Inputs inputs, const OpArgs& args,
                             const CheckProgress& progress = {});

}  // namespace nd4j
