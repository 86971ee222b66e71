#include <memory>

#include "cli/commands.h"
#include "cli/op_call.h"
#include "cli/run_options.h"
#include "nd4j/registry/describe.h"
#include "nd4j/registry/execute.h"
#include "nd4j/registry/placement.h"
#include "nd4j/registry/registry.h"

namespace nd4j::cli {
namespace {

void runOp(const OpCall& call, const RunOptions& options) {
  const OpDescriptor& op = getOp(call.name());
  const NamedArgs args = call.args();
  const LaunchContext launch = options.launch();
  const std::vector<NDArray> inputs = placeInputs(op, call.loadInputs(), op.pack(args), launch);
  const Outcome outcome = options.measure([&] { return execute(call.name(), inputs, args, launch); });
  options.report(outputNames(op, static_cast<int>(outcome.outputs.size())), outcome);
}

}  // namespace

Action declareOp(Parser& parser) {
  const auto call = std::make_shared<OpCall>();
  const auto options = std::make_shared<RunOptions>();
  call->declare(parser);
  options->declare(parser);
  parser.example("op max_pool x.npy --arg kernel=2,2 --arg strides=2,2 --out results");
  return [call, options] { runOp(*call, *options); };
}

}  // namespace nd4j::cli
