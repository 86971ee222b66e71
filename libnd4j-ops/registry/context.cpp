#include "nd4j/registry/context.h"

#include <cstdarg>
#include <cstdio>

#include "array/require.h"
#include "nd4j/array/shape_info.h"
#include "nd4j/registry/declare.h"

namespace nd4j {

void Context::throwAbsent(int index, std::size_t count, const char* what) {
  fail(ErrorCode::badArgument, "needs {} {}, counting from 0, but the call has {}", what, index, count);
}

int64_t* InputShapes::at(int index) {
  requireArgument(index >= 0 && index < size(), "needs input {}, counting from 0, but the call has {}", index, size());
  encoded_.resize(inputs_.size());
  if (encoded_[index].empty()) encoded_[index] = ShapeInfo::of(inputs_[index]).encode();
  return encoded_[index].data();
}

void throwFormatted(const char* format, ...) {
  std::array<char, 2048> message{};
  std::va_list args;
  va_start(args, format);
  std::vsnprintf(message.data(), message.size(), format, args);
  va_end(args);
  throw Error(ErrorCode::badArgument, message.data());
}

}  // namespace nd4j
