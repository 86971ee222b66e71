#include "ops/integer_input.h"
#include "ops/meaning.h"
#include "ops/shape/reshaping.h"

namespace nd4j::ops {

DECLARE_ARGS(concat, (int64_t, axis, byDefault(0), "The axis to join along"),
             (bool, axis_is_input, byDefault(false), "The last input is the axis"));

namespace {

Shape atLeastVector(const NDArray& array) { return array.rankOf() == 0 ? Shape{1} : array.shape(); }

struct Parts {
  explicit Parts(const Context& block) : arrays(block.inputs()) {
    const auto args = ARGS(concat);
    requireArgument(!args.axis_is_input || arrays.size() > 1, "needs an array before the axis");
    if (args.axis_is_input) arrays = arrays.first(arrays.size() - 1);
    const auto filled = std::ranges::find(arrays, false, &NDArray::isEmpty);
    model = filled != arrays.end() ? &*filled : &arrays.front();
    axis = normalizeAxis(args.axis_is_input ? axisOf(block.inputs().back()) : args.axis, std::max(model->rankOf(), 1));
  }

  std::span<const NDArray> arrays;
  const NDArray* model;  ///< The one that the others must match. ND4J's empty arrays have no shape to go by.
  int axis;
};

AxisCall meaningOf(const Parts& parts) {
  const int count = std::ssize(parts.arrays);
  return {{parts.axis}, count, count, {{"axis_is_input", false}}};
}

}  // namespace

DECLARE_TYPES(concat) {
  getOpDescriptor()
      ->setSummary("Joins arrays along one of their axes. A scalar counts as one element.")
      ->supportCuda(
          [](const Context& block, int index) { return ARGS(concat).axis_is_input && index == block.width() - 1; })
      ->addInput("x", kAnyType, Presence::repeated)
      ->addOutput("y", kAnyType)
      ->allowSurplusArgs();
}

DECLARE_SHAPE_FN(concat) {
  const auto [arrays, model, axis] = Parts(block);
  const Shape others = withoutAxis(atLeastVector(*model), axis);
  int64_t size = 0;
  for (const NDArray& array : arrays) {
    const Shape shape = atLeastVector(array);
    const bool fits = shape.size() == others.size() + 1 && withoutAxis(shape, axis) == others;
    requireShape(fits || array.isEmpty(), "cannot join {} and {}: they may differ only on axis {}", model->shape(),
                 array.shape(), axis);
    require(array.dataType() == model->dataType(), ErrorCode::badType, "cannot join {} and {}: they need one type",
            model->spec(), array.spec());
    if (fits) size = checkedAdd(size, shape[axis]);
  }
  return {model->dataType(), withAxis(others, axis, size)};
}

CUSTOM_OP_IMPL(concat, -1, 1, false, 0, 0) {
  const Parts parts(block);
  int64_t first = 0;
  for (const NDArray& array : parts.arrays) {
    if (array.isEmpty()) continue;
    NDArray place = block.output(0).slice(parts.axis, first, atLeastVector(array)[parts.axis]);
    helpers::copy(block.launch(), array, place);
    first += place.shape()[parts.axis];
  }
  return Status::OK();
}
DECLARE_MEANING(concat, AxisCall, meaningOf(Parts(block)));
DECLARE_SYN(concat_v2, concat);
DECLARE_SYN(concatv2, concat);
DECLARE_SYN(ParallelConcat, concat);

DECLARE_SAMPLES(concat) {
  return {{{noise({2, 3, 5}), noise({2, 1, 5}), noise({2, 4, 5})}, "axis=1"}, {{noise({}), noise({3})}}};
}

}  // namespace nd4j::ops
