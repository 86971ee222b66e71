#include "nd4j/registry/op_descriptor.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "array/require.h"
#include "registry/arg_values.h"

namespace nd4j {
namespace {

void allowAt(OpDescriptor::AllowedTypes& allowed, int index, TypeSet types) {
  requireArgument(index >= 0, "types are declared for the position {}", index);
  if (index >= std::ssize(allowed.byPosition)) allowed.byPosition.resize(index + 1);
  allowed.byPosition[index] = allowed.byPosition[index] | types;
}

void allowEverywhere(OpDescriptor::AllowedTypes& allowed, TypeSet types) {
  allowed.all = allowed.all == kAnyType ? types : allowed.all | types;
}

}  // namespace

OpDescriptor* OpDescriptor::setSummary(std::string text) {
  summary = std::move(text);
  return this;
}

OpDescriptor* OpDescriptor::addInput(std::string inputName, TypeSet types, Presence presence) {
  inputs.push_back({std::move(inputName), types, presence});
  return this;
}

OpDescriptor* OpDescriptor::addOutput(std::string outputName, TypeSet types, Presence presence) {
  outputs.push_back({std::move(outputName), types, presence});
  return this;
}

OpDescriptor* OpDescriptor::allowSurplusArgs() {
  acceptsSurplusArgs = true;
  return this;
}

OpDescriptor* OpDescriptor::setOnlyReshapes(bool (*when)(const Context&)) {
  onlyReshapes = when;
  return this;
}

OpDescriptor* OpDescriptor::setReadsOnlyShapes() {
  readsOnlyShapes = true;
  return this;
}

OpDescriptor* OpDescriptor::supportCuda(HostInputs hostInputs) {
  supportsCuda = true;
  readsOnHost = hostInputs;
  return this;
}

OpDescriptor* OpDescriptor::setDyPosition(int index) {
  const auto dy = std::ranges::find(inputs, "dy", &Operand::name);
  requireArgument(dy != inputs.end() && index >= 0 && index <= dy - inputs.begin(), "dy cannot move to position {}",
                  index);
  std::rotate(inputs.begin() + index, dy, dy + 1);
  return this;
}

OpDescriptor* OpDescriptor::setAllowedInputTypes(TypeSet types) {
  allowEverywhere(inputTypes, types);
  return this;
}

OpDescriptor* OpDescriptor::setAllowedInputTypes(int index, TypeSet types) {
  allowAt(inputTypes, index, types);
  return this;
}

OpDescriptor* OpDescriptor::setAllowedOutputTypes(TypeSet types) {
  allowEverywhere(outputTypes, types);
  return this;
}

OpDescriptor* OpDescriptor::setAllowedOutputTypes(int index, TypeSet types) {
  allowAt(outputTypes, index, types);
  return this;
}

OpDescriptor* OpDescriptor::setSameMode(bool same) {
  needsOneType = same;
  return this;
}

const Operand* OpDescriptor::inputAt(std::size_t index, std::size_t count) const {
  const std::size_t needed = inputs.size() - std::ranges::count(inputs, Presence::optional, &Operand::presence);
  std::size_t surplus = count - std::min(count, needed);
  for (const Operand& input : inputs) {
    const std::size_t extra = input.presence == Presence::repeated   ? surplus
                              : input.presence == Presence::optional ? std::min<std::size_t>(surplus, 1)
                                                                     : 0;
    const std::size_t taken = extra + (input.presence == Presence::optional ? 0 : 1);
    if (index < taken) return &input;
    index -= taken;
    surplus -= extra;
  }
  return nullptr;
}

std::size_t OpDescriptor::dyPosition(std::size_t count) const {
  for (std::size_t index = 0; index < count; ++index) {
    if (const Operand* input = inputAt(index, count); input != nullptr && input->name == "dy") return index;
  }
  return count - 1;
}

std::string OpDescriptor::toString(const OpArgs& given) const {
  std::vector<std::string> parts;
  if (args.empty()) {
    if (!given.iArgs.empty()) parts.push_back(fmt::format("iargs=[{}]", fmt::join(given.iArgs, ", ")));
    if (!given.tArgs.empty()) parts.push_back(fmt::format("targs=[{}]", fmt::join(given.tArgs, ", ")));
    const std::vector<int> booleans(given.bArgs.begin(), given.bArgs.end());
    if (!booleans.empty()) parts.push_back(fmt::format("bargs=[{}]", fmt::join(booleans, ", ")));
  }
  ArgReader reader(args, given);
  for (const ArgSpec& spec : args) {
    const std::string text = visitNext(reader, spec, [&](const auto& value) { return describeValue(spec, value); });
    if (text != spec.describeDefault()) parts.push_back(fmt::format("{}={}", spec.name, text));
  }
  return fmt::format("{}({})", name, fmt::join(parts, ", "));
}

}  // namespace nd4j
