#pragma once

// The macros that declare an op. Each defines a function or a struct and announces it; their order does not matter,
// except that DECLARE_ARGS comes before the uses of ARGS.

#include <algorithm>
#include <boost/preprocessor/seq/for_each.hpp>
#include <boost/preprocessor/variadic/to_seq.hpp>

#include "nd4j/registry/op_descriptor.h"
#include "nd4j/registry/op_part.h"

/// Announces that `STATEMENTS` fill in one part of `op`, the descriptor of the op NAME.
#define ND4J_OP_PART(NAME, KIND, ID, ...)                 \
  static ::nd4j::OpPartAnnouncer nd4j_part_##KIND##_##ID( \
      #NAME, ::nd4j::OpPart::Kind::KIND, [](::nd4j::OpDescriptor& op) { __VA_ARGS__; }, ::nd4j::kAbiVersion)

/// The type of `block`. The headers under nd4j's include names put one with nd4j's accessors in its place.
#define ND4J_BLOCK ::nd4j::Context&

/// The op's body, which sees its call as `block`. The counts are nd4j's: the least numbers of inputs, tArgs and iArgs.
#define CUSTOM_OP_IMPL(NAME, NIN, NOUT, INPLACEABLE, TARGS, IARGS)                                \
  static ::nd4j::Nd4jStatus nd4j_body_##NAME(ND4J_BLOCK block);                                   \
  ND4J_OP_PART(                                                                                   \
      NAME, body, NAME, op.body = [](::nd4j::Context& block) { return nd4j_body_##NAME(block); }; \
      op.allowsInPlace = (INPLACEABLE); op.minInputs = ::nd4j::leastCount(NIN);                   \
      op.minTArgs = ::nd4j::leastCount(TARGS); op.minIArgs = ::nd4j::leastCount(IARGS));          \
  static ::nd4j::Nd4jStatus nd4j_body_##NAME([[maybe_unused]] ND4J_BLOCK block)

/// Returns the outputs' types and shapes, and rejects inputs that do not fit. It always runs before the body.
#define DECLARE_SHAPE_FN(NAME)                                                                            \
  static ::nd4j::ShapeList nd4j_shape_##NAME(::nd4j::InputShapes* inputShape, ND4J_BLOCK block);          \
  ND4J_OP_PART(                                                                                           \
      NAME, shape, NAME, op.shapeFunction = [](::nd4j::InputShapes* inputShape, ::nd4j::Context& block) { \
        return nd4j_shape_##NAME(inputShape, block);                                                      \
      });                                                                                                 \
  static ::nd4j::ShapeList nd4j_shape_##NAME([[maybe_unused]] ::nd4j::InputShapes* inputShape,            \
                                             [[maybe_unused]] ND4J_BLOCK block)

/// Describes the op and its operands through `getOpDescriptor()`.
#define DECLARE_TYPES(NAME)                                                \
  static void nd4j_types_##NAME(::nd4j::DescriptorAccess getOpDescriptor); \
  ND4J_OP_PART(NAME, types, NAME, nd4j_types_##NAME({&op}));               \
  static void nd4j_types_##NAME(::nd4j::DescriptorAccess getOpDescriptor)

/// Work that can be done once for many runs, such as packing weights. Only the inputs that stay constant have data.
/// Returns a shared pointer, which the body reads with `block.prepared<T>()`.
#define DECLARE_PREPARE(NAME)                                                     \
  static std::shared_ptr<const void> nd4j_prepare_##NAME(::nd4j::Context& block); \
  ND4J_OP_PART(NAME, prepare, NAME, op.prepare = nd4j_prepare_##NAME);            \
  static std::shared_ptr<const void> nd4j_prepare_##NAME(::nd4j::Context& block)

/// Returns valid calls, which enrol the op and its gradient in the generic checks.
#define DECLARE_SAMPLES(NAME)                                          \
  static std::vector<::nd4j::Sample> nd4j_samples_##NAME();            \
  ND4J_OP_PART(NAME, samples, NAME, op.samples = nd4j_samples_##NAME); \
  static std::vector<::nd4j::Sample> nd4j_samples_##NAME()

#define DECLARE_SYN(ALIAS, NAME) ND4J_OP_PART(NAME, synonym, ALIAS, op.synonyms.emplace_back(#ALIAS))

/// Declares all of NAME_bp but its body. It takes NAME's inputs, then `dy`, and NAME's arguments, and gives the
/// gradients of the first COUNT inputs. `dy` is checked against NAME's output.
#define DECLARE_GRADIENT(NAME, COUNT) ND4J_OP_PART(NAME##_bp, gradient, NAME, op.differentiatedInputs = (COUNT))

/// Declares the op's arguments, each as `(type, name, rule, help)`: see ArgKind for the types and ArgRule for the
/// rules. Defines `struct NAME_args`.
#define DECLARE_ARGS(NAME, ...)          \
  ARGS_STRUCT(NAME##_args, __VA_ARGS__); \
  ND4J_OP_PART(NAME, args, NAME, op.args = NAME##_args::specs(); op.acceptsSurplusArgs = false)

/// Gives NAME the arguments of a struct that several ops share.
#define DECLARE_ARGS_AS(NAME, STRUCT) \
  using NAME##_args = STRUCT;         \
  ND4J_OP_PART(NAME, args, NAME, op.args = NAME##_args::specs(); op.acceptsSurplusArgs = false)

/// The struct is hidden, or the loader would merge the tables of two plug-ins' structs of one name.
#define ARGS_STRUCT(STRUCT, ...)                                                         \
  _Pragma("GCC visibility push(hidden)") struct STRUCT {                                 \
    ND4J_FOR_EACH_ARG(ND4J_ARG_FIELD, __VA_ARGS__)                                       \
    static std::span<const ::nd4j::ArgSpec> specs() {                                    \
      using namespace ::nd4j::arg_rules;                                                 \
      static constexpr std::array kSpecs{ND4J_FOR_EACH_ARG(ND4J_ARG_SPEC, __VA_ARGS__)}; \
      return kSpecs;                                                                     \
    }                                                                                    \
    static STRUCT of(const ::nd4j::Context& block) {                                     \
      ::nd4j::ArgReader reader(specs(), block.args());                                   \
      return {ND4J_FOR_EACH_ARG(ND4J_ARG_READ, __VA_ARGS__)};                            \
    }                                                                                    \
  };                                                                                     \
  _Pragma("GCC visibility pop") static_assert(true)

#define ND4J_FOR_EACH_ARG(MACRO, ...) BOOST_PP_SEQ_FOR_EACH(ND4J_APPLY, MACRO, BOOST_PP_VARIADIC_TO_SEQ(__VA_ARGS__))
#define ND4J_APPLY(R, MACRO, ARGUMENT) MACRO ARGUMENT
#define ND4J_ARG_FIELD(TYPE, NAME, RULE, HELP) TYPE NAME;
#define ND4J_ARG_SPEC(TYPE, NAME, RULE, HELP) ::nd4j::ArgSpec::of<TYPE>(#NAME, RULE, HELP),
#define ND4J_ARG_READ(TYPE, NAME, RULE, HELP) reader.next<TYPE>(),

/// The declared arguments of this call, as a struct.
#define ARGS(NAME) NAME##_args::of(block)

#define INPUT_VARIABLE(INDEX) const_cast<::nd4j::NDArray*>(&block.input(INDEX))
#define OUTPUT_VARIABLE(INDEX) (&block.output(INDEX))
#define INT_ARG(INDEX) block.iArg(INDEX)
#define T_ARG(INDEX) block.tArg(INDEX)
#define B_ARG(INDEX) block.bArg(INDEX)
#define D_ARG(INDEX) block.dArg(INDEX)

/// Fails the call with a printf-style message. nd4j's second parameter, an input's position, is not used.
#define REQUIRE_TRUE(CONDITION, INDEX, ...) ((CONDITION) ? void() : ::nd4j::throwFormatted(__VA_ARGS__))

namespace nd4j {

struct DescriptorAccess {
  OpDescriptor* op;
  OpDescriptor* operator()() const { return op; }
};

/// nd4j writes -1 for "at least one" and -2 for "any number".
constexpr int leastCount(int declared) { return declared == -1 ? 1 : std::max(declared, 0); }

[[noreturn]] ND4J_API void throwFormatted(const char* format, ...) __attribute__((format(printf, 1, 2)));

}  // namespace nd4j
