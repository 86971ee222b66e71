#include "nd4j/registry/describe.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <memory>

#include "cli/commands.h"
#include "nd4j/registry/registry.h"

namespace nd4j::cli {
namespace {

void printOperands(const OpDescriptor& op, std::string_view title, const std::vector<Operand>& operands) {
  if (!operands.empty()) fmt::print("\n{}\n", title);
  for (const Operand& operand : operands) {
    fmt::print("  {}: {}\n", listOperands({operand}), describeTypes(op, operand));
  }
}

void printArguments(const OpDescriptor& op) {
  if (op.args.empty() && op.minIArgs + op.minTArgs > 0) {
    fmt::print("\nArguments\n  By position: at least {} iargs and {} targs\n", op.minIArgs, op.minTArgs);
  }
  if (!op.args.empty()) fmt::print("\nArguments\n");
  const std::vector<std::string> positions = describePositions(op);
  auto position = positions.begin();
  for (const ArgSpec& spec : op.args) {
    fmt::print("  {}: {} ({}; {})\n      {}\n", spec.name, spec.describeValues(),
               spec.rule.isRequired ? "required" : "default " + spec.describeDefault(), *position++, spec.help);
  }
}

void describe(const OpDescriptor& op) {
  fmt::print("{}: {}\n", op.name, signatureOf(op));
  if (!op.summary.empty()) fmt::print("\n{}\n", op.summary);
  printOperands(op, "Inputs", op.inputs);
  printOperands(op, "Outputs", op.outputs);
  printArguments(op);
  fmt::print("\nHash: {}\n", hashOpName(op.name));
  if (!op.plugin.empty()) fmt::print("Plug-in: {}\n", op.plugin);
  if (!op.synonyms.empty()) fmt::print("Synonyms: {}\n", fmt::join(op.synonyms, ", "));
  if (const OpDescriptor* gradient = findOp(op.name + "_bp")) fmt::print("Gradient: {}\n", gradient->name);
}

}  // namespace

Action declareDescribe(Parser& parser) {
  const auto name = std::make_shared<std::string>();
  parser.positional("OP", *name, "The op's name or synonym");
  parser.example("describe max_pool");
  return [name] { describe(getOp(*name)); };
}

}  // namespace nd4j::cli
