#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "nd4j/export.h"

namespace nd4j {

/// What went wrong, for callers that react to the kind rather than read the message.
enum class ErrorCode : std::uint8_t {
  badArgument,
  badShape,
  badType,
  unknownName,  ///< No op, argument or variable has this name.
  unsupported,  ///< Valid input that this library does not handle.
  badFile,      ///< A damaged or foreign file.
  io,
  outOfMemory,
  missingData,  ///< The values of an array that has only a shape were needed.
  device,
  opFailed,
};

/// Every failure of the library. The message says what was needed and what came.
class ND4J_API Error : public std::runtime_error {
 public:
  Error(ErrorCode code, const std::string& message) : std::runtime_error(message), code_(code) {}

  ErrorCode code() const noexcept { return code_; }

 private:
  ErrorCode code_;
};

/// Rethrows the exception in flight as an Error whose message starts with "`where`: ".
[[noreturn]] ND4J_API void rethrowWithin(std::string_view where);

/// "; did you mean 'x'?" if one of `known` is a likely correction of `given`, else nothing.
ND4J_API std::string suggestionFor(std::string_view given, const std::vector<std::string_view>& known);

}  // namespace nd4j
