#include "graph/program.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "array/require.h"

namespace nd4j::graph {
namespace {

/// Nothing if the shapes depend on values that some input does not have yet.
std::optional<ShapeList> tryToInfer(const Step& step, Inputs inputs) {
  try {
    return inferShapes(*step.op, inputs, step.args);
  } catch (const Error& error) {
    if (error.code() != ErrorCode::missingData) throw;
    return std::nullopt;
  }
}

void fold(Program& program, const Step& step, Inputs inputs) {
  const bool isView = program.isView(step);
  const std::vector<NDArray> arrays =
      isView ? std::vector{inputs[0].reshape(program.values[step.outputs[0]].array.shape())}
             : evaluate(*step.op, inputs, step.args, program.room, program.launch);
  for (std::size_t index = 0; index < arrays.size(); ++index) {
    Value& value = program.values[step.outputs[index]];
    value.kind = Value::Kind::constant;
    value.array = arrays[index];
    if (!isView) program.room -= value.array.byteSize();
  }
}

}  // namespace

void requireRoom(int64_t bytes, int64_t room) {
  require(bytes <= room, ErrorCode::outOfMemory, "needs {} bytes, but the model's memory limit leaves {}", bytes, room);
}

void requireOutputCount(const Step& step, int count) {
  requireArgument(std::ssize(step.outputs) <= count, "{} gives {} outputs, but the node names {}", step.op->name, count,
                  step.outputs.size());
}

void rethrowInNode(std::string_view node) { rethrowWithin(fmt::format("node '{}'", node)); }

std::vector<NDArray> evaluate(const OpDescriptor& op, Inputs inputs, const OpArgs& args, int64_t room,
                              const LaunchContext& launch) {
  const ShapeList specs = inferShapes(op, inputs, args);
  int64_t bytes = 0;
  for (int index = 0; index < specs.size(); ++index) {
    bytes = checkedAdd(bytes, NDArray::withoutData(specs[index]).byteSize());
  }
  requireRoom(bytes, room);
  return execute(op, inputs, args, launch);
}

ValueId Program::addConstant(std::string name, const NDArray& array) {
  values.push_back({std::move(name), Value::Kind::constant, array.isDense() ? array : array.dup()});
  return std::ssize(values) - 1;
}

std::vector<ValueId> Program::append(Step step) try {
  const std::vector<NDArray> inputs = arraysOf(step.inputs);
  bool shaped = true;
  bool constant = true;
  for (const ValueId input : step.inputs) {
    shaped = shaped && values[input].kind != Value::Kind::unshaped;
    constant = constant && values[input].kind == Value::Kind::constant;
  }
  const std::optional<ShapeList> specs = shaped ? tryToInfer(step, inputs) : std::nullopt;
  if (!specs) return lateSteps.emplace_back(std::move(step)).outputs;

  requireOutputCount(step, specs->size());
  // A few bytes of a file can ask `split` for thousands of parts, and even an empty one takes memory to describe.
  constexpr int64_t kBytesPerValue = 1024;
  const int64_t unnamedBytes = std::max<int64_t>(specs->size() - std::ssize(step.outputs) - 1, 0) * kBytesPerValue;
  requireRoom(unnamedBytes, room);
  room -= unnamedBytes;
  while (std::ssize(step.outputs) < specs->size()) {
    values.push_back({fmt::format("{}:{}", step.node, step.outputs.size())});
    step.outputs.push_back(std::ssize(values) - 1);
  }
  for (int index = 0; index < specs->size(); ++index) {
    Value& value = values[step.outputs[index]];
    value.array = NDArray::withoutData((*specs)[index]);
    value.kind = Value::Kind::computed;
  }
  if (!constant && !step.op->readsOnlyShapes) return steps.emplace_back(std::move(step)).outputs;
  fold(*this, step, inputs);
  return step.outputs;
} catch (...) {
  rethrowInNode(step.node);
}

std::vector<NDArray> Program::arraysOf(std::span<const ValueId> ids) const {
  std::vector<NDArray> arrays;
  arrays.reserve(ids.size());
  for (const ValueId id : ids) arrays.push_back(values[id].array);
  return arrays;
}

bool Program::isView(const Step& step) const {
  if (step.op->onlyReshapes == nullptr || step.inputs.empty() || step.outputs.size() != 1) return false;
  const NDArray& input = values[step.inputs[0]].array;
  const NDArray& output = values[step.outputs[0]].array;
  return input.dataType() == output.dataType() && input.lengthOf() == output.lengthOf() &&
         step.op->onlyReshapes({*step.op, arraysOf(step.inputs), step.args, launch});
}

std::vector<int> Program::countUses() const {
  std::vector<int> uses(values.size());
  for (const ValueId result : results) ++uses[result];
  for (const std::vector<Step>* list : {&steps, &lateSteps}) {
    for (const Step& step : *list) {
      for (const ValueId input : step.inputs) ++uses[input];
    }
  }
  return uses;
}

void Program::prune() {
  std::vector<int> uses = countUses();
  for (std::size_t index = steps.size(); index-- > 0;) {
    Step& step = steps[index];
    if (std::ranges::any_of(step.outputs, [&](ValueId output) { return uses[output] > 0; })) continue;
    for (const ValueId input : step.inputs) --uses[input];
    step.op = nullptr;
  }
  std::erase_if(steps, [](const Step& step) { return step.op == nullptr; });
  for (std::size_t id = 0; id < values.size(); ++id) {
    if (uses[id] == 0 && values[id].kind == Value::Kind::constant) values[id] = {};
  }
}

}  // namespace nd4j::graph
