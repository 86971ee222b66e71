// Cuts an array into consecutive parts along one axis.

#include "nd4j/helpers/window.h"
#include "ops/integer_input.h"
#include "ops/meaning.h"
#include "ops/shape/reshaping.h"
#include "registry/steady_inputs.h"

namespace nd4j::ops {

static_assert(kMaxParts <= kLongestSteeringInput);

#define CUT_AXIS_ARG (int64_t, axis, byDefault(0), "The axis to cut")

DECLARE_ARGS(split, (int64_t, parts, required().within(1, kMaxParts), "The number of parts"), CUT_AXIS_ARG,
             (bool, uneven, byDefault(false), "Lets the last parts be shorter if the size does not divide"));
DECLARE_ARGS(split_v, CUT_AXIS_ARG);

namespace {

struct Cut {
  /// An input at `axisInput`, if there is one, wins over the argument.
  Cut(const Context& block, int xInput, int axisInput, int64_t axisArgument)
      : x(block.input(xInput)),
        axis(normalizeAxis(axisInput < block.width() ? axisOf(block.input(axisInput)) : axisArgument, x.rankOf())),
        size(x.shape()[axis]) {}

  ArraySpec part(int64_t length) const { return {x.dataType(), withAxis(withoutAxis(x.shape(), axis), axis, length)}; }

  Nd4jStatus copyParts(const Context& block) const {
    int64_t first = 0;
    for (NDArray& output : block.outputs()) {
      const int64_t length = output.shape()[axis];
      helpers::copy(block.launch(), x.slice(axis, first, length), output);
      first += length;
    }
    return Status::OK();
  }

  const NDArray& x;
  int axis;
  int64_t size;
};

/// Graphs that came from TensorFlow have the axis before x.
int positionOfX(const Context& block) { return block.width() > 1 && block.input(0).rankOf() == 0 ? 1 : 0; }

Cut evenCut(const Context& block) {
  const int xInput = positionOfX(block);
  return {block, xInput, 1 - xInput, ARGS(split).axis};
}

OpDescriptor* describe(OpDescriptor* op, const char* summary) {
  return op->setSummary(summary)
      ->supportCuda([](const Context& block, int index) { return index != positionOfX(block); })
      ->addInput("x", kAnyType)
      ->addOutput("y", kAnyType, Presence::repeated)
      ->allowSurplusArgs();
}

}  // namespace

DECLARE_TYPES(split) {
  describe(getOpDescriptor(), "Cuts x into parts of equal size.")->addInput("axis", kAnyType, Presence::optional);
}
DECLARE_SHAPE_FN(split) {
  const auto args = ARGS(split);
  const Cut cut = evenCut(block);
  requireShape(args.uneven || cut.size % args.parts == 0, "axis {} of {} does not divide into {} equal parts", cut.axis,
               cut.x.shape(), args.parts);
  const int64_t length = ceilDivide(cut.size, args.parts);
  ShapeList parts;
  while (parts.size() < args.parts)
    parts.push_back(cut.part(std::clamp<int64_t>(cut.size - parts.size() * length, 0, length)));
  return parts;
}
CUSTOM_OP_IMPL(split, 1, -1, false, 0, 0) { return evenCut(block).copyParts(block); }
DECLARE_MEANING(split, AxisCall, AxisCall{{evenCut(block).axis}});
DECLARE_SAMPLES(split) { return {{{noise({6, 5})}, "parts=3"}, {{noise({2, 7})}, "parts=4 axis=-1 uneven=true"}}; }

DECLARE_TYPES(split_v) {
  describe(getOpDescriptor(), "Cuts x into parts of the given sizes, of which one may be -1 for the rest.")
      ->addInput("sizes", kIndexTypes)
      ->addInput("axis", kIndexTypes, Presence::optional);
}
DECLARE_SHAPE_FN(split_v) {
  const Cut cut(block, 0, 2, ARGS(split_v).axis);
  const NDArray& sizes = block.input(1);
  requireShape(sizes.lengthOf() >= 1 && sizes.lengthOf() <= kMaxParts, "needs 1 to {} sizes, but got {}", kMaxParts,
               sizes.lengthOf());
  int64_t rest = cut.size;
  int open = 0;
  for (int64_t index = 0; index < sizes.lengthOf() && rest >= 0; ++index) {
    const auto length = sizes.e<int64_t>(index);
    requireShape(length >= 0 || (length == -1 && ++open == 1),
                 "the sizes may have one -1 and no other negative, but have {}", length);
    rest -= std::max<int64_t>(length, 0);
  }
  requireShape(rest == 0 || (rest > 0 && open == 1), "the sizes must add up to {}, as axis {} of {} does", cut.size,
               cut.axis, cut.x.shape());
  ShapeList parts;
  while (parts.size() < sizes.lengthOf()) {
    const auto length = sizes.e<int64_t>(parts.size());
    parts.push_back(cut.part(length < 0 ? rest : length));
  }
  return parts;
}
CUSTOM_OP_IMPL(split_v, 2, -1, false, 0, 0) { return Cut(block, 0, 2, ARGS(split_v).axis).copyParts(block); }
DECLARE_MEANING(split_v, AxisCall, AxisCall{.axes = {Cut(block, 0, 2, ARGS(split_v).axis).axis}, .inputCount = 2});
DECLARE_SAMPLES(split_v) { return {{{noise({3, 7}), NDArray::of<int>({3}, {2, -1, 1})}, "axis=1"}}; }

}  // namespace nd4j::ops
