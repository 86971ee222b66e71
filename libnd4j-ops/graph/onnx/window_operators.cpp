// Convolution, pooling, padding and resizing.

#include "array/require.h"
#include "graph/onnx/operators.h"
#include "nd4j/helpers/pooling.h"

namespace nd4j::graph::onnx {
namespace {

NamedArgs stepArgs(Node& node) {
  return {{"strides", node.integers("strides")},
          {"dilations", node.integers("dilations")},
          {"pads", node.integers("pads")}};
}

NamedArgs windowArgs(Node& node, const NamedArgs& more) {
  const std::string mode = node.choice("auto_pad", {"NOTSET", "", "SAME_UPPER", "SAME_LOWER", "VALID"});
  NamedArgs args = stepArgs(node);
  args.emplace_back("kernel", node.integers("kernel_shape"));
  args.emplace_back("ceil_mode", node.flag("ceil_mode"));
  if (mode.starts_with("SAME")) args.emplace_back("auto_pad", mode == "SAME_UPPER" ? "same_upper" : "same_lower");
  if (mode == "VALID") args.emplace_back("auto_pad", "valid");
  args.insert(args.end(), more.begin(), more.end());
  return args;
}

void conv(Node& node, std::string_view op) {
  node.emit(op, node.inputs(), windowArgs(node, {{"groups", node.integer("group", 1)}}));
}

void convTranspose(Node& node, std::string_view op) {
  // Some exporters put the batch and the channels before the spatial sizes.
  Integers size = node.integers("output_shape");
  if (size.size() > 2 && size.size() == node.integers("kernel_shape").size() + 2) {
    size.erase(size.begin(), size.begin() + 2);
  }
  node.emit(op, node.inputs(),
            windowArgs(node, {{"groups", node.integer("group", 1)},
                              {"output_padding", node.integers("output_padding")},
                              {"output_size", size}}));
}

void maxPool(Node& node, std::string_view op) {
  const IndexMode order = node.flag("storage_order") ? IndexMode::flat_column_major : IndexMode::flat;
  node.emit(op, node.inputs(), windowArgs(node, {{"indices", node.outputCount() > 1 ? order : IndexMode::none}}));
}

void averagePool(Node& node, std::string_view op) {
  node.emit(op, node.inputs(), windowArgs(node, {{"count_include_pad", node.flag("count_include_pad")}}));
}

NamedArg exponent(Node& node) {
  return {"p", node.opset() < 2 ? node.real("p", 2) : static_cast<double>(node.integer("p", 2))};
}

void lpPool(Node& node, std::string_view op) { node.emit(op, node.inputs(), windowArgs(node, {exponent(node)})); }

void globalLpPool(Node& node, std::string_view op) { node.emit(op, node.inputs(), {exponent(node)}); }

void maxUnpool(Node& node, std::string_view op) {
  Names inputs{node.input(0), node.input(1)};
  if (node.hasInput(2)) inputs.push_back(node.add("slice", {node.input(2)}, {{"box", {2, -1}}}));
  node.emit(op, inputs, windowArgs(node, {{"indices", IndexMode::flat}}));
}

void maxRoiPool(Node& node, std::string_view op) {
  node.emit(op, node.inputs(),
            {{"pooled_shape", node.get<Integers>("pooled_shape")}, {"spatial_scale", node.real("spatial_scale", 1)}});
}

void col2Im(Node& node, std::string_view op) { node.emit(op, node.inputs(), stepArgs(node)); }

/// Gives each axis of x a row: its own if `axes` lists it, or else zeros. Only a run knows how many axes there are.
std::string spreadOverAxes(Node& node, const std::string& rows, const std::string& axes, const std::string& x) {
  Integers numbers;
  while (numbers.size() < kMaxRank) numbers.push_back(std::ssize(numbers));
  const std::string all =
      node.add("slice", {node.constant(numbers), node.constant(Integers{0}), node.add("rank", {x})});
  const std::string column = node.add("expand_dims", {all}, {{"axes", {1}}});
  const std::string matches = node.add("equals", {column, node.add("gather", {all, axes})});
  return node.add("matmul", {node.add("cast", {matches}, {{"type", DataType::INT64}}), rows});
}

void pad(Node& node, std::string_view op) {
  const std::optional<std::string> amounts = node.list(node.opset() < 2 ? "paddings" : "pads", 1);
  if (!amounts) fail(ErrorCode::badArgument, "the pads are missing");
  std::string rows = node.add("transpose", {node.add("reshape", {*amounts}, {{"shape", {2, -1}}})});
  if (node.hasInput(3)) rows = spreadOverAxes(node, rows, node.input(3), node.input(0));
  Names inputs{node.input(0), rows};
  if (node.hasInput(2)) inputs.push_back(node.input(2));
  node.emit(op, inputs,
            {{"mode", node.choice("mode", {"constant", "reflect", "edge", "wrap"})}, {"value", node.real("value", 0)}});
}

/// Also Resize as it was in opset 10.
void upsample(Node& node, std::string_view op) {
  std::string scales;
  if (const std::optional<Reals> given = node.find<Reals>("scales")) {
    scales = node.constant(NDArray::of<float>({std::ssize(*given)}, std::span(*given)));
  }
  node.emit(
      op, {node.input(0), scales.empty() ? node.input(1) : scales},
      {{"mode", node.choice("mode", {"nearest", "linear"})}, {"coordinates", "asymmetric"}, {"rounding", "legacy"}});
}

void resize(Node& node, std::string_view op) {
  if (node.opset() < 11) return upsample(node, op);
  // These, and the input `roi`, matter only to cubic interpolation, antialiasing and cropping.
  for (const char* name : {"cubic_coeff_a", "exclude_outside", "extrapolation_value"}) node.ignore(name);
  node.requireDefault("antialias", 0);
  node.emit(op, {node.input(0), node.input(node.hasInput(3) ? 3 : 2)},
            {{"mode", node.choice("mode", {"nearest", "linear"})},
             {"coordinates",
              node.choice("coordinate_transformation_mode", {"half_pixel", "half_pixel_symmetric", "pytorch_half_pixel",
                                                             "align_corners", "asymmetric", "tf_half_pixel_for_nn"})},
             {"rounding", node.choice("nearest_mode", {"round_prefer_floor", "round_prefer_ceil", "floor", "ceil"})},
             {"aspect", node.choice("keep_aspect_ratio_policy", {"stretch", "not_larger", "not_smaller"})},
             {"axes", node.integers("axes")}});
}

constexpr auto kOperators = std::to_array<Operator>({
    {"AveragePool", "avg_pool", averagePool},
    {"Col2Im", "fold", col2Im},
    {"Conv", "conv", conv},
    {"ConvTranspose", "conv_transpose", convTranspose},
    {"GlobalAveragePool", "global_avg_pool"},
    {"GlobalLpPool", "global_lp_pool", globalLpPool},
    {"GlobalMaxPool", "global_max_pool"},
    {"LpPool", "lp_pool", lpPool},
    {"MaxPool", "max_pool", maxPool},
    {"MaxRoiPool", "max_roi_pool", maxRoiPool},
    {"MaxUnpool", "max_unpool", maxUnpool},
    {"Pad", "pad", pad},
    {"Resize", "resize", resize},
    {"Upsample", "resize", upsample},
});

}  // namespace

std::span<const Operator> windowOperators() { return kOperators; }

}  // namespace nd4j::graph::onnx
