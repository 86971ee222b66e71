#include "graph/passes/epilogue.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "ops/elementwise/elementwise_op.h"

namespace nd4j::graph {
namespace {

using Kind = Epilogue::Kind;
using helpers::Term;

constexpr double kInfinity = std::numeric_limits<double>::infinity();

/// NaN unless the term is one constant.
double numberIn(const Term& term) {
  if (term.array == nullptr) return term.constant;
  return term.array->hasData() && term.array->lengthOf() == 1 ? term.array->e<double>(0) : std::nan("");
}

/// A constant's values along the last axis of `shape` that is longer than 1, if they vary along no other.
std::optional<NDArray> innermostValues(const Term& term, const Shape& shape) {
  if (term.array == nullptr || !term.array->hasData()) return std::nullopt;
  const NDArray spread = term.array->broadcastTo(shape);
  int axis = shape.size() - 1;
  while (axis >= 0 && shape[axis] == 1) --axis;
  const int64_t count = axis < 0 ? 1 : shape[axis];
  const int64_t given = term.array->lengthOf();
  if (given != 1 && (given != count || spread.strides()[axis] == 0)) return std::nullopt;
  return term.array->reshape({given}).broadcastTo({count}).cast(DataType::FLOAT32);
}

std::optional<Epilogue> clampOf(ValueId x, double low, double high) {
  if (low <= high) return Epilogue{.kind = Kind::clamp, .x = x, .low = low, .high = high};
  return std::nullopt;
}

std::optional<Epilogue> affineOf(ValueId x, Rule rule, NDArray values) {
  const std::span numbers(values.data<float>(), values.lengthOf());
  for (float& number : numbers) number = rule == Rule::subtract ? -number : rule == Rule::divide ? 1 / number : number;
  // An infinite weight would make NaN of what was an infinite result.
  if (!std::ranges::all_of(numbers, [](float number) { return std::isfinite(number); })) return std::nullopt;
  return Epilogue{rule == Rule::multiply || rule == Rule::divide ? Kind::scale : Kind::shift, x, values};
}

/// The step as something done to its term `side`.
std::optional<Epilogue> epilogueOn(const StepCall& step, const ops::ElementwiseCall& call, int side,
                                   const ArraySpec& y) {
  const auto isLikeResult = [&](const Term& term) { return term.array != nullptr && term.array->spec() == y; };
  if (!isLikeResult(call.terms[side]) || call.terms[side].array->hasData()) return std::nullopt;
  const ValueId x = step.valueOf(*call.terms[side].array);
  const Term& other = call.terms[1 - side];
  switch (call.rule) {
    case Rule::maximum:
      return clampOf(x, numberIn(other), kInfinity);
    case Rule::minimum:
      return clampOf(x, -kInfinity, numberIn(other));
    case Rule::clip:
      return side == 0 ? clampOf(x, numberIn(other), numberIn(call.terms[2])) : std::nullopt;
    case Rule::subtract:
    case Rule::divide:
      if (side != 0) return std::nullopt;
      [[fallthrough]];
    case Rule::add:
    case Rule::multiply:
      if (const std::optional<NDArray> values = innermostValues(other, y.shape)) return affineOf(x, call.rule, *values);
      if (call.rule != Rule::add || !isLikeResult(other)) return std::nullopt;
      return Epilogue{.kind = Kind::add, .x = x, .addend = step.valueOf(*other.array)};
    default:
      return std::nullopt;
  }
}

}  // namespace

std::vector<Epilogue> epiloguesOf(const Program& program, const Step& step) {
  const StepCall stepCall(program, step);
  const std::optional<ops::ElementwiseCall> call = stepCall.as<ops::ElementwiseCall>();
  const ArraySpec& y = program.values[step.outputs[0]].array.spec();
  std::vector<Epilogue> epilogues;
  if (!call || y.type != DataType::FLOAT32 || call->terms.size() < 2 ||
      std::ssize(call->terms) != arityOf(call->rule)) {
    return epilogues;
  }
  for (const int side : {0, 1}) {
    if (std::optional<Epilogue> epilogue = epilogueOn(stepCall, *call, side, y)) epilogues.push_back(*epilogue);
  }
  return epilogues;
}

}  // namespace nd4j::graph
