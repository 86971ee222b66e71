#include <bit>
#include <map>
#include <numeric>
#include <tuple>

#include "graph/passes/passes.h"

namespace nd4j::graph {
namespace {

/// All that decides a step's outputs. Numbers count by their bits, which orders NaN and tells 0 from -0.
auto keyOf(const Step& step) {
  std::vector<int64_t> reals;
  reals.reserve(step.args.tArgs.size());
  for (const double real : step.args.tArgs) reals.push_back(std::bit_cast<int64_t>(real));
  return std::tuple(step.inputs, step.op->name, step.op->plugin, step.args.iArgs, reals, step.args.bArgs,
                    step.args.dArgs);
}

}  // namespace

void mergeRepeatedSteps(Program& program) {
  std::vector<ValueId> replacement(program.values.size());
  std::iota(replacement.begin(), replacement.end(), 0);
  const auto redirect = [&](std::vector<ValueId>& ids) {
    for (ValueId& id : ids) id = replacement[id];
  };
  std::map<decltype(keyOf(program.steps[0])), const Step*> firsts;
  for (Step& step : program.steps) {
    redirect(step.inputs);
    const Step& first = *firsts.emplace(keyOf(step), &step).first->second;
    for (std::size_t index = 0; index < step.outputs.size(); ++index) {
      replacement[step.outputs[index]] = first.outputs[index];
    }
  }
  for (Step& step : program.lateSteps) redirect(step.inputs);
  redirect(program.results);
}

}  // namespace nd4j::graph
