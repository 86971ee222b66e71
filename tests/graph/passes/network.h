#pragma once

#include <map>
#include <string>
#include <vector>

#include "nd4j/graph/model.h"
#include "support/testing.h"

namespace nd4j::testing {

/// A graph of the one input "x", built alongside the values that its ops give when they run one by one.
class Network {
 public:
  explicit Network(const Shape& input, unsigned seed = 1) : random(seed) {
    values[graph.addInput("x", DataType::FLOAT32)] = random.array(input);
  }

  std::string constant(const NDArray& value) {
    const std::string name = "c" + std::to_string(values.size());
    values[name] = value;
    return graph.addConstant(name, value);
  }
  std::string weights(const Shape& shape) { return constant(random.array(shape)); }
  std::string positive(const Shape& shape) { return constant(execute("softplus", {random.array(shape)})[0]); }
  std::string integers(const Dims& list) { return constant(NDArray::of<int64_t>({list.size()}, std::span(list))); }

  std::vector<std::string> addAll(std::string_view op, const std::vector<std::string>& operands,
                                  const NamedArgs& args = {}) {
    std::vector<NDArray> inputs;
    inputs.reserve(operands.size());
    for (const std::string& operand : operands) inputs.push_back(values.at(operand));
    std::vector<std::string> names;
    for (const NDArray& output : execute(op, inputs, args)) {
      names.push_back(std::string(op) + std::to_string(values.size()));
      values[names.back()] = output;
    }
    return graph.addWithOutputs(names, op, operands, args);
  }
  std::string add(std::string_view op, const std::vector<std::string>& operands, const NamedArgs& args = {}) {
    return addAll(op, operands, args)[0];
  }

  /// A channels-first convolution that keeps the spatial size.
  std::string conv(const std::string& x, int64_t channels, int64_t kernel = 3) {
    const Shape shape = shapeOf(x);
    return add("conv", {x, weights(Shape{channels, shape[1]} + Shape::filled(shape.size() - 2, kernel))},
               {{"auto_pad", "same_upper"}});
  }

  std::string batchNorm(const std::string& x, int64_t axis = 1) {
    const Shape size{values.at(x).sizeAt(axis)};
    return add("batchnorm", {x, weights(size), positive(size), weights(size), weights(size)}, {{"axes", axis}});
  }

  Shape shapeOf(const std::string& name) const { return values.at(name).shape(); }

  /// Checks these outputs, and returns the ops of the steps that computed them.
  std::string run(const std::vector<std::string>& outputs, bool optimize = true) const {
    const std::vector<std::string_view> names(outputs.begin(), outputs.end());
    const Profile profile = Model(graph, {.optimize = optimize}).profile({{"x", values.at("x")}}, names);
    std::string ops;
    for (const Profile::Step& step : profile.steps) ops += (ops.empty() ? "" : " ") + step.op;
    for (std::size_t index = 0; index < outputs.size(); ++index) {
      CAPTURE(outputs[index], ops);
      CHECK_SAME(profile.outputs[index], values.at(outputs[index]), 2e-4);
    }
    return ops;
  }

  Random random;
  Graph graph;
  std::map<std::string, NDArray> values;
};

}  // namespace nd4j::testing
