#include "graph/passes/rewriter.h"

#include <algorithm>
#include <utility>

#include "array/require.h"
#include "nd4j/helpers/copy.h"
#include "nd4j/registry/registry.h"
#include "registry/arg_values.h"

namespace nd4j::graph {
namespace {

NamedArgs namedArgsOf(const Step& step) {
  NamedArgs named = {};
  ArgReader reader(step.op->args, step.args);
  for (const ArgSpec& spec : step.op->args) {
    visitNext(reader, spec, [&](const auto& value) { named.emplace_back(spec.name, value); });
  }
  return named;
}

NamedArg& argumentOf(NamedArgs& args, std::string_view name) {
  const auto found = std::ranges::find(args, name, &NamedArg::name);
  require(found != args.end(), ErrorCode::unknownName, "there is no argument '{}'", name);
  return *found;
}

}  // namespace

std::vector<int64_t> integersIn(const Step& step, std::string_view argument) {
  NamedArgs args = namedArgsOf(step);
  const NamedArg::Value& value = argumentOf(args, argument).value;
  if (const bool* truth = std::get_if<bool>(&value)) return {*truth ? 1 : 0};
  return std::get<std::vector<int64_t>>(value);
}

int64_t integerIn(const Step& step, std::string_view argument) { return integersIn(step, argument).at(0); }

double realIn(const Step& step, std::string_view argument) {
  NamedArgs args = namedArgsOf(step);
  return std::get<double>(argumentOf(args, argument).value);
}

void Rewriter::apply(Program& program, const Rule& rule) {
  Rewriter rewriter(program);
  rewriter.forEachStep([&](const Step& step) {
    const bool isOrdinary = step.outputs.size() == 1 && !rewriter.hasEmptyArray(step);
    const ValueId firstNew = std::ssize(program.values);
    const std::optional<ValueId> result = isOrdinary ? rule(rewriter, step) : std::nullopt;
    if (!result) return rewriter.keep(step);
    rewriter.replace(step, *result, firstNew);
  });
  rewriter.replaceLastReads([&](ValueId id) { return rewriter.replacements_[id]; });
}

/// Also lets go of all that only the step needed, or each rewrite of some weights would leave a copy behind.
void Rewriter::replace(const Step& step, ValueId result, ValueId firstNew) {
  replacements_[step.outputs[0]] = result;
  uses_[result] += uses_[step.outputs[0]];
  const auto releaseIfUnused = [&](ValueId id) {
    if (uses_[id] == 0 && isConstant(id)) program_.values[id] = {};
  };
  for (ValueIds unread = step.inputs; !unread.empty();) {
    const ValueId id = unread.back();
    unread.pop_back();
    if (--uses_[id] > 0) continue;
    releaseIfUnused(id);
    const std::optional<Step> producer = producerOf(id);
    if (producer && producer->outputs.size() == 1)
      unread.insert(unread.end(), producer->inputs.begin(), producer->inputs.end());
  }
  for (ValueId id = firstNew; id < std::ssize(program_.values); ++id) releaseIfUnused(id);
}

Rewriter::Rewriter(Program& program) : program_(program), uses_(program.countUses()) { noteNewValues(); }

void Rewriter::forEachStep(const std::function<void(const Step&)>& rewrite) {
  for (Step& step : std::exchange(program_.steps, {})) {
    node_ = step.node;
    for (ValueId& input : step.inputs) input = replacements_[input];
    rewrite(step);
  }
}

void Rewriter::replaceLastReads(const std::function<ValueId(ValueId)>& replacement) {
  const auto replace = [&](ValueIds& ids) {
    for (ValueId& id : ids) {
      node_ = program_.values[id].name;
      if (program_.values[id].kind == Value::Kind::computed) id = replacement(id);
    }
  };
  replace(program_.results);
  for (Step& step : program_.lateSteps) replace(step.inputs);
}

bool Rewriter::hasEmptyArray(const Step& step) const {
  const auto isEmpty = [&](ValueId id) { return program_.values[id].array.isEmpty(); };
  // An empty constant beside other inputs is a list, such as of axes.
  const auto isEmptyArray = [&](ValueId id) { return isEmpty(id) && (!isConstant(id) || shapeOf(id).size() > 1); };
  return std::ranges::any_of(step.outputs, isEmpty) || std::ranges::any_of(step.inputs, isEmptyArray);
}

std::optional<Step> Rewriter::producerOf(ValueId id) const {
  if (producers_[id] < 0) return std::nullopt;
  return program_.steps[producers_[id]];
}

void Rewriter::keep(Step step) {
  for (const ValueId output : step.outputs) producers_[output] = std::ssize(program_.steps);
  program_.steps.push_back(std::move(step));
}

void Rewriter::noteNewValues() {
  uses_.resize(program_.values.size());
  producers_.resize(program_.values.size(), -1);
  while (replacements_.size() < program_.values.size()) replacements_.push_back(std::ssize(replacements_));
}

ValueIds Rewriter::append(Step step) {
  const std::size_t index = program_.steps.size();
  ValueIds outputs = program_.append(std::move(step));
  noteNewValues();
  if (index == program_.steps.size()) return outputs;
  for (const ValueId input : program_.steps[index].inputs) ++uses_[input];
  for (const ValueId output : outputs) producers_[output] = index;
  return outputs;
}

ValueId Rewriter::add(std::string_view op, ValueIds inputs, const NamedArgs& args) {
  const OpDescriptor* builtIn = &getOp(op);
  while (builtIn->replaced != nullptr) builtIn = builtIn->replaced;
  return append({node_, builtIn, builtIn->pack(args), std::move(inputs)}).front();
}

ValueIds Rewriter::addLike(const Step& model, ValueIds inputs, const NamedArgs& changes) {
  if (changes.empty()) return append({model.node, model.op, model.args, std::move(inputs)});
  NamedArgs named = namedArgsOf(model);
  for (const NamedArg& change : changes) argumentOf(named, change.name) = change;
  OpArgs args = model.op->pack(named);
  args.dArgs = model.args.dArgs;
  return append({model.node, model.op, std::move(args), std::move(inputs)});
}

ValueId Rewriter::reshaped(ValueId id, const Shape& shape) {
  return shapeOf(id) == shape ? id : add("reshape", {id}, {{"shape", shape}});
}

ValueId Rewriter::constant(const NDArray& array) {
  NDArray dense = array;
  if (!array.isDense()) {
    requireRoom(array.byteSize(), program_.room);
    program_.room -= array.byteSize();
    dense = NDArray::uninitialized(array.spec());
    helpers::copy(program_.launch, array, dense);
  }
  const ValueId id = program_.addConstant(node_, dense);
  noteNewValues();
  return id;
}

ValueId Rewriter::constant(const Dims& integers) {
  return constant(NDArray::of<int64_t>({integers.size()}, std::span(integers.begin(), integers.end())));
}

ValueId Rewriter::filled(const Shape& shape, float value) {
  return constant(NDArray::scalar(value).broadcastTo(shape));
}

}  // namespace nd4j::graph
