#include "nd4j/registry/execute.h"

#include <algorithm>
#include <utility>

#include "array/require.h"
#include "nd4j/helpers/copy.h"
#include "nd4j/registry/placement.h"
#include "nd4j/registry/registry.h"
#include "registry/steady_inputs.h"
#include "registry/validate.h"

namespace nd4j {
namespace {

std::vector<NDArray> allocate(const ShapeList& specs, const LaunchContext& launch) {
  std::vector<NDArray> arrays;
  arrays.reserve(specs.size());
  for (int index = 0; index < specs.size(); ++index) arrays.push_back(allocateOn(launch, specs[index]));
  return arrays;
}

std::shared_ptr<const void> prepareState(const OpDescriptor& op, Inputs inputs, const OpArgs& args,
                                         const LaunchContext& launch) {
  if (op.prepare == nullptr) return nullptr;
  Context block(op, inputs, args, launch);
  return op.prepare(block);
}

std::uintptr_t sumOfAddresses(std::span<const NDArray> arrays) {
  std::uintptr_t sum = 0;
  for (const NDArray& array : arrays) sum += reinterpret_cast<std::uintptr_t>(array.address());
  return sum;
}

void runBody(Context block) {
  // With nothing to write, bodies and kernels need not think about sizes of 0.
  if (!block.outputs().empty() && std::ranges::all_of(block.outputs(), &NDArray::isEmpty)) return;
  const std::uintptr_t addresses = sumOfAddresses(block.outputs());
  const Nd4jStatus status = block.op().body(block);
  // The caller would otherwise go on to read the memory that it gave, which nothing wrote.
  requireShape(sumOfAddresses(block.outputs()) == addresses,
               "replaced an output with `=` instead of writing into it with assign()");
  require(status == Status::OK(), ErrorCode::opFailed, "failed with status {}", status);
}

void requireData(const OpDescriptor& op, Inputs inputs) {
  if (op.readsOnlyShapes) return;
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    require(inputs[index].hasData(), ErrorCode::missingData, "input {} has a shape but no data", index);
  }
}

void requireSameSpecs(const ShapeList& now, const ShapeList& prepared) {
  requireShape(now.size() == prepared.size(), "these input values give {} outputs, not {}", now.size(),
               prepared.size());
  for (int index = 0; index < now.size(); ++index) {
    requireShape(now[index] == prepared[index], "these input values make output {} a {}, but it was prepared as {}",
                 index, now[index], prepared[index]);
  }
}

bool repeatsElements(const NDArray& array) { return !array.isDense() && std::ssize(array.extent()) < array.byteSize(); }

}  // namespace

ShapeList inferShapes(const OpDescriptor& op, Inputs inputs, const OpArgs& args) try {
  return validateAndInfer(op, inputs, args);
} catch (...) {
  rethrowWithin(op.name);
}

std::vector<NDArray> execute(const OpDescriptor& op, Inputs inputs, const OpArgs& args,
                             const LaunchContext& launch) try {
  launch.validate();
  requireData(op, inputs);
  if (launch.onCuda()) requirePlacement({op, inputs, args, launch});
  const SteadyInputs steady(op, inputs, args);
  std::vector<NDArray> outputs = allocate(validateAndInfer(op, *steady, args), launch);
  const std::shared_ptr<const void> state = prepareState(op, *steady, args, launch);
  runBody({op, *steady, args, launch, outputs, state.get()});
  return outputs;
} catch (...) {
  rethrowWithin(op.name);
}

std::vector<NDArray> execute(std::string_view op, Inputs inputs, const NamedArgs& args, const LaunchContext& launch) {
  const OpDescriptor& descriptor = getOp(op);
  return execute(descriptor, inputs, descriptor.pack(args), launch);
}

PreparedOp::PreparedOp(std::string_view op, Inputs inputs, const NamedArgs& args, std::span<const int> constants)
    : PreparedOp(getOp(op), inputs, getOp(op).pack(args), constants) {}

PreparedOp::PreparedOp(const OpDescriptor& op, Inputs inputs, OpArgs args, std::span<const int> constants) try
    : op_(&op), args_(std::move(args)) {
  for (const NDArray& input : inputs) inputs_.push_back(NDArray::withoutData(input.spec()));
  for (const int index : constants) {
    requireArgument(index >= 0 && index < std::ssize(inputs), "there is no input {} to hold constant", index);
    inputs_[index] = inputs[index];
  }
  try {
    outputs_ = validateAndInfer(op, inputs_, args_);
  } catch (const Error& error) {
    if (error.code() != ErrorCode::missingData) throw;
    outputs_ = validateAndInfer(op, inputs, args_);
    shapesNeedValues_ = true;
  }
  state_ = prepareState(op, inputs_, args_, {});
} catch (...) {
  rethrowWithin(op.name);
}

std::vector<NDArray> PreparedOp::allocateOutputs(const LaunchContext& launch) const {
  return allocate(outputs_, launch);
}

void PreparedOp::checkArrays(Inputs inputs, std::span<const NDArray> outputs) const {
  requireArgument(inputs.size() == inputs_.size() && std::ssize(outputs) == outputs_.size(),
                  "prepared for {} inputs and {} outputs, but got {} and {}", inputs_.size(), outputs_.size(),
                  inputs.size(), outputs.size());
  requireData(*op_, inputs);
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    const NDArray& prepared = inputs_[index];
    requireShape(inputs[index].spec() == prepared.spec(), "input {} was prepared as {}, but is {}", index,
                 prepared.spec(), inputs[index].spec());
    requireArgument(prepared.isEmpty() || !prepared.hasData() || prepared.isSameView(inputs[index]),
                    "input {} was prepared as a constant, but is another array", index);
  }
  for (int index = 0; index < outputs_.size(); ++index) {
    const NDArray& output = outputs[index];
    requireShape(output.spec() == outputs_[index], "output {} must be {}, but is {}", index, outputs_[index],
                 output.spec());
    requireArgument(!repeatsElements(output), "output {} is a view that repeats elements", index);
    for (const NDArray& input : inputs) {
      requireArgument(!output.overlaps(input) || (op_->allowsInPlace && input.isSameView(output)),
                      "output {} overlaps an input", index);
    }
    for (const NDArray& earlier : outputs.first(index)) {
      requireArgument(!output.overlaps(earlier), "output {} overlaps another output", index);
    }
  }
}

void PreparedOp::run(Inputs inputs, std::span<NDArray> outputs, const LaunchContext& launch) const try {
  launch.validate();
  checkArrays(inputs, outputs);
  if (launch.onCuda()) requirePlacement({*op_, inputs, args_, launch, outputs});
  if (!shapesNeedValues_) return runBody({*op_, inputs, args_, launch, outputs, state_.get()});
  const SteadyInputs steady(*op_, inputs, args_);
  requireSameSpecs(validateAndInfer(*op_, *steady, args_), outputs_);
  runBody({*op_, *steady, args_, launch, outputs, state_.get()});
} catch (...) {
  rethrowWithin(op_->name);
}

void PreparedOp::runUnchecked(Inputs inputs, std::span<NDArray> outputs, const LaunchContext& launch) const try {
  runBody({*op_, inputs, args_, launch, outputs, state_.get()});
} catch (...) {
  rethrowWithin(op_->name);
}

}  // namespace nd4j
