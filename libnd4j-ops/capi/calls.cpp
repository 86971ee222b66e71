#include <boost/container/small_vector.hpp>

#include "capi/border.h"
#include "nd4j/helpers/copy.h"
#include "nd4j/registry/execute.h"
#include "nd4j/registry/placement.h"
#include "nd4j/registry/registry.h"

using namespace nd4j;
using namespace nd4j::capi;

struct nd4j_prepared {
  PreparedOp op;
};

namespace {

/// A call's arrays side by side, as the library takes them. On the stack for nearly all ops.
class Operands {
 public:
  Operands(const nd4j_tensor* const* inputs, std::size_t count) {
    for (const nd4j_tensor* input : listOf(inputs, count, "inputs")) {
      requireArgument(input != nullptr, "input {} is null", arrays_.size());
      arrays_.push_back(input->array);
    }
    inputCount_ = count;
  }

  void addOutputs(nd4j_tensor* const* outputs, std::size_t count) {
    for (nd4j_tensor* output : listOf(outputs, count, "outputs")) arrays_.push_back(writable(output, "an output"));
  }

  Inputs inputs() const { return std::span(arrays_.data(), inputCount_); }
  std::span<NDArray> outputs() { return std::span(arrays_.data(), arrays_.size()).subspan(inputCount_); }

 private:
  boost::container::small_vector<NDArray, 8> arrays_;
  std::size_t inputCount_;
};

NamedArg namedArg(const nd4j_arg& arg) {
  const std::string_view name = textOf(arg.name, "an argument's name");
  switch (arg.kind) {
    case ND4J_ARG_INT:
      return {name, arg.integer};
    case ND4J_ARG_INTS:
      return {name, listOf(arg.ints.values, arg.ints.count, name)};
    case ND4J_ARG_REAL:
      return {name, arg.real};
    case ND4J_ARG_BOOL:
      return {name, arg.integer != 0};
    case ND4J_ARG_TEXT:
      return {name, textOf(arg.text, name)};
    default:
      fail(ErrorCode::badArgument, "the argument '{}' has the unknown kind {}", name, arg.kind);
  }
}

template <class T>
std::vector<T> vectorOf(const T* values, std::size_t count, std::string_view name) {
  const std::span list = listOf(values, count, name);
  return {list.begin(), list.end()};
}

OpArgs argsOf(const OpDescriptor& op, const nd4j_call& call) {
  OpArgs args{vectorOf(call.iargs, call.iarg_count, "iargs"), vectorOf(call.targs, call.targ_count, "targs"),
              vectorOf(call.bargs, call.barg_count, "bargs")};
  if (call.arg_count > 0) {
    requireArgument(args == OpArgs{}, "{}: give the arguments by name or by position, not both", op.name);
    const std::span given = listOf(call.args, call.arg_count, "args");
    NamedArgs named = {};
    named.reserve(given.size());
    for (const nd4j_arg& arg : given) {
      if (arg.kind != ND4J_ARG_ABSENT) named.push_back(namedArg(arg));
    }
    args = op.pack(named);
  }
  for (const nd4j_dtype type : listOf(call.dargs, call.darg_count, "dargs")) {
    args.dArgs.push_back(dataTypeFromNumber(type));
  }
  return args;
}

struct Call {
  const OpDescriptor& op;
  Operands operands;
  OpArgs args;

  explicit Call(const nd4j_call* call)
      : op(getOp(textOf(required(call, "call").op, "the op's name"))),
        operands(call->inputs, call->input_count),
        args(argsOf(op, *call)) {}
};

std::vector<NDArray> executeOnGpu(const OpDescriptor& op, Inputs inputs, const OpArgs& args,
                                  const LaunchContext& launch) {
  std::vector<NDArray> outputs = execute(op, placeInputs(op, inputs, args, launch), args, launch);
  if (std::ranges::all_of(inputs, &NDArray::isOnHost)) {
    for (NDArray& output : outputs) output = moveTo(Device::cpu, output, launch);
  }
  return outputs;
}

/// Beside the moves, preparing the op again for the arrays on the GPU costs little.
void runOnGpuIntoHost(const PreparedOp& prepared, Inputs inputs, std::span<NDArray> outputs,
                      const LaunchContext& launch) {
  std::vector<NDArray> results;
  results.reserve(outputs.size());
  for (const NDArray& output : outputs) results.push_back(allocateOn(launch, output.spec()));
  const std::vector<NDArray> placed = placeInputs(prepared.op(), inputs, prepared.args(), launch);
  PreparedOp(prepared.op(), placed, prepared.args()).run(placed, results, launch);
  for (std::size_t index = 0; index < results.size(); ++index) helpers::copy(launch, results[index], outputs[index]);
}

bool shapesNeedValues(const Call& call) try {
  std::vector<NDArray> blanks;
  for (const NDArray& input : call.operands.inputs()) blanks.push_back(NDArray::withoutData(input.spec()));
  inferShapes(call.op, blanks, call.args);
  return false;
} catch (const Error& error) {
  if (error.code() != ErrorCode::missingData) throw;
  return true;
}

PreparedOp prepare(const Call& call, std::span<const int32_t> constants) {
  PreparedOp prepared(call.op, call.operands.inputs(), call.args, constants);
  if (constants.empty() || !shapesNeedValues(call)) return prepared;
  // If the caller changed such a constant after all, the op would write outside its outputs. So each run checks it.
  return {call.op, call.operands.inputs(), call.args};
}

void giveSpecs(const ShapeList& specs, const Results<nd4j_spec>& results) {
  int index = 0;
  for (nd4j_spec& result : results.take(specs.size())) result = toC(specs[index++]);
}

}  // namespace

nd4j_status nd4j_execute(const nd4j_call* call, const nd4j_launch* launch, nd4j_tensor** outputs, size_t capacity,
                         size_t* count) {
  return guarded([&] {
    const Results results(outputs, capacity, count);
    const Call given(call);
    const LaunchContext context = fromC(launch);
    handOver(context.onCuda() ? executeOnGpu(given.op, given.operands.inputs(), given.args, context)
                              : execute(given.op, given.operands.inputs(), given.args, context),
             results);
  });
}

nd4j_status nd4j_infer_shapes(const nd4j_call* call, nd4j_spec* outputs, size_t capacity, size_t* count) {
  return guarded([&] {
    const Results results(outputs, capacity, count);
    const Call given(call);
    giveSpecs(inferShapes(given.op, given.operands.inputs(), given.args), results);
  });
}

nd4j_status nd4j_prepare(const nd4j_call* call, const int32_t* constants, size_t constantCount,
                         nd4j_prepared** prepared) {
  return guarded([&] {
    nd4j_prepared*& result = cleared(prepared, "prepared");
    result = new nd4j_prepared{prepare(Call(call), listOf(constants, constantCount, "constants"))};
  });
}

nd4j_status nd4j_prepared_outputs(const nd4j_prepared* prepared, nd4j_spec* outputs, size_t capacity, size_t* count) {
  return guarded([&] {
    const Results results(outputs, capacity, count);
    giveSpecs(required(prepared, "prepared").op.outputSpecs(), results);
  });
}

nd4j_status nd4j_prepared_run(const nd4j_prepared* prepared, const nd4j_tensor* const* inputs, size_t inputCount,
                              nd4j_tensor* const* outputs, size_t outputCount, const nd4j_launch* launch) {
  return guarded([&] {
    Operands operands(inputs, inputCount);
    operands.addOutputs(outputs, outputCount);
    const PreparedOp& op = required(prepared, "prepared").op;
    const LaunchContext context = fromC(launch);
    if (context.onCuda() && std::ranges::any_of(operands.outputs(), &NDArray::isOnHost)) {
      return runOnGpuIntoHost(op, operands.inputs(), operands.outputs(), context);
    }
    op.run(operands.inputs(), operands.outputs(), context);
  });
}

void nd4j_prepared_free(nd4j_prepared* prepared) { delete prepared; }
