#pragma once

// What a call of a built-in op means, however the op spells it. Graph passes ask for a meaning, such as a PoolCall,
// and so need no lists of names.

#include <optional>
#include <string_view>
#include <utility>

#include "nd4j/registry/op_descriptor.h"

/// Says that a call `block` of the op NAME means the CALL that follows, which may be an optional.
#define DECLARE_MEANING(NAME, CALL, ...)                                \
  static const ::nd4j::ops::Meaning<CALL> nd4j_meaning_##CALL##_##NAME( \
      #NAME, []([[maybe_unused]] const ::nd4j::Context& block) -> std::optional<CALL> { return __VA_ARGS__; })

namespace nd4j::ops {

template <class Call>
class Meaning {
 public:
  using Reader = std::optional<Call> (*)(const Context&);

  Meaning(std::string_view op, Reader read) noexcept : op_(op), read_(read), next_(std::exchange(first, this)) {}

  /// Nothing if the call has no such meaning, or if its op is a plug-in's. The call must be valid.
  static std::optional<Call> of(const Context& block) {
    for (const Meaning* entry = first; entry != nullptr && block.op().plugin.empty(); entry = entry->next_) {
      if (entry->op_ == block.op().name) return entry->read_(block);
    }
    return std::nullopt;
  }

 private:
  static constinit inline const Meaning* first = nullptr;

  std::string_view op_;
  Reader read_;
  const Meaning* next_;
};

/// A call that works along some axes, and treats the others alike. Its argument `axis` or `axes` can name them.
struct AxisCall {
  Dims axes;
  /// How many of the first inputs have these axes, and how many are needed once that argument is set.
  int arrayCount = 1;
  int inputCount = 1;
  /// The other arguments that it then needs, for its outputs to keep every axis.
  NamedArgs settings = {};
};

/// The shape in which prelu's slopes broadcast.
struct SlopeShape {
  Shape shape;
};

}  // namespace nd4j::ops
