#pragma once

// Arguments whose types are known only at run time, from their ArgSpec.

#include <string>

#include "nd4j/registry/arg_spec.h"

namespace nd4j {

/// Reads the argument that `spec` declares and passes it to `visit` as an int64_t, IntList, double or bool.
template <class Visit>
auto visitNext(ArgReader& reader, const ArgSpec& spec, const Visit& visit) {
  switch (spec.kind) {
    case ArgKind::list:
    case ArgKind::tail:
      return visit(reader.next<IntList>());
    case ArgKind::real:
      return visit(reader.next<double>());
    case ArgKind::boolean:
      return visit(reader.next<bool>());
    default:
      return visit(reader.next<int64_t>());
  }
}

/// A value as users read it.
std::string describeValue(const ArgSpec& spec, int64_t value);
std::string describeValue(const ArgSpec& spec, IntList values);
std::string describeValue(const ArgSpec& spec, double value);
std::string describeValue(const ArgSpec& spec, bool value);

}  // namespace nd4j
