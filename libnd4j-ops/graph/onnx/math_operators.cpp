// Arithmetic, activations, normalisation, reductions and matrix products.

#include <limits>

#include "array/require.h"
#include "graph/onnx/operators.h"

namespace nd4j::graph::onnx {
namespace {

/// Applies an op of two inputs to any number, from left to right.
void chain(Node& node, std::string_view op) {
  const Names inputs = node.inputs();
  if (inputs.size() < 2) return node.emit("identity", inputs);
  std::string result = inputs[0];
  for (std::size_t index = 1; index + 1 < inputs.size(); ++index) result = node.add(op, {result, inputs[index]});
  node.emit(op, {result, inputs.back()});
}

void clip(Node& node, std::string_view op) {
  if (node.hasInput(2) && !node.hasInput(1)) return node.emit("minimum", {node.input(0), node.input(2)});
  constexpr float kInfinity = std::numeric_limits<float>::infinity();
  node.emit(op, node.inputs(), {{"min", node.real("min", -kInfinity)}, {"max", node.real("max", kInfinity)}});
}

void leakyRelu(Node& node, std::string_view op) {
  node.emit(op, node.inputs(), {{"alpha", node.real("alpha", 0.01F)}});
}

void elu(Node& node, std::string_view op) { node.emit(op, node.inputs(), {{"alpha", node.real("alpha", 1)}}); }

void gelu(Node& node, std::string_view op) {
  node.emit(op, node.inputs(), {{"approximation", node.choice("approximate", {"none", "tanh"})}});
}

void hardSigmoid(Node& node, std::string_view op) {
  node.emit(op, node.inputs(), {{"alpha", node.real("alpha", 0.2F)}, {"beta", node.real("beta", 0.5F)}});
}

void softmax(Node& node, std::string_view op) {
  if (node.opset() >= 13) return node.emit(op, node.inputs(), {{"axis", node.integer("axis", -1)}});
  // It used to work on all the axes from `axis` on, as one.
  const std::string rows = node.add("flatten_2d", node.inputs(), {{"axis", node.integer("axis", 1)}});
  node.emit("reshape", {node.add(op, {rows}), node.add("shape_of", node.inputs())});
}

void batchNormalization(Node& node, std::string_view op) {
  node.ignore("momentum");
  node.requireDefault("spatial", 1);
  node.requireDefault("training_mode", 0);
  require(node.outputCount() == 1, ErrorCode::unsupported, "the outputs of training are not supported");
  node.emit(op, {node.input(0), node.input(3), node.input(4), node.input(1), node.input(2)},
            {{"axes", {1}}, {"epsilon", node.real("epsilon", 1e-5F)}});
}

void layerNormalization(Node& node, std::string_view op) {
  node.ignore("stash_type");
  require(node.outputCount() == 1, ErrorCode::unsupported, "the outputs of training are not supported");
  const std::string rows = node.add("flatten_2d", {node.input(0)}, {{"axis", node.integer("axis", -1)}});
  const NamedArgs alongRows{{"axes", {1}}, {"keep_dims", true}};
  const std::string centred = node.add("subtract", {rows, node.add("reduce_mean", {rows}, alongRows)});
  const std::string epsilon = node.constant(NDArray::scalar<float>(node.real("epsilon", 1e-5F)));
  const std::string variance = node.add("add", {node.add("reduce_variance", {rows}, alongRows), epsilon});
  const std::string normal = node.add("multiply", {centred, node.add("rsqrt", {variance})});
  const Names scaled{node.add("reshape", {normal, node.add("shape_of", {node.input(0)})}), node.input(1)};
  if (!node.hasInput(2)) return node.emit(op, scaled);
  node.emit("add", {node.add(op, scaled), node.input(2)});
}

void lrn(Node& node, std::string_view op) {
  const auto size = node.get<int64_t>("size");
  requireArgument(size >= 1, "size must be 1 or more, but is {}", size);
  node.emit(op, node.inputs(),
            {{"bias", node.real("bias", 1)},
             {"alpha", node.real("alpha", 1e-4F) / static_cast<double>(size)},
             {"beta", node.real("beta", 0.75F)},
             {"radius", (size - 1) / 2},
             {"radius_after", size / 2},
             {"axis", 1}});
}

void gemm(Node& node, std::string_view op) {
  Names inputs{node.input(0), node.input(1)};
  const double beta = node.real("beta", 1);
  const bool adds = node.hasInput(2) && beta != 0;
  if (adds) inputs.push_back(node.input(2));
  node.emit(op, inputs,
            {{"transpose_a", node.flag("transA")},
             {"transpose_b", node.flag("transB")},
             {"alpha", node.real("alpha", 1)},
             {"beta", adds ? beta : 0}});
}

void reduce(Node& node, std::string_view op) {
  node.emit(op, node.inputs(),
            {{"axes", node.integers("axes")},
             {"keep_dims", node.flag("keepdims", true)},
             {"empty_axes_reduce_nothing", node.flag("noop_with_empty_axes")}});
}

void findExtreme(Node& node, std::string_view op) {
  node.emit(op, node.inputs(),
            {{"axes", node.integer("axis", 0)},
             {"keep_dims", node.flag("keepdims", true)},
             {"last_index", node.flag("select_last_index")}});
}

constexpr auto kOperators = std::to_array<Operator>({
    {"Abs", "abs"},
    {"Add", "add"},
    {"ArgMax", "argmax", findExtreme},
    {"ArgMin", "argmin", findExtreme},
    {"BatchNormalization", "batchnorm", batchNormalization},
    {"Ceil", "ceil"},
    {"Clip", "clipbyvalue", clip},
    {"Div", "divide"},
    {"Elu", "elu", elu},
    {"Equal", "equals"},
    {"Erf", "erf"},
    {"Exp", "exp"},
    {"Floor", "floor"},
    {"Gelu", "gelu", gelu},
    {"Gemm", "matmul", gemm},
    {"Greater", "greater"},
    {"GreaterOrEqual", "greater_equal"},
    {"HardSigmoid", "hardsigmoid", hardSigmoid},
    {"HardSwish", "hardswish"},
    {"LRN", "lrn", lrn},
    {"LayerNormalization", "multiply", layerNormalization},
    {"LeakyRelu", "lrelu", leakyRelu},
    {"Less", "less"},
    {"LessOrEqual", "less_equal"},
    {"Log", "log"},
    {"LogSoftmax", "log_softmax", softmax},
    {"MatMul", "matmul"},
    {"Max", "maximum", chain},
    {"Min", "minimum", chain},
    {"Mish", "mish"},
    {"Mul", "multiply"},
    {"Neg", "neg"},
    {"PRelu", "prelu"},
    {"Pow", "pow"},
    {"Reciprocal", "reciprocal"},
    {"ReduceL1", "reduce_norm1", reduce},
    {"ReduceL2", "reduce_norm2", reduce},
    {"ReduceMax", "reduce_max", reduce},
    {"ReduceMean", "reduce_mean", reduce},
    {"ReduceMin", "reduce_min", reduce},
    {"ReduceProd", "reduce_prod", reduce},
    {"ReduceSum", "reduce_sum", reduce},
    {"ReduceSumSquare", "reduce_sqnorm", reduce},
    {"Relu", "relu"},
    {"Round", "rint"},
    {"Sigmoid", "sigmoid"},
    {"Sign", "sign"},
    {"Softmax", "softmax", softmax},
    {"Softplus", "softplus"},
    {"Softsign", "softsign"},
    {"Sqrt", "sqrt"},
    {"Sub", "subtract"},
    {"Sum", "add", chain},
    {"Tanh", "tanh"},
});

}  // namespace

std::span<const Operator> mathOperators() { return kOperators; }

}  // namespace nd4j::graph::onnx
