#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "nd4j/registry/context.h"

namespace nd4j {

/// What an op's body returns: 0, or one of nd4j's failure codes.
using Nd4jStatus = int;

struct Status {
  static constexpr Nd4jStatus OK() { return 0; }
};

enum class Presence : std::uint8_t {
  required,
  optional,  ///< Inputs beyond the required ones fill the optional ones from left to right.
  repeated,  ///< One or more.
};

/// A declared input or output.
struct Operand {
  std::string name;
  TypeSet types;
  Presence presence = Presence::required;
};

/// A valid call, on which the generic checks try an op.
struct Sample {
  /// An input without data is filled with random values, in each type that the op accepts.
  std::vector<NDArray> inputs;
  /// As for NamedArgs::parse().
  std::string args{};
};

/// A sample's input that may hold any values.
inline NDArray noise(const Shape& shape) { return NDArray::withoutData({DataType::FLOAT32, shape}); }

/// For supportCuda(): the inputs after the first are amounts, axes or the like.
inline bool allButFirstInput(const Context& /*block*/, int index) { return index > 0; }

/// All that is known about an op. The declaration macros fill it in, and it never changes once registered.
class ND4J_API OpDescriptor {
 public:
  std::string name;
  std::vector<std::string> synonyms;
  std::string summary;
  /// The file that the op was loaded from; empty if it was linked in.
  std::string plugin;
  /// The op that had this name before. It lends its argument names and samples to an op that declares none.
  const OpDescriptor* replaced = nullptr;

  /// Empty if the op does not name them; its counts and types are then only those below.
  std::vector<Operand> inputs;
  std::vector<Operand> outputs;
  std::span<const ArgSpec> args;
  bool acceptsSurplusArgs = true;

  /// From CUSTOM_OP_IMPL.
  int minInputs = 0;
  int minTArgs = 0;
  int minIArgs = 0;
  bool allowsInPlace = false;

  /// From nd4j's setAllowed...Types: for all positions, and for the first few.
  struct AllowedTypes {
    TypeSet all = kAnyType;
    std::vector<TypeSet> byPosition;

    TypeSet at(std::size_t index) const {
      return index < byPosition.size() && byPosition[index] != TypeSet{} ? byPosition[index] : all;
    }
  };
  AllowedTypes inputTypes;
  AllowedTypes outputTypes;
  bool needsOneType = false;

  Nd4jStatus (*body)(Context& block) = nullptr;
  ShapeList (*shapeFunction)(InputShapes* inputShape, Context& block) = nullptr;
  std::shared_ptr<const void> (*prepare)(Context& block) = nullptr;
  std::vector<Sample> (*samples)() = nullptr;
  /// Whether this call's output is its first input's elements in row-major order, so that a view can stand in.
  bool (*onlyReshapes)(const Context& block) = nullptr;
  /// The body uses only its inputs' types and shapes, so it can run before they have data.
  bool readsOnlyShapes = false;

  bool supportsCuda = false;
  /// Whether the op reads the values of this call's input `index` itself. Such an input stays on the host, and the op
  /// gets a copy that no other thread can change. It is asked before the call's types and arguments are checked.
  using HostInputs = bool (*)(const Context& block, int index);
  HostInputs readsOnHost = nullptr;

  /// For a gradient op: the op that it differentiates, and with respect to how many leading inputs.
  const OpDescriptor* forward = nullptr;
  int differentiatedInputs = 0;

  // The rest of the declaration, for DECLARE_TYPES. Calls chain.
  OpDescriptor* setSummary(std::string text);
  OpDescriptor* addInput(std::string inputName, TypeSet types, Presence presence = Presence::required);
  OpDescriptor* addOutput(std::string outputName, TypeSet types = kLikeFirstInput,
                          Presence presence = Presence::required);
  /// ND4J writes more arguments for some ops than they read.
  OpDescriptor* allowSurplusArgs();
  OpDescriptor* setOnlyReshapes(bool (*when)(const Context&) = [](const Context&) { return true; });
  OpDescriptor* setReadsOnlyShapes();
  /// The body works under a CUDA context too, as one that leaves all elements to helpers does. So does its gradient's.
  OpDescriptor* supportCuda(HostInputs hostInputs = nullptr);
  /// For a gradient op whose `dy` does not follow all the forward inputs.
  OpDescriptor* setDyPosition(int index);
  OpDescriptor* setAllowedInputTypes(TypeSet types);
  OpDescriptor* setAllowedInputTypes(int index, TypeSet types);
  OpDescriptor* setAllowedOutputTypes(TypeSet types);
  OpDescriptor* setAllowedOutputTypes(int index, TypeSet types);
  /// All inputs and outputs have one type. Unrelated to SAME padding.
  OpDescriptor* setSameMode(bool same);

  bool runsOn(Device device) const { return device == Device::cpu || supportsCuda; }

  /// The declared input that stands at `index` in a call with `count` inputs, or null.
  const Operand* inputAt(std::size_t index, std::size_t count) const;

  /// For a gradient op: where `dy` stands in a call with `count` inputs.
  std::size_t dyPosition(std::size_t count) const;

  /// Puts named arguments in their positions, with defaults for the others.
  OpArgs pack(const NamedArgs& named) const;

  /// The printed form of a call, such as "max_pool(kernel=[2, 2], ceil_mode=true)". Defaults are left out.
  std::string toString(const OpArgs& given) const;
};

}  // namespace nd4j
