// The typed part of the C API: for each op an attribute struct, its defaults, and setup and run functions.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "capi/arg_kind.h"
#include "generator/binding_names.h"
#include "generator/emitters.h"
#include "nd4j/c_plan.h"
#include "nd4j/registry/describe.h"

namespace nd4j::generator {
namespace {

constexpr std::string_view kFile = R"(/* Generated from the ops' declarations by ./dev generate. Do not edit.
 *
 * Start from an op's defaults, set up a plan, read the outputs' shapes from it, and run it. An [optional] tensor may
 * be null. */
#ifndef ND4J_C_OPS_H
#define ND4J_C_OPS_H

#include "nd4j/c_plan.h"

/* NOLINTBEGIN */

{}{}
/* NOLINTEND */
#endif
)";

constexpr std::string_view kOp = R"(
/* ---- {op}: {signature} ----
 * {summary} */

{enums}typedef struct nd4j_{op}_attributes {{
{fields}}} nd4j_{op}_attributes;

static inline nd4j_{op}_attributes nd4j_{op}_defaults(void) {{
  const nd4j_{op}_attributes attributes = {{{defaults}}};
  return attributes;
}}

static inline nd4j_status nd4j_{op}_setup(
    const nd4j_{op}_attributes* attributes, const nd4j_tensor* {inputParameters}, nd4j_plan* plan) {{
  if (attributes == NULL) return nd4j_detail_no_attributes(plan);
  const nd4j_arg args[] = {{
{args}  }};
  const nd4j_tensor* const inputs[] = {{{inputs}}};
  return nd4j_detail_setup("{op}", args, {argCount}, inputs, {inputCount}, plan);
}}

static inline nd4j_status nd4j_{op}_run(
    const nd4j_plan* plan, const nd4j_tensor* {inputParameters}, nd4j_tensor* {outputParameters}, const nd4j_launch* launch) {{
  const nd4j_tensor* const inputs[] = {{{inputs}}};
  nd4j_tensor* const outputs[ND4J_MAX_PLAN_OUTPUTS] = {{{outputs}}};
  return nd4j_detail_run("{op}", plan, inputs, {inputCount}, outputs, launch);
}}
)";

/// Keeps prose from ending its comment, or opening another.
std::string comment(std::string_view text) {
  std::string result;
  for (const char letter : text) {
    if ((letter == '/' && result.ends_with('*')) || (letter == '*' && result.ends_with('/'))) result += ' ';
    result += letter == '\n' ? ' ' : letter;
  }
  return result;
}

/// Whether the operands can be parameters: a fixed few, with the optional ones last.
bool fitParameters(const std::vector<Operand>& operands) {
  return !operands.empty() && std::ranges::is_sorted(operands, {}, &Operand::presence) &&
         operands.back().presence != Presence::repeated;
}

bool isTyped(const OpDescriptor& op) {
  return !op.args.empty() && op.forward == nullptr && fitParameters(op.inputs) && fitParameters(op.outputs) &&
         op.outputs.size() <= ND4J_MAX_PLAN_OUTPUTS;
}

std::string enumName(const OpDescriptor& op, const ArgSpec& spec) {
  return hasSharedEnum(spec) ? fmt::format("nd4j_{}", spec.name) : fmt::format("nd4j_{}_{}", op.name, spec.name);
}

std::string enumerator(const OpDescriptor& op, const ArgSpec& spec, std::string_view choice) {
  return upperCase(fmt::format("{}_{}", enumName(op, spec), choice));
}

std::string enumOf(const OpDescriptor& op, const ArgSpec& spec) {
  std::string text = "typedef enum {\n";
  for (const std::string_view choice : spec.choices) text += fmt::format("  {},\n", enumerator(op, spec, choice));
  return text + fmt::format("}} {};\n\n", enumName(op, spec));
}

struct Field {
  std::string type;
  std::string fallback;
  std::string_view argMaker;
};

std::string realLiteral(double value) {
  if (std::isnan(value)) return "NAN";
  if (std::isinf(value)) return value > 0 ? "INFINITY" : "-INFINITY";
  return fmt::to_string(value);
}

Field fieldOf(const OpDescriptor& op, const ArgSpec& spec) {
  const ArgRule& rule = spec.rule;
  switch (capi::kindInC(spec.kind)) {
    case ND4J_ARG_INTS:
      return {"nd4j_ints", "{NULL, 0}", "nd4j_arg_ints"};
    case ND4J_ARG_BOOL:
      return {"bool", fmt::to_string(rule.fallback != 0), "nd4j_arg_bool"};
    case ND4J_ARG_TEXT:
      return {enumName(op, spec), enumerator(op, spec, spec.choices[static_cast<int>(rule.fallback)]), "nd4j_arg_int"};
    case ND4J_ARG_REAL:
      if (rule.isRequired) return {"double", "NAN", "nd4j_detail_required_real"};
      return {"double", realLiteral(rule.fallback), "nd4j_arg_real"};
    default:
      const bool isUnset = rule.isRequired || !rule.fallbackArg.empty();
      return {"int64_t", isUnset ? "ND4J_UNSET" : fmt::to_string(static_cast<int64_t>(rule.fallback)), "nd4j_arg_int"};
  }
}

std::string namesOf(const std::vector<Operand>& operands, std::string_view separator) {
  std::vector<std::string> names;
  names.reserve(operands.size());
  for (const Operand& operand : operands) names.push_back(identifier(operand.name));
  return fmt::to_string(fmt::join(names, separator));
}

std::string inputCountOf(const OpDescriptor& op) {
  const auto least = std::ranges::count(op.inputs, Presence::required, &Operand::presence);
  if (least == std::ssize(op.inputs)) return fmt::to_string(least);
  return fmt::format("nd4j_detail_count(inputs, {}, {})", least, op.inputs.size());
}

std::string sectionOf(const OpDescriptor& op, std::map<std::string_view, std::string>& sharedEnums) {
  std::string enums;
  std::string fields;
  std::string args;
  std::vector<std::string> defaults;
  for (const ArgSpec& spec : op.args) {
    if (hasSharedEnum(spec)) {
      sharedEnums[spec.name] = enumOf(op, spec);
    } else if (spec.kind == ArgKind::choice) {
      enums += enumOf(op, spec);
    }
    const Field field = fieldOf(op, spec);
    const std::string name = identifier(std::string(spec.name));
    fields += fmt::format("  /* {} */\n  {} {};\n", comment(documentationOf(spec)), field.type, name);
    args += fmt::format("      {}(\"{}\", attributes->{}),\n", field.argMaker, spec.name, name);
    defaults.push_back(field.fallback);
  }
  using fmt::arg;
  return fmt::format(kOp, arg("op", op.name), arg("signature", signatureOf(op)), arg("summary", comment(op.summary)),
                     arg("enums", enums), arg("fields", fields), arg("args", args), arg("argCount", op.args.size()),
                     arg("defaults", fmt::to_string(fmt::join(defaults, ", "))), arg("inputCount", inputCountOf(op)),
                     arg("inputs", namesOf(op.inputs, ", ")), arg("outputs", namesOf(op.outputs, ", ")),
                     arg("inputParameters", namesOf(op.inputs, ", const nd4j_tensor* ")),
                     arg("outputParameters", namesOf(op.outputs, ", nd4j_tensor* ")));
}

}  // namespace

Files emitCOps(const Project& project) {
  std::map<std::string_view, std::string> sharedEnums;
  std::string sections;
  for (const OpDescriptor* op : project.ops) {
    if (isTyped(*op)) sections += sectionOf(*op, sharedEnums);
  }
  std::string enums;
  for (const auto& [name, text] : sharedEnums) enums += text;
  return {{"generated/include/nd4j/c_ops.h", fmt::format(kFile, enums, sections)}};
}

}  // namespace nd4j::generator
