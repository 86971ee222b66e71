#include "registry/check/calls.h"

#include <algorithm>
#include <random>

#include "array/require.h"
#include "nd4j/registry/execute.h"
#include "nd4j/registry/registry.h"
#include "registry/arg_values.h"

namespace nd4j::check {
namespace {

constexpr std::string_view kGradientSuffix = "_bp";

/// The type of a sample's input when the sample is tried in `wanted`. Given values change only among the floats.
DataType typeInSample(const Call& partial, const Sample& sample, DataType wanted) {
  const OpDescriptor& op = *partial.op;
  const std::size_t index = partial.inputs.size();
  const NDArray& input = sample.inputs[index];
  const Operand* const operand = op.inputAt(index, sample.inputs.size());
  const TypeSet declared = operand != nullptr ? operand->types : op.inputTypes.at(index);
  if (index > 0 && (op.needsOneType || declared == kLikeFirstInput)) return partial.inputs[0].dataType();
  const bool isFree = input.dataType() == DataType::FLOAT32 && (!input.hasData() || kFloats.contains(wanted));
  return isFree && (declared.contains(wanted) || declared.contains(DataType::INHERIT)) ? wanted : input.dataType();
}

Call callInType(const OpDescriptor& op, const Sample& sample, DataType wanted) {
  Call call{&op, {}, op.pack(NamedArgs::parse(sample.args))};
  for (const NDArray& input : sample.inputs) {
    const DataType type = typeInSample(call, sample, wanted);
    call.inputs.push_back(input.hasData() ? input.cast(type) : randomArray({type, input.shape()}, call.inputs.size()));
  }
  return call;
}

void addInEachType(const OpDescriptor& op, const Sample& sample, std::vector<Call>& calls) {
  const std::size_t first = calls.size();
  for (const DataType type : kDataTypes) {
    Call call = callInType(op, sample, type);
    const auto hasSameTypes = [&](const Call& other) {
      return std::ranges::equal(call.inputs, other.inputs, {}, &NDArray::dataType, &NDArray::dataType);
    };
    if (std::ranges::none_of(std::span(calls).subspan(first), hasSameTypes) && call.isValid())
      calls.push_back(std::move(call));
  }
  if (calls.size() > first) return;
  const Call refused = callInType(op, sample, DataType::FLOAT32);
  try {
    inferShapes(op, refused.inputs, refused.args);
  } catch (...) {
    rethrowWithin(fmt::format("the sample {} is invalid", refused.toString()));
  }
}

/// A call's arguments for a related op: by name where the two declare different ones, else by position.
OpArgs argsFor(const OpDescriptor& other, const Call& call) {
  const std::span<const ArgSpec> specs = call.op->args;
  if (specs.empty() || other.args.empty() || specs.data() == other.args.data()) return call.args;
  NamedArgs named = {};
  ArgReader reader(specs, call.args);
  for (const ArgSpec& spec : specs) {
    const std::string text = visitNext(reader, spec, [&](const auto& value) { return describeValue(spec, value); });
    if (std::ranges::count(other.args, spec.name, &ArgSpec::name) > 0) named.emplace_back(spec.name, text);
  }
  return other.pack(named);
}

std::optional<Call> relatedCall(const OpDescriptor& other, std::vector<NDArray> inputs, const Call& call) try {
  Call related{&other, std::move(inputs), argsFor(other, call)};
  inferShapes(other, related.inputs, related.args);
  return related;
} catch (const Error&) {
  return std::nullopt;
}

}  // namespace

bool Call::isValid() const { return relatedCall(*op, inputs, *this).has_value(); }

std::string Call::toString() const {
  std::string text = op->toString(args);
  for (const NDArray& input : inputs) text += fmt::format("{} {}", &input == inputs.data() ? " on" : ",", input.spec());
  return text;
}

NDArray randomArray(const ArraySpec& spec, unsigned seed) {
  std::seed_seq sequence{seed};
  std::minstd_rand engine(sequence);
  const bool isUnsigned = nameOf(spec.type).starts_with('u');
  std::normal_distribution<> normal(isUnsigned ? 30 : 0, kIntegers.contains(spec.type) ? 15 : 1);
  NDArray values = NDArray::uninitialized({DataType::DOUBLE, spec.shape});
  std::generate_n(values.data<double>(), values.lengthOf(),
                  [&] { return spec.type == DataType::BOOL ? std::max(normal(engine), 0.0) : normal(engine); });
  return values.cast(spec.type);
}

std::vector<Call> sampleCalls(const OpDescriptor& op) {
  std::vector<Call> calls;
  const OpDescriptor* declarer = &op;
  while (declarer->samples == nullptr && declarer->replaced != nullptr) declarer = declarer->replaced;
  if (declarer->samples != nullptr) {
    for (const Sample& sample : declarer->samples()) addInEachType(op, sample, calls);
  } else if (const OpDescriptor* forward = forwardOf(op)) {
    for (const Call& call : sampleCalls(*forward)) {
      if (std::optional<Call> derived = gradientCall(op, call)) calls.push_back(*std::move(derived));
    }
  }
  return calls;
}

const OpDescriptor* gradientOf(const OpDescriptor& op) { return findOp(op.name + std::string(kGradientSuffix)); }

const OpDescriptor* forwardOf(const OpDescriptor& op) {
  if (!op.name.ends_with(kGradientSuffix)) return nullptr;
  return findOp(op.name.substr(0, op.name.size() - kGradientSuffix.size()));
}

std::optional<Call> gradientCall(const OpDescriptor& gradient, const Call& forward) {
  const ShapeList results = inferShapes(*forward.op, forward.inputs, forward.args);
  if (results.size() == 0 || !kFloats.contains(results[0].type)) return std::nullopt;
  std::vector<NDArray> inputs = forward.inputs;
  const auto dyAt = static_cast<std::ptrdiff_t>(gradient.dyPosition(inputs.size() + 1));
  inputs.insert(inputs.begin() + dyAt, randomArray(results[0], inputs.size()));
  return relatedCall(gradient, std::move(inputs), forward);
}

std::optional<Call> forwardCall(const Call& gradient) {
  const OpDescriptor* const forward = forwardOf(*gradient.op);
  if (forward == nullptr || gradient.inputs.empty()) return std::nullopt;
  std::vector<NDArray> inputs = gradient.inputs;
  inputs.erase(inputs.begin() + static_cast<std::ptrdiff_t>(gradient.op->dyPosition(inputs.size())));
  // Saved results, such as indices, may follow.
  while (!forward->inputs.empty() && !inputs.empty() && forward->inputAt(inputs.size() - 1, inputs.size()) == nullptr) {
    inputs.pop_back();
  }
  return relatedCall(*forward, std::move(inputs), gradient);
}

}  // namespace nd4j::check
