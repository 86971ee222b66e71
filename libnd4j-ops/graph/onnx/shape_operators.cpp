// The operators that make, measure, convert and rearrange arrays.

#include "array/require.h"
#include "graph/onnx/operators.h"

namespace nd4j::graph::onnx {
namespace {

void constant(Node& node, std::string_view /*op*/) {
  if (const auto value = node.find<float>("value_float")) return node.emitConstant(NDArray::scalar(*value));
  if (const auto value = node.find<int64_t>("value_int")) return node.emitConstant(NDArray::scalar(*value));
  if (const auto values = node.find<Reals>("value_floats")) {
    return node.emitConstant(NDArray::of<float>({std::ssize(*values)}, std::span(*values)));
  }
  if (const auto values = node.find<Integers>("value_ints")) {
    return node.emitConstant(NDArray::of<int64_t>({std::ssize(*values)}, std::span(*values)));
  }
  const std::optional<NDArray> value = node.find<NDArray>("value");
  node.requireAllRead();
  node.emitConstant(value ? *value : node.get<NDArray>("value"));
}

void constantOfShape(Node& node, std::string_view op) {
  node.emit(op, {node.input(0), node.constant(node.find<NDArray>("value").value_or(NDArray::scalar(0.0F)))});
}

void cast(Node& node, std::string_view op) {
  for (const char* onlyForFloat8 : {"saturate", "round_mode"}) node.ignore(onlyForFloat8);
  node.emit(op, node.inputs(), {{"type", dataTypeOf(node.get<int64_t>("to"))}});
}

void dropout(Node& node, std::string_view op) {
  node.ignore("ratio");
  node.ignore("seed");
  node.emitOutput(0, op, {node.input(0)});
  if (node.outputCount() == 1) return;
  GraphNode& mask = node.emitOutput(1, "ones_as", {node.input(0)});
  if (node.opset() >= 10) mask.args.dArgs = {DataType::BOOL};
}

void shape(Node& node, std::string_view op) {
  const Integers range{node.integer("start", 0), node.integer("end", kMaxRank), 1};
  if (range[0] == 0 && range[1] >= kMaxRank) return node.emit(op, node.inputs());
  node.emit("strided_slice", {node.add(op, node.inputs())}, {{"ranges", range}});
}

void reshape(Node& node, std::string_view op) {
  node.emit(op, node.inputs(), {{"copy_zeros", !node.flag("allowzero")}});
}

void flatten(Node& node, std::string_view op) { node.emit(op, node.inputs(), {{"axis", node.integer("axis", 1)}}); }

void transpose(Node& node, std::string_view op) { node.emit(op, node.inputs(), {{"axes", node.integers("perm")}}); }

void withAxes(Node& node, std::string_view op) { node.emit(op, node.inputs(), {{"axes", node.integers("axes")}}); }

void concat(Node& node, std::string_view op) { node.emit(op, node.inputs(), {{"axis", node.get<int64_t>("axis")}}); }

void gather(Node& node, std::string_view op) {
  node.emit(op, {node.input(0), node.input(1)}, {{"axis", node.integer("axis", 0)}});
}

/// Either array may be the wider on any axis, as in a product.
void expand(Node& node, std::string_view op) {
  node.emit(op, {node.input(0), node.add("fill", {node.input(1), node.constant(NDArray::scalar(true))})});
}

void slice(Node& node, std::string_view op) {
  Names inputs{node.input(0)};
  for (const auto& [attribute, input] : {std::pair("starts", 1), {"ends", 2}, {"steps", 4}, {"axes", 3}}) {
    const std::optional<std::string> list = node.list(attribute, input);
    requireArgument(list || input > 2, "the {} are missing", attribute);
    inputs.push_back(list ? *list : node.constant(Integers()));
  }
  node.emit(op, inputs);
}

void split(Node& node, std::string_view op) {
  const NamedArg axis{"axis", node.integer("axis", 0)};
  if (const auto sizes = node.list("split", 1)) return node.emit("split_v", {node.input(0), *sizes}, {axis});
  node.emit(op, {node.input(0)},
            {axis, {"parts", node.integer("num_outputs", node.outputCount())}, {"uneven", node.opset() >= 18}});
}

constexpr auto kOperators = std::to_array<Operator>({
    {"Cast", "cast", cast},
    {"Concat", "concat", concat},
    {"Constant", "", constant},
    {"ConstantOfShape", "fill", constantOfShape},
    {"Dropout", "identity", dropout},
    {"Expand", "multiply", expand},
    {"Flatten", "flatten_2d", flatten},
    {"Gather", "gather", gather},
    {"Identity", "identity"},
    {"Reshape", "reshape", reshape},
    {"Shape", "shape_of", shape},
    {"Size", "size"},
    {"Slice", "strided_slice", slice},
    {"Split", "split", split},
    {"Squeeze", "squeeze", withAxes},
    {"Tile", "tile"},
    {"Transpose", "permute", transpose},
    {"Unsqueeze", "expand_dims", withAxes},
});

}  // namespace

std::span<const Operator> shapeOperators() { return kOperators; }

}  // namespace nd4j::graph::onnx
