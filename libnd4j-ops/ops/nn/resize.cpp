#include "helpers/resize.h"

#include <algorithm>
#include <cmath>

#include "array/require.h"
#include "nd4j/op.h"
#include "ops/meaning.h"

namespace nd4j::ops {

NAMED_ENUM(ResizeAspect, stretch, not_larger, not_smaller);

DECLARE_ARGS(resize, (ResizeMode, mode, byDefault(ResizeMode::nearest), "How an output cell gets its value"),
             (ResizeCoordinates, coordinates, byDefault(ResizeCoordinates::half_pixel),
              "Where in x an output cell lies, as in ONNX"),
             (ResizeRounding, rounding, byDefault(ResizeRounding::round_prefer_floor),
              "Which cell is the nearest; `legacy` rounds down when enlarging and up when shrinking"),
             (ResizeAspect, aspect, byDefault(ResizeAspect::stretch),
              "With sizes: whether one scale serves all the axes, so that the result fits in them or covers them"),
             (IntTail, axes, optional(), "The axes that `target` is for; all by default"));

namespace {

struct ResizeCall {
  explicit ResizeCall(const Context& block) : shape(block.input(0).shape()) {
    const auto args = ARGS(resize);
    const NDArray& target = block.input(1);
    const int count = args.axes.empty() ? shape.size() : Dims(args.axes).size();
    requireShape(target.lengthOf() == count, "'target' needs {} values for {}, but is {}", count, shape, target.spec());
    resizing = {args.mode, args.coordinates, args.rounding, {}};
    resizing.scales.fill(1);

    const bool isSizes = !kFloats.contains(target.dataType());
    double common = args.aspect == ResizeAspect::not_larger ? ArgRule::kUnbounded : 0;
    for (int index = 0; index < count; ++index) {
      const int axis = args.axes.empty() ? index : normalizeAxis(args.axes[index], shape.size());
      const auto value = target.e<double>(index);
      requireArgument(std::ranges::count(axes, axis) == 0, "'axes' names axis {} twice", axis);
      requireArgument(value > 0 || (isSizes && value == 0), "'target' must be positive, but holds {}", value);
      requireShape(shape[axis] > 0 || !isSizes || value == 0, "axis {} of {} has no cells to resize", axis, shape);
      axes.push_back(axis);
      const double scale = resizing.scales[axis] = isSizes ? value / std::max<int64_t>(shape[axis], 1) : value;
      common = args.aspect == ResizeAspect::not_larger ? std::min(common, scale) : std::max(common, scale);
    }
    for (const int64_t axis : axes) {
      if (isSizes && args.aspect != ResizeAspect::stretch) resizing.scales[axis] = common;
      // ONNX multiplies by a scale in float32, where 10 * 0.7 is 7.
      const double exact = resizing.scales[axis] * shape[axis];
      const bool inSingle = target.dataType() == DataType::FLOAT32 && exact < 0x1p24;
      const double size = isSizes ? std::round(exact) : std::floor(inSingle ? static_cast<float>(exact) : exact);
      requireShape(size < 0x1p53, "axis {} would have {} cells", axis, size);
      shape[axis] = static_cast<int64_t>(size);
    }
  }

  Shape shape;
  Dims axes;
  Resizing resizing{};
};

}  // namespace

DECLARE_TYPES(resize) {
  getOpDescriptor()
      ->setSummary("Resamples x as ONNX's Resize does. `target` holds the new sizes as integers, or scales as floats.")
      ->supportCuda(allButFirstInput)
      ->addInput("x", kAnyType)
      ->addInput("target", kNumbers)
      ->addOutput("y");
}

DECLARE_SHAPE_FN(resize) {
  const DataType type = block.input(0).dataType();
  require(ARGS(resize).mode == ResizeMode::nearest || kFloats.contains(type), ErrorCode::badType,
          "linear interpolation needs floats, but got {}", type);
  return {type, ResizeCall(block).shape};
}

CUSTOM_OP_IMPL(resize, 2, 1, false, 0, 0) {
  helpers::resize(block.launch(), ResizeCall(block).resizing, block.input(0), block.output(0));
  return Status::OK();
}
DECLARE_MEANING(resize, AxisCall, AxisCall{.axes = ResizeCall(block).axes, .inputCount = 2});

DECLARE_SAMPLES(resize) {
  return {{{noise({2, 3, 5, 7}), NDArray::of<int64_t>({2}, {9, 4})}, "axes=2,3"},
          {{noise({3, 19}), NDArray::of<float>({2}, {2, 1.5})}, "coordinates=asymmetric rounding=floor"},
          {{noise({2, 5, 7}), NDArray::of<int64_t>({3}, {2, 3, 16})}, "mode=linear"}};
}

}  // namespace nd4j::ops
