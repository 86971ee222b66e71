#pragma once

#include <cstdint>

#include "nd4j/export.h"

namespace nd4j {

class OpDescriptor;

/// Raised whenever a compiled op would no longer fit the library.
inline constexpr int kAbiVersion = 1;

/// What one declaration macro adds to an op. Parts announce themselves as their binary loads, in any order, and the
/// registry assembles them on its next use. `abiVersion` and `next` keep their place in every version.
struct OpPart {
  /// In the order of assembly.
  enum class Kind : std::uint8_t { body, gradient, args, types, shape, prepare, samples, synonym };

  int abiVersion;
  OpPart* next;
  const char* opName;
  Kind kind;
  void (*apply)(OpDescriptor& op);
};

extern "C" ND4J_API void nd4jAnnounceOpPart(OpPart* part) noexcept;

/// The static object behind each declaration macro.
class OpPartAnnouncer {
 public:
  OpPartAnnouncer(const char* opName, OpPart::Kind kind, void (*apply)(OpDescriptor&), int abiVersion) noexcept
      : part_{abiVersion, nullptr, opName, kind, apply} {
    nd4jAnnounceOpPart(&part_);
  }

 private:
  OpPart part_;
};

}  // namespace nd4j
